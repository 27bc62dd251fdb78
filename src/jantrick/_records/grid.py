"""Accounts for every row of a spreadsheet: its one table, its settings and its remarks."""

from itertools import pairwise

from attrs import frozen

from .cells import Row, card_in, count_in, is_value, looks_like_a_value, meaning_of, number_in
from .faults import Word
from .lines import Line, line_of
from .settings import account_for, add_setting, is_setting, looks_like_a_rule
from .written import Record


@frozen
class Grid:
    """A table's heads, and those rows below them that hold cards or scores."""

    heads: Row
    rows: list[Row]
    sideways: bool = False  # then each of its rows is a column of the sheet
    left_out: tuple[str, ...] = ()  # the heads of the columns that are none of its rows

    def cell(self, row: Row, column: int) -> Word:
        text = row.cells.get(column, "")
        if self.sideways:
            return Word(text, column, row.number, row.cells.get(self.heads.start, ""))
        return Word(text, row.number, column, self.heads.cells.get(column, ""))

    def head(self, column: int) -> Word:
        return self.cell(self.heads, column)

    def column(self, column: int) -> list[str]:
        return [row.cells.get(column, "") for row in self.rows]

    def meanings(self) -> dict[int, str | None]:
        """What the head of each column that is in use stands for."""
        used = sorted({column for row in [self.heads, *self.rows] for column in row.cells})
        return {column: meaning_of(self.heads.cells.get(column, "")) for column in used}

    def heads_besides(self, *columns: int) -> tuple[str, ...]:
        return tuple(self.head(at).typed or str(at) for at in self.meanings() if at not in columns)

    def turned(self, names: int, deals: list[int]) -> "Grid":
        """With the column `names` as its heads, and the columns `deals` as its rows."""
        lines = [self.heads, *self.rows]
        heads, *rows = [
            Row(column, {each.number: each.cells[column] for each in lines if column in each.cells})
            for column in [names, *deals]
        ]
        heads.cells[self.heads.number] = "deal"
        return Grid(heads, rows, True, self.heads_besides(names, *deals))


def heads_among(rows: list[Row]) -> Row | None:
    """The nearest row of several cells above the first row of cards or scores."""
    first = next((at for at, row in enumerate(rows) if _holds_values(row)), None)
    if first is None:
        return None
    above = [row for row in rows[:first] if len(row.cells) > 1 and not _has_colon(row)]
    if not above and len(rows[first].cells) > 2:
        raise rows[first].word.fault("no-names")
    return max(above, key=lambda row: (len(row.cells) > 2, row.number), default=None)


def _holds_values(row: Row) -> bool:
    """Heads look like values where they number the players or the deals, and so may a date."""
    values = [text for text in row.cells.values() if is_value(text)]
    counts = [count_in(text) or 0 for text in values]
    counting = counts[:1] in ([0], [1]) and all(b == a + 1 for a, b in pairwise(counts))
    if any(map(card_in, values)):
        is_named = len(row.cells) == len(values) or any(map(meaning_of, row.cells.values()))
        return len(row.cells) > 1 and not (counting and is_named and len(values) > 1)
    is_scored = len(values) > 2 or any((number_in(text) or 0) < 0 for text in values)
    return is_scored and not (counting or row.is_comment or _is_aside(row))


def _is_aside(row: Row) -> bool:
    """The winner or averages, or else a date, a rank or a note with no card or minus in it."""
    has_play = any(card_in(text) or (number_in(text) or 0) < 0 for text in row.cells.values())
    label = meaning_of(row.cells[row.start])
    return label in ("winner", "average") or (label == "notes" and not has_play)


def _has_colon(row: Row) -> bool:
    return not (set(row.cells[row.start]).isdisjoint(":：=") or meaning_of(row.cells[row.start]))


def grid_under(heads: Row, rows: list[Row], record: Record) -> Grid:
    """The table. The settings that stand anywhere round it go into the record."""
    rows = [row for row in rows if _without_setting(row, record, is_heads=row is heads).cells]
    above, below = rows[: rows.index(heads)], rows[rows.index(heads) + 1 :]
    if above and above[-1].number == heads.number - 1 and len(_names(above[-1])) > 2:
        heads = _of_two(above[-1], heads, record)
    for row in above:
        account_for(record, _line(row))
    grid, names, another = Grid(heads, []), _names(heads), None
    meanings = grid.meanings()
    for row in below:
        if names and names.items() <= row.cells.items():  # the heads again
            if not {"deal", "count", "leader"} & set(meanings.values()):  # so nothing goes on
                another = row.word.fault("second-match")
        elif _is_aside(row) or (row.is_comment and meanings.get(row.start) != "notes"):
            continue
        elif any(looks_like_a_value(row.cells.get(at, "")) for at in names):
            if another:
                raise another
            grid.rows.append(row)
        else:
            cells = _names(row)
            if max(len(cells.keys() & names), len({*cells.values()} & {*names.values()})) > 2:
                another = row.word.fault("second-table")
            account_for(record, _line(row, [c for c in row.cells if meanings.get(c) != "notes"]))
    for row in [heads, *below]:
        for column, text in row.cells.items():
            if looks_like_a_rule(text, is_note=meanings.get(column) == "notes" or _is_aside(row)):
                raise grid.cell(row, column).fault("unknown-rule")
    return grid


def _names(row: Row) -> dict[int, str]:
    """The cells that could be players' names, were the row the heads."""
    return {column: text for column, text in row.cells.items() if not meaning_of(text)}


def _of_two(upper: Row, lower: Row, record: Record) -> Row:
    """The heads, where the row just above them could be heads too."""
    if not _names(lower):  # "Score" and "Total" under each name
        return Row(lower.number, lower.cells | _names(upper))
    is_title = _names(upper) == upper.cells and _names(lower) != lower.cells
    is_title |= _has_colon(upper) or _is_aside(upper)
    if not (is_title or record.names or upper.cells == lower.cells):
        raise lower.word.fault("two-heads")
    return lower


def _without_setting(row: Row, record: Record, *, is_heads: bool) -> Row:
    """Moves each setting to the record, from whichever cell it starts in."""
    for start in list(row.cells)[is_heads:]:
        columns = [column for column in row.cells if column >= start]
        for taken in [columns, [start]] if row.cells.get(start, " ")[0].isalpha() else []:
            if (line := _line(row, taken)) and is_setting(line):
                add_setting(record, line)
                for column in taken:
                    del row.cells[column]
                break
    return row


def _line(row: Row, columns: list[int] | None = None) -> Line | None:
    cells = [text for column, text in row.cells.items() if columns is None or column in columns]
    return line_of(", ".join(cells), row.number)
