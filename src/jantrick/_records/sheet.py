"""From a table's rows to what they say, as if they had been written as notes."""

from attrs import evolve, frozen

from .. import Card, FormatError
from .cells import Row, card_in, count_in, number_in
from .faults import Word
from .layouts import Layout
from .lines import A_NUMBER
from .names import checked_names, seat_named, unknown_name
from .scores import deal_sums
from .written import Entry, Record


def read_sheet(layout: Layout, record: Record) -> None:
    """Raises a fault above the first deal, and keeps a later one for after the good rows."""
    grid, heads = layout.grid, [layout.grid.head(column) for column in layout.players]
    if grid.heads_again and grid.sideways:
        raise Word(heads[0].typed, grid.heads_again.number, 1, "").fault("second-match")
    for head in heads:
        if not head.typed:
            raise head.fault("no-head")
    if layout.has_cards and "leader" not in layout.roles:
        raise heads[0].fault("no-leader-column")
    record.names = names = record.names or checked_names(heads)
    record.stated.setdefault("names", heads[0])
    if "players" not in record.stated:
        record.rules = evolve(record.rules, players=len(names))
    record.by_seat, record.running = True, record.running or layout.running
    record.sideways, record.passed_over = grid.sideways, layout.passed_over
    sheet = _Sheet(layout, names, record)
    try:
        for row in layout.rows:
            sheet.add(row)
    except FormatError as fault:
        if not record.deals:
            raise
        record.fault = fault
    if "deals" not in record.stated and len(record.deals) > record.rules.deal_count:
        if grid.heads_again and "deal" not in layout.roles:  # no numbers say that it goes on
            raise grid.cell(grid.heads_again, layout.players[0]).fault("second-match")
        record.rules = evolve(record.rules, deals=len(record.deals))
        record.stated["deals"] = record.deals[-1].start


@frozen
class _Sheet:
    layout: Layout
    names: tuple[str, ...]
    record: Record

    def add(self, row: Row) -> None:
        layout, record = self.layout, self.record
        cells = [layout.grid.cell(row, column) for column in layout.players]
        label, first = layout.label(row), next(cell for cell in cells if cell.typed)
        match, deal = self._cell(row, "match"), self._cell(row, "deal")
        if match and not label and match.typed != layout.rows[0].cells.get(layout.roles["match"]):
            raise match.fault("second-match")
        if record.total:
            raise (
                deal.fault("second-match")
                if deal and deal.typed == "1"
                else first.fault("after-total")
            )
        if label == "score" and record.deals:
            record.add("score", _scores(cells))
        elif label or not any(row is each for each in layout.plays[-1:] + layout.plays):
            if not label and sum(layout.numbers(row)) in deal_sums(record.rules):
                raise first.fault("deal-or-total")
            record.total = _scores(cells)
        elif layout.has_cards:
            self._add_trick(row, cells, deal, first)
        else:
            scores = _scores(cells)
            record.start_deal(deal or first, _count(deal) if deal else None)
            if leader := self._cell(row, "leader"):
                record.add("leader", Entry(leader, leader, [self._seat(leader)]))
            if winner := self._cell(row, "winner"):
                scores.claims["winner"] = winner, self._seat(winner)
            record.add("score", scores)

    def _add_trick(self, row: Row, cells: list[Word], deal: Word | None, first: Word) -> None:
        deals, size = self.record.deals, self.record.trick_count(len(self.names))
        entry = Entry(first, first, [], [(c, _card(c)) for c in cells if c.typed], cells=cells)
        for role in "leader", "winner":
            if cell := self._cell(row, role):
                entry.claims[role] = cell, self._seat(cell)
        is_full = bool(deals) and len(deals[-1].entries["trick"]) == size
        if not deals or (_count(deal) != len(deals) if deal else is_full):
            leader, seat = entry.claims.get("leader") or self._leader_above(row)
            self.record.start_deal(deal or first, _count(deal) if deal else None)
            self.record.add("leader", Entry(leader, leader, [seat]))
        tricks = deals[-1].entries["trick"]
        in_all = sum(len(each.entries["trick"]) for each in deals)
        if (cell := self._cell(row, "trick")) and _count(cell) - 1 not in (len(tricks), in_all):
            raise cell.fault("trick-number", number=len(tricks) + 1)
        tricks.append(entry)

    def _leader_above(self, row: Row) -> tuple[Word, int]:
        """A blank repeats the leader above only in a sheet that writes one when it changes."""
        blank = self.layout.grid.cell(row, self.layout.roles["leader"])
        tricks = [each for deal in self.record.deals[-1:] for each in deal.entries["trick"]]
        written = [each.claims["leader"] for each in tricks[1:] if "leader" in each.claims]
        if not 0 < len(written) < len(tricks) - 1:
            raise blank.fault("blank-leader")
        word, seat = written[-1]
        return evolve(blank, typed=word.typed), seat

    def _cell(self, row: Row, role: str) -> Word | None:
        column = self.layout.roles.get(role, 0)
        return self.layout.grid.cell(row, column) if column in row.cells else None

    def _seat(self, cell: Word) -> int:
        if (seat := seat_named(cell.typed, self.names)) is None:
            raise unknown_name(cell, self.names)
        return seat


def _scores(cells: list[Word]) -> Entry:
    scores = []
    for cell in cells:
        if (score := number_in(cell.typed)) is None:
            raise cell.fault("not-a" if cell.typed else "blank-score", wanted=A_NUMBER)
        scores.append(score)
    together = evolve(cells[0], typed=" ".join(cell.typed for cell in cells))
    return Entry(together, together, scores, cells=cells)


def _card(cell: Word) -> Card:
    if (card := card_in(cell.typed)) is None:
        raise cell.fault("not-a-card")
    return card


def _count(cell: Word) -> int:
    if (number := count_in(cell.typed)) is None:
        raise cell.fault("not-a", wanted=A_NUMBER)
    return number
