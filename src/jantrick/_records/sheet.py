"""From a table's rows to what they say, as if they had been written as notes."""

from collections.abc import Callable
from typing import TypeVar

from attrs import evolve, frozen

from .cells import Row, card_in, count_in, number_in
from .faults import Word
from .layouts import Layout
from .lines import A_NUMBER
from .names import checked_names, seat_of
from .scores import deal_sums
from .written import AsRead, Entry, Record

_T = TypeVar("_T")


def read_sheet(layout: Layout, record: Record) -> None:
    grid, heads = layout.grid, [layout.grid.head(column) for column in layout.players]
    if blank := [head for head in heads if not head.typed]:
        raise blank[0].fault("no-head")
    if layout.has_cards and "leader" not in layout.roles:
        raise heads[0].fault("no-leader-column")
    record.names = names = record.names or checked_names(heads)
    record.stated.setdefault("names", heads[0])
    if "players" not in record.stated:
        record.rules = evolve(record.rules, players=len(names))
    record.by_seat, record.running = True, record.running or layout.running
    passed_over = grid.left_out + grid.heads_besides(*layout.players, *layout.roles.values())
    record.as_read = AsRead(grid.sideways, passed_over=tuple(dict.fromkeys(passed_over)))
    with record.keeping_a_fault():
        for row in layout.rows:
            _Sheet(layout, record).add(row)
    if "deals" not in record.stated and len(record.deals) > record.rules.deal_count:
        has_gaps = layout.rows[-1].number - layout.rows[0].number >= len(layout.rows)
        if has_gaps and "deal" not in layout.roles:  # and no numbers say that the match goes on
            raise record.deals[record.rules.deal_count].start.fault("second-match")
        record.rules = evolve(record.rules, deals=len(record.deals))
        record.stated["deals"] = record.deals[-1].start


@frozen
class _Sheet:
    layout: Layout
    record: Record

    def add(self, row: Row) -> None:
        layout, record = self.layout, self.record
        cells = [layout.grid.cell(row, column) for column in layout.players]
        label, first = layout.label(row), next(cell for cell in cells if cell.typed)
        match, deal = self._cell(row, "match"), self._cell(row, "deal")
        if match and not label and match.typed != layout.rows[0].cells.get(layout.roles["match"]):
            raise match.fault("second-match")
        if record.deals and record.deals[-1].entries["total"] and not (label or deal):
            raise first.fault("second-match")
        if label or row not in layout.plays:
            if not label and sum(layout.numbers(row)) in deal_sums(record.rules):
                raise first.fault("deal-or-total")
            if not record.deals:
                raise first.fault("early-total")
            record.add(label or "total", _scores(cells))
        elif layout.has_cards:
            self._add_trick(row, cells, deal, first)
        else:
            scores = _scores(cells)
            scores.claims = self._claims(row, "deal")
            self._start_deal(deal, first, scores.claims.get("deal-leader"))
            record.add("score", scores)

    def _add_trick(self, row: Row, cells: list[Word], deal: Word | None, first: Word) -> None:
        deals, size = self.record.deals, self.record.trick_count(len(cells))
        cards = [(cell, _read(cell, card_in, "not-a-card")) for cell in cells if cell.typed]
        claims, is_full = self._claims(row, "trick"), deals and len(deals[-1].tricks) == size
        if not deals or (_read(deal, count_in, "row-label") != len(deals) if deal else is_full):
            self._start_deal(deal, first, claims.get("trick-leader") or self._leader_above(row))
        number, in_all = len(deals[-1].tricks) + 1, sum(len(each.tricks) for each in deals) + 1
        if (cell := self._cell(row, "trick")) and _read(cell, count_in) not in (number, in_all):
            raise cell.fault("trick-number", number=number)
        head = evolve(first, trick=number)
        self.record.add("trick", Entry(head, first, [], cards, claims, cells))

    def _start_deal(self, deal: Word | None, first: Word, leader: tuple[Word, int] | None) -> None:
        number = _read(deal, count_in, "row-label") if deal else None
        self.record.start_deal(deal or first, number)
        if leader:
            self.record.add("leader", Entry(leader[0], leader[0], [leader[1]]))

    def _claims(self, row: Row, what: str) -> dict[str, tuple[Word, int]]:
        """Who the row says led and won its deal or trick."""
        cells = {f"{what}-{role}": self._cell(row, role) for role in ("leader", "winner")}
        return {key: (c, seat_of(c, self.record.names or ())) for key, c in cells.items() if c}

    def _leader_above(self, row: Row) -> tuple[Word, int]:
        """A blank repeats the leader above only in a sheet that writes one when it changes."""
        blank = self.layout.grid.cell(row, self.layout.roles["leader"])
        tricks = self.record.deals[-1].tricks[1:] if self.record.deals else []
        written = [each.claims["trick-leader"] for each in tricks if "trick-leader" in each.claims]
        if not 0 < len(written) < len(tricks):
            raise blank.fault("blank-leader")
        word, seat = written[-1]
        return evolve(blank, typed=word.typed), seat

    def _cell(self, row: Row, role: str) -> Word | None:
        column = self.layout.roles.get(role, 0)
        return self.layout.grid.cell(row, column) if column in row.cells else None


def _scores(cells: list[Word]) -> Entry:
    scores = [_read(cell, number_in, "not-a" if cell.typed else "blank-score") for cell in cells]
    together = evolve(cells[0], typed=" ".join(cell.typed for cell in cells))
    return Entry(together, together, scores, cells=cells)


def _read(cell: Word, reader: Callable[[str], _T | None], fault: str = "not-a") -> _T:
    if (value := reader(cell.typed)) is None:
        raise cell.fault(fault, wanted=A_NUMBER)
    return value
