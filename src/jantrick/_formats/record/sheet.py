"""From a spreadsheet's rows to what they say, as if they had been written as notes."""

import re

from attrs import evolve, frozen

from ..._old import MAX_DEALS, OPEN_POINTS, Card, Rules, fold
from ..errors import FormatError
from .columns import Columns, columns_of
from .faults import Word
from .grid import Grid, Row, card_in, is_value, meaning_of, number_in
from .keys import OPEN_POINT, belongs_below, keyed, nearest_key
from .names import checked_names, seat_named
from .notes import add_line
from .text import lines_of
from .values import A_NUMBER, unknown_name
from .written import Entry, Record, WrittenDeal

_COUNTED = re.compile(r"[^\d−-]{0,10}(\d{1,9})\D{0,10}")  # "Deal 2" or "第2ゲーム"
_PIECE = re.compile(r"[^\s,;|，、]+")


def read_sheet(grid: Grid) -> Record:
    """Raises a fault above the first deal, and keeps a later one for after the good rows."""
    columns = columns_of(grid)
    heads = [grid.cell(grid.heads, column) for column in columns.players]
    names = checked_names([evolve(head, typed=" ".join(head.typed.split())) for head in heads])
    record = Record(Rules(len(names)), names, by_seat=True, stated={"names": heads[0]})
    _add_rules(record, grid.title)
    if columns.has_cards and "leader" not in columns.named:
        raise heads[0].fault("no-leader-column")
    rows = [row for row in grid.rows if row[1].keys() & columns.players]
    sheet = _Sheet(grid, columns, names, record)
    try:
        for row in grid.rows:
            if row[1].keys() & columns.players:
                sheet.add(row, is_last=row is rows[-1])
            else:
                sheet.skip(row)
    except FormatError as fault:
        if not record.deals:
            raise
        record.fault = fault
    if "deals" not in record.stated and len(record.deals) > record.rules.deal_count:
        record.rules = evolve(record.rules, deals=len(record.deals))
        record.stated["deals"] = record.deals[-1].start
    return record


def _add_rules(record: Record, title: list[Row]) -> None:
    """A row above the heads may give a rule, as a line of notes does, and mustn't nearly do so."""
    for number, cells in title:
        for typed in lines_of(" ".join(" ".join(cells.values()).split())):
            line = evolve(keyed(typed), number=number)
            is_rule = nearest_key(line) in OPEN_POINTS or line.key == "deals"
            if (is_rule and belongs_below(line)) or OPEN_POINT.search(line.plain):
                add_line(record, line)


@frozen
class _Sheet:
    grid: Grid
    columns: Columns
    names: tuple[str, ...]
    record: Record

    def add(self, row: Row, is_last: bool) -> None:
        cells = [self.grid.cell(row, column) for column in self.columns.players]
        if self.record.total:
            raise next(cell for cell in cells if cell.typed).fault("after-total")
        # A row's label stands before the players, or in place of a number or a name.
        labels = {
            meaning_of(text)
            for column, text in row[1].items()
            if column == min(row[1]) < cells[0].column or column in self.columns.named.values()
        }
        if "total" in labels or (is_last and self._adds_up(row, cells)):
            self.record.total = _scores(cells)
        elif not self.columns.has_cards:
            self._add_scores(row, cells)
        elif "score" in labels and self.record.deals:
            self._add_once("score", _scores(cells))
        else:
            self._add_trick(row, cells)

    def skip(self, row: Row) -> None:
        """Nothing stands under the players, unless the row was typed with another separator."""
        for column in row[1]:
            cell = self.grid.cell(row, column)
            values = list(filter(is_value, _PIECE.findall(cell.typed[:200])))
            if len(values) >= len(self.names) and meaning_of(cell.head or "") != "notes":
                raise cell.fault("one-cell")

    def _adds_up(self, row: Row, cells: list[Word]) -> bool:
        """Whether a row without a label holds the sums of several above it."""
        above = [each.numbers for deal in self.record.deals for each in deal.entries["score"]]
        sums = [sum(scores) for scores in zip(*above, strict=True)]
        if self._cell(row, "deal") or [number_in(cell.typed) for cell in cells] != sums:
            return False
        if len(above) == 1:
            raise cells[0].fault("deal-or-total")
        return True

    def _add_scores(self, row: Row, cells: list[Word]) -> None:
        scores = _scores(cells)
        self._start_deal(row, cells)
        if leader := self._cell(row, "leader"):
            self._add_once("leader", Entry(leader, leader, [self._seat(leader)]))
        if winner := self._cell(row, "winner"):
            scores.claims["winner"] = winner, self._seat(winner)
        self._add_once("score", scores)

    def _add_trick(self, row: Row, cells: list[Word]) -> None:
        cards = [(cell, _card(cell)) for cell in cells if cell.typed]
        entry = Entry(cards[0][0], cards[0][0], cards=cards, cells=cells)
        for role in ("leader", "winner"):
            if cell := self._cell(row, role):
                entry.claims[role] = cell, self._seat(cell)
        if self._starts_deal(row):
            leader, seat = entry.claims.get("leader") or self._leader_above(row)
            self._start_deal(row, cells)
            self._add_once("leader", Entry(leader, leader, [seat]))
        tricks = self.record.deals[-1].entries["trick"]
        in_all = sum(len(deal.entries["trick"]) for deal in self.record.deals)
        if (cell := self._cell(row, "trick")) and _count(cell) - 1 not in (len(tricks), in_all):
            raise cell.fault("trick-number", number=len(tricks) + 1)
        tricks.append(entry)

    def _starts_deal(self, row: Row) -> bool:
        deals = self.record.deals
        if cell := self._cell(row, "deal"):
            return not deals or _count(cell) != len(deals)
        size = self.record.trick_count(len(self.names))
        return not deals or len(deals[-1].entries["trick"]) == size

    def _start_deal(self, row: Row, cells: list[Word]) -> None:
        number, cell = len(self.record.deals) + 1, self._cell(row, "deal")
        if cell and _count(cell) != number:
            raise cell.fault("deal-number", number=number)
        start = cell or next(each for each in cells if each.typed)
        if number > MAX_DEALS:
            raise start.fault("too-many-deals", deals=MAX_DEALS)
        self.record.deals.append(WrittenDeal(start))

    def _leader_above(self, row: Row) -> tuple[Word, int]:
        """A blank repeats the leader above only in a sheet that writes one when it changes."""
        blank = self.grid.cell(row, self.columns.named["leader"])
        tricks = [each for deal in self.record.deals[-1:] for each in deal.entries["trick"]]
        written = [each.claims["leader"] for each in tricks[1:] if "leader" in each.claims]
        if not 0 < len(written) < len(tricks) - 1:
            raise blank.fault("blank-leader")
        word, seat = written[-1]
        return evolve(blank, typed=word.typed), seat

    def _add_once(self, key: str, entry: Entry) -> None:
        entries = self.record.deals[-1].entries[key]
        if entries:
            raise entry.head.fault("repeated", line=entries[0].head.line)
        entries.append(entry)

    def _cell(self, row: Row, role: str) -> Word | None:
        column = self.columns.named.get(role, 0)
        return self.grid.cell(row, column) if column in row[1] else None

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
    if (number := number_in(cell.typed)) is not None:
        return number
    if found := _COUNTED.fullmatch(fold(cell.typed[:40])):
        return int(found[1])
    raise cell.fault("not-a", wanted=A_NUMBER)
