"""The players' names: how they are listed, and which seat a typed one means."""

import re
from collections.abc import Sequence
from itertools import islice

from ..._old import fold
from .faults import Word
from .text import Line, as_number

TABLE_SIZES = (3, 4)
LONGEST_NAME = 40
_PARTED = re.compile(r"[^\s,，、､][^\t,，、､]*")
_SPACED = re.compile(r"[^\s,，、､]+")


def split_names(line: Line) -> list[Word]:
    """The first few names of a `names` line. Spaces part them only if no commas or tabs do."""
    start = max(line.rest, line.colon + 1)
    for pattern in (_PARTED, _SPACED):
        found = list(islice(pattern.finditer(line.typed, start, len(line.plain)), 5))
        if len(found) > 1:
            break
    return [Word(each[0].rstrip(), line.number, each.start() + 1) for each in found]


def checked_names(words: Sequence[Word]) -> tuple[str, ...]:
    for seat, word in enumerate(words):
        if len(word.typed) > LONGEST_NAME:
            raise word.fault("long-name", most=LONGEST_NAME)
        if seat_named(word.typed, [earlier.typed for earlier in words[:seat]]) is not None:
            raise word.fault("same-name")
    return tuple(word.typed for word in words)


def is_writable(name: str) -> bool:
    """Whether the name would read back from any line that it stands in."""
    ends_a_name = re.search(r"[,，、､:：=＝#＃]", name) or not name.replace("　", " ").isprintable()
    return 0 < len(name) <= LONGEST_NAME and name == name.strip() and not ends_a_name


def seat_named(typed: str, names: Sequence[str]) -> int | None:
    """The seat with that name, in any letter case and width."""
    wanted = _compared(typed[: 4 * LONGEST_NAME])
    return next((seat for seat, name in enumerate(names) if _compared(name) == wanted), None)


def _compared(name: str) -> str | int:
    folded = "".join(re.findall(r"[^\s\u200b-\u200d\u2060\ufeff]", fold(name).casefold()))
    number = as_number(folded)
    return folded if number is None else number
