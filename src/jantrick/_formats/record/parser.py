"""From a file to what it says: finds where the title ends, and whether notes or rows follow."""

import re
from itertools import chain, islice

from ..errors import FormatError
from .faults import START
from .grid import TITLE_ROWS, find_grid
from .keys import belongs_below, starts_deal, starts_notes
from .notes import read_notes
from .sheet import read_sheet
from .text import as_number, decode, lines_of
from .written import Record

_WORKBOOKS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # .xlsx, .ods and .numbers; .xls
_HEADER_LINES = 10  # at most, from the title's end to the first deal


def parse(data: str | bytes) -> Record:
    """Raises a fault above the first deal, and keeps a later one for after the good lines."""
    try:
        return _parse_text(decode(data))
    except FormatError:
        if not isinstance(data, str) and data.startswith(_WORKBOOKS):
            raise START.fault("workbook") from None
        raise


def _parse_text(text: str) -> Record:
    lines = lines_of(text)
    top = list(islice(lines, TITLE_ROWS + 1 + _HEADER_LINES))
    title = top[: TITLE_ROWS + 1]
    for at, line in enumerate(title):
        if line.key == "jantrick" and as_number(line.value) == 1:
            if stray := next(filter(belongs_below, top[:at]), None):
                raise stray.whole().fault("above-header")
            return read_notes(chain(top[at + 1 :], lines))
    for line in title:
        if line.key == "jantrick" and re.fullmatch(r"[0-9]{1,2}(\.[0-9])?", line.value):
            raise line.whole().fault("version")
    if grid := find_grid(text, sure=any(map(starts_deal, top))):
        return read_sheet(grid)
    for at, line in enumerate(title):
        if starts_notes(line):
            if (record := read_notes(chain(top[at:], lines))).deals:
                return record
            break
    raise top[0].whole().fault("no-record") if top else START.fault("empty")
