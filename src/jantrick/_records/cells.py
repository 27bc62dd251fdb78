"""From CSV, TSV or a Markdown table to rows of cells, and what a cell holds."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from .. import Card, FormatError
from .._support import fold, scan_cards
from .faults import Word, spellings
from .lines import LONGEST_VALUE, as_number, plain_form

_MOST_ROWS, _MOST_CELLS = 2000, 30  # that aren't empty; the cells are those of one row
_SLIP = r"[^\s\d]{0,3}\d{1,3}([.,]\d+)?([^\s\d]{0,2}| ?\(\S+\))"
_HEADS = "match deal trick leader winner count score total who notes average"
_MEANING_OF = spellings("head", _HEADS)


class Row(NamedTuple):
    number: int
    cells: dict[int, str]  # those that are filled, by column

    @property
    def start(self) -> int:
        return min(self.cells)

    @property
    def is_comment(self) -> bool:
        return bool(re.match(r"[#＃]+ \D", self.cells[self.start]))  # but "# 2" is deal 2

    @property
    def word(self) -> Word:
        return Word(self.cells[self.start], self.number, self.start, head="")


def rows_in(text: str) -> list[Row]:
    """Parted by whichever separator leaves the most cards and numbers in cells of their own."""

    def merit(separator: str) -> tuple[int, int]:
        cells: list[str] = []
        with suppress(FormatError):
            for row in islice(_rows(text, separator), 200):
                cells += row.cells.values()
        return sum(map(is_value, cells)), len(cells)

    return list(_rows(text, max(",;\t|，", key=merit)))


def _rows(text: str, separator: str) -> Iterator[Row]:
    # Strict, or a quote left open in a note would swallow the rows below it.
    source = io.StringIO(text, newline="")
    reader = csv.reader(source, delimiter=separator, skipinitialspace=True, strict=True)
    number = filled = 0
    try:
        for number, row in enumerate(reader, 1):
            if separator == "|":
                row = _without_markdown(row)
            cells = {at: " ".join(each.split()) for at, each in enumerate(row, 1) if each.strip()}
            filled += bool(cells)
            if len(cells) > _MOST_CELLS or filled > _MOST_ROWS:
                word = Word("", number, 1, head="")
                raise word.fault("large-sheet", rows=_MOST_ROWS, cells=_MOST_CELLS)
            if cells:
                yield Row(number, cells)
    except csv.Error:
        raise Word("", number + 1, 1, head="").fault("quotes") from None


def _without_markdown(row: list[str]) -> list[str]:
    if not "".join(row).strip(":- "):  # the line under the heads
        return []
    cells = row if row[0].strip() else row[1:]
    return [re.sub(r"^(\*\*?|__?|`)(.+)\1$", r"\2", cell.strip()) for cell in cells]


@lru_cache(maxsize=256)
def meaning_of(text: str) -> str | None:
    """What a column's head or a row's label stands for, if it is no name: "Deal #" is a "deal"."""
    word = re.sub(r"[\W_]", "", fold(text[:LONGEST_VALUE]))
    if not word:
        return "count" if text in ("#", "＃", "№") else None
    return _MEANING_OF.get(word) or _MEANING_OF.get(re.sub("(s|no|number|番号)$", "", word))


def is_value(text: str) -> bool:
    return number_in(text) is not None or card_in(text) is not None


def looks_like_a_value(text: str) -> bool:
    """Even with a slip in it, as "S13", "-l2", "1.5" and "-6 (-18)" have."""
    return is_value(text) or bool(re.fullmatch(_SLIP, text))


@lru_cache(maxsize=256)
def card_in(text: str) -> Card | None:
    found = list(scan_cards(text)) if len(text) <= LONGEST_VALUE else []
    return found[0][2] if len(found) == 1 else None


def number_in(text: str) -> int | None:
    """A whole number, also as spreadsheets show one: 4.0, 4,00, '-12, (12) for −12, or - for 0."""
    if len(text) > LONGEST_VALUE:
        return None
    plain = plain_form(re.sub(r"^'|[.,]0{1,2}(?=\)?$)|(?<=\d) ?pts?$", "", text))
    return 0 if plain == "-" else as_number(re.sub(r"^\((\d+)\)$|^- +", r"-\1", plain))


def count_in(text: str) -> int | None:
    """The 2 of "2", "Deal 2" or "第2ゲーム"."""
    found = re.fullmatch(r"[^\d−-]{0,10}(\d{1,9})\D{0,10}", fold(text[:LONGEST_VALUE]))
    return int(found[1]) if found else number_in(text)
