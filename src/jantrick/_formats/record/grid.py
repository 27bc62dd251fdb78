"""From CSV or TSV to cells under their heads."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TypeAlias

from attrs import frozen

from ..._old import Card, fold, scan_cards
from ..errors import FormatError
from .faults import Word
from .text import as_amount, plain_form

TITLE_ROWS = 100
_MOST_ROWS, _MOST_CELLS = 2000, 30  # that aren't empty; the cells are those of one row
_LONGEST_VALUE = 40
_SEPARATORS = ",;\t|，"
_MEANINGS = {
    "deal": "deal deals game games ゲーム",
    "trick": "trick tricks トリック",
    "leader": "leader lead ledby 親",
    "winner": "winner wonby 勝者 勝ち",
    "count": "no number round 回 回戦 ラウンド 番号",
    "score": "score scores points 得点 点数",
    "total": "total totals grandtotal sum 合計 合計点 計 総計 トータル",
    "notes": "note notes memo comment comments remark remarks date メモ 備考 コメント 日付",
}
_MEANING_OF = {word: meaning for meaning, words in _MEANINGS.items() for word in words.split()}

Row: TypeAlias = tuple[int, dict[int, str]]  # its number, and its filled cells by column


@frozen
class Grid:
    title: list[Row]
    heads: Row
    rows: list[Row]

    def cell(self, row: Row, column: int) -> Word:
        number, cells = row
        return Word(cells.get(column, ""), number, column, self.heads[1].get(column, ""))


def find_grid(text: str, *, sure: bool) -> Grid | None:
    """The text as a spreadsheet, if some separator gives it a row of heads.

    With `sure`, as for text that may be notes, only heads that name a column count.
    """
    for finder in [_named_heads] if sure else [_named_heads, _heads_above_values]:
        for separator in _SEPARATORS:
            top: list[Row] = []
            with suppress(FormatError):
                top += islice(_rows(text, separator), TITLE_ROWS + 2)
            if (at := next(finder(top), None)) is not None:
                rows = list(_rows(text, separator))
                below = [row for row in rows[at + 1 :] if row[1] != rows[at][1]]
                return Grid(rows[:at], rows[at], below)
    return None


def _named_heads(rows: list[Row]) -> Iterator[int]:
    for at, (_, cells) in enumerate(rows):
        if len(cells) > 3 and {"deal", "leader", "winner"} & set(map(meaning_of, cells.values())):
            yield at


def _heads_above_values(rows: list[Row]) -> Iterator[int]:
    for at, (_, cells) in enumerate(rows[:-1]):
        values = [text for text in rows[at + 1][1].values() if is_value(text)]
        if len(values) > 1 and len(cells) > 2 and not re.search("[:：]", "".join(cells.values())):
            yield at


def _rows(text: str, separator: str) -> Iterator[Row]:
    source = io.StringIO(text.removeprefix("\ufeff"), newline="")
    # Strict, or a quote left open in a note would swallow the rows below it.
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    number = filled = 0
    try:
        for number, row in enumerate(reader, 1):
            if not any(row):
                continue
            cells = {at: each.strip() for at, each in enumerate(row, 1) if each.strip()}
            filled += bool(cells)
            if len(cells) > _MOST_CELLS or filled > _MOST_ROWS:
                word = Word("", number, 1, head="")
                raise word.fault("large-sheet", rows=_MOST_ROWS, cells=_MOST_CELLS)
            if cells:
                yield number, cells
    except csv.Error:
        raise Word("", number + 1, 1, head="").fault("quotes") from None


def meaning_of(text: str) -> str | None:
    """What a column's head or a row's label stands for, if it is no name: "Deal #" is a "deal"."""
    word = re.sub(r"[\W_]", "", fold(text[:_LONGEST_VALUE]))
    if not word:
        return "count" if text in ("#", "＃", "№") else None
    return _MEANING_OF.get(word) or _MEANING_OF.get(re.sub("(no|number|番号)$", "", word))


def is_value(text: str) -> bool:
    return number_in(text) is not None or card_in(text) is not None


def card_in(text: str) -> Card | None:
    found = list(scan_cards(text)) if len(text) <= _LONGEST_VALUE else []
    return found[0][2] if len(found) == 1 else None


def number_in(text: str) -> int | None:
    """A whole number, also as spreadsheets show one: 4.0, 4,00, '-12, or (12) for −12."""
    if len(text) > _LONGEST_VALUE:
        return None
    plain = plain_form(re.sub(r"^'|[.,]0{1,2}(?=\)?$)", "", text))
    return as_amount(re.sub(r"^\((\d+)\)$", r"-\1", plain))
