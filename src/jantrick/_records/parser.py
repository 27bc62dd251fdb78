"""From a file to what it says: whether it holds notes or a table, and where they start."""

import re
from collections.abc import Callable
from itertools import islice

from .._reading import Reading
from .._support import echo
from .cells import meaning_of, rows_in
from .faults import START
from .files import texts_in
from .grid import grid_under, heads_among
from .layouts import layout_of
from .lines import as_number, holds_play, lines_of
from .notes import read_notes, starts_deal
from .settings import is_setting, looks_like_a_rule
from .sheet import read_sheet
from .written import Record

_MOST_LINES = 3000  # 100 deals take 2,300


def parse(
    data: str | bytes, encoding: str | None, reading_of: Callable[[Record], Reading]
) -> Record:
    """A table's layout depends on how its deals are scored, which `reading_of` says."""
    texts, guessed = texts_in(data, encoding)
    games = [name for name, text in texts.items() if len(texts) > 1 and _holds_anything(text)]
    if len(games) > 1:
        raise START.fault("several-sheets", found=[echo(name) for name in games[:6]])
    text = texts[games[0]] if games else next(iter(texts.values()), "")
    record = _parse_text(text.removeprefix("\ufeff"), reading_of)
    record.as_read = record.as_read._replace(guessed_encoding=guessed)
    return record


def _holds_anything(text: str) -> bool:
    lines = islice(lines_of(text), _MOST_LINES)
    return any(holds_play(n.typed) or is_setting(n) or looks_like_a_rule(n.typed) for n in lines)


def _parse_text(text: str, reading_of: Callable[[Record], Reading]) -> Record:
    lines = list(islice(lines_of(text), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        raise lines[-1].whole().fault("many-lines", most=_MOST_LINES)
    for at, line in enumerate(lines):
        if line.key == "jantrick" and re.fullmatch(r"0*[0-9]{1,2}(\.[0-9])?", line.value):
            if as_number(line.value) != 1:
                raise line.whole().fault("version")
            return read_notes(lines[:at], lines[at + 1 :], has_header=True)
    start = next((at for at, line in enumerate(lines) if starts_deal(line)), None)
    # A sheet may have a line such as "Deal 1" too, but then its heads show what it is.
    if start is not None and not any(_has_heads(line.typed) for line in lines[: start + 3]):
        return read_notes(lines[:start], lines[start:], has_header=False)
    rows = rows_in(text)
    if not (heads := heads_among(rows)):
        read_notes(lines, [], has_header=False)  # which may show a better cause
        raise lines[0].whole().fault("no-record") if lines else START.fault("empty")
    record = Record()
    grid = grid_under(heads, rows, record)
    read_sheet(layout_of(grid, record, reading_of(record)), record)
    return record


def _has_heads(typed: str) -> bool:
    cells = [cell for cell in re.split(r"[,;\t|，]", typed[:1000]) if cell.strip()]
    return len(cells) > 3 and bool({"deal", "leader", "winner"} & set(map(meaning_of, cells)))
