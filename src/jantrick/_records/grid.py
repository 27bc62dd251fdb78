"""Accounts for every row of a spreadsheet: its one table, its settings and its remarks."""

from itertools import pairwise

from attrs import evolve, frozen

from .cells import TITLE_ROWS, Row, card_in, count_in, is_value, looks_like_a_value, meaning_of
from .faults import Word
from .lines import Line, line_of
from .settings import account_for, add_setting, is_setting, looks_like_a_rule
from .written import Record

ROLES = "match", "deal", "trick", "leader", "winner"  # of the columns that are checked


@frozen
class Grid:
    """A table's heads, and those rows below them that hold cards or scores."""

    heads: Row
    rows: list[Row]
    heads_again: Row | None = None
    sideways: bool = False  # then each of its rows is a column of the sheet
    left_out: tuple[str, ...] = ()  # the heads of the columns that are none of its rows

    def cell(self, row: Row, column: int) -> Word:
        text = row.cells.get(column, "")
        if self.sideways:
            return Word(text, column, row.number, row.cells.get(min(self.heads.cells), ""))
        return Word(text, row.number, column, self.heads.cells.get(column, ""))

    def head(self, column: int) -> Word:
        word = self.cell(self.heads, column)
        return evolve(word, typed=" ".join(word.typed.split()))

    def column(self, column: int) -> list[str]:
        return [row.cells.get(column, "") for row in self.rows]

    def meanings(self) -> dict[int, str | None]:
        """What the head of each column that is in use stands for."""
        used = sorted({column for row in [self.heads, *self.rows] for column in row.cells})
        return {column: meaning_of(self.heads.cells.get(column, "")) for column in used}

    def turned(self, names: int, deals: list[int]) -> "Grid":
        """With the column `names` as its heads, and the columns `deals` as its rows."""
        lines = [self.heads, *self.rows]
        heads, *rows = [
            Row(column, {each.number: each.cells[column] for each in lines if column in each.cells})
            for column in [names, *deals]
        ]
        heads.cells[self.heads.number] = "deal"
        others = [at for at in self.meanings() if at not in (names, *deals)]
        left_out = tuple(self.head(at).typed or str(at) for at in others)
        return Grid(heads, rows, self.heads_again, True, left_out)


def heads_among(rows: list[Row]) -> Row | None:
    """The nearest row of several cells above the first row of cards or scores."""
    first = next((at for at, row in enumerate(rows[: TITLE_ROWS + 2]) if _holds_values(row)), None)
    if first is None:
        return None
    above = [row for row in rows[:first] if len(row.cells) > 1 and not _has_colon(row)]
    if not above and len(rows[first].cells) > 2:
        raise Grid(rows[first], []).head(min(rows[first].cells)).fault("no-names")
    return max(above, key=lambda row: (len(row.cells) > 2, row.number), default=None)


def _holds_values(row: Row) -> bool:
    """Heads may look like values, where they number the players or the deals, and so may a date."""
    values = [text for text in row.cells.values() if is_value(text)]
    counts = [count_in(text) or 0 for text in values]
    counting = counts[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(counts))
    is_dated = meaning_of(row.cells[min(row.cells)]) == "notes"
    is_trick = any(map(card_in, values)) and not any(map(meaning_of, row.cells.values()))
    return len(values) > 1 and not is_dated and (not counting or (is_trick and len(row.cells) > 3))


def _has_colon(row: Row) -> bool:
    first = row.cells[min(row.cells)]
    return any(mark in first for mark in ":：=") and not meaning_of(first)


def grid_under(heads: Row, rows: list[Row], record: Record) -> Grid:
    """The table. The settings that stand anywhere round it go into the record."""
    rows = [row for row in rows if _without_setting(row, record, is_heads=row is heads).cells]
    above, below = rows[: rows.index(heads)], rows[rows.index(heads) + 1 :]
    if above and above[-1].number == heads.number - 1 and len(_names(above[-1])) > 2:
        heads = _of_two(above[-1], heads, record)
    for row in above:
        _account_for(row, record)
    grid, names = Grid(heads, []), _names(heads)
    new_heads = None
    for row in below:
        label = meaning_of(row.cells[min(row.cells)])
        if label == "notes" and not any(map(card_in, row.cells.values())):
            continue
        if names and names.items() <= row.cells.items():
            grid = evolve(grid, heads_again=grid.heads_again or row)
        elif any(looks_like_a_value(row.cells.get(column, "")) for column in names):
            if new_heads:
                raise grid.cell(new_heads, min(new_heads.cells)).fault("second-table")
            grid.rows.append(row)
        else:
            if len(_names(row).keys() & names) > 2:
                new_heads = row
            _account_for(_unless_headed(row, heads, "notes"), record)
    for row in grid.rows:
        for column, text in _unless_headed(row, heads, "notes", *ROLES).cells.items():
            line = None if is_value(text) else _line(Row(row.number, {column: text}))
            if line and (column not in heads.cells or looks_like_a_rule(line)):
                account_for(record, line)
    return grid


def _names(row: Row) -> dict[int, str]:
    """The cells that could be players' names, were the row the heads."""
    return {column: text for column, text in row.cells.items() if not meaning_of(text)}


def _of_two(upper: Row, lower: Row, record: Record) -> Row:
    """The heads, where the row just above them could be heads too."""
    if not _names(lower):  # "Score" and "Total" under each name
        return Row(lower.number, lower.cells | _names(upper))
    is_title = _names(upper) == upper.cells and _names(lower) != lower.cells
    if not (is_title or record.names or _has_colon(upper) or upper.cells == lower.cells):
        raise Grid(lower, []).head(min(lower.cells)).fault("two-heads")
    return lower


def _without_setting(row: Row, record: Record, *, is_heads: bool) -> Row:
    """Moves a setting to the record, from whichever cell it starts in."""
    columns = list(row.cells)
    for at, column in enumerate(columns):
        text = row.cells[column]
        if not text[0].isalpha() or (is_heads and not at):
            continue
        for taken in columns[at:], [column]:
            line = _line(Row(row.number, {each: row.cells[each] for each in taken}))
            if line and is_setting(line):
                add_setting(record, line)
                for each in taken:
                    del row.cells[each]
                return row
    return row


def _unless_headed(row: Row, heads: Row, *meanings: str) -> Row:
    skipped = {column for column, head in heads.cells.items() if meaning_of(head) in meanings}
    return Row(row.number, {at: text for at, text in row.cells.items() if at not in skipped})


def _account_for(row: Row, record: Record) -> None:
    if line := _line(row):
        account_for(record, line)


def _line(row: Row) -> Line | None:
    return line_of("\t".join(" ".join(text.split()) for text in row.cells.values()), row.number)
