"""What follows a line's key: numbers, a choice, a seat or cards."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import TypeVar

from ..._old import Card, Phrase, one_line
from ..errors import FormatError
from .faults import Word
from .names import LONGEST_NAME, seat_named
from .text import Line, as_amount, squeezed

_T = TypeVar("_T")

A_NUMBER, A_SEAT = Phrase("record.a-number"), Phrase("record.a-seat")


def cards(line: Line, start: int, fewest: int, most: int) -> list[tuple[Word, Card]]:
    found = list(islice(line.cards(start), most + 1))
    if len(found) < fewest:
        head = line.word(line.start, max(start, line.colon + 1))
        wanted = Phrase("record.two-cards" if fewest == 2 else "record.cards")
        raise head.fault("missing", wanted=wanted)
    if len(found) > most:
        raise found[most][0].fault("extra")
    return found


def choice(line: Line, choices: Mapping[str, _T]) -> _T:
    wanted = Phrase("record.one-of", choices=list(choices))
    typed = whole_value(line, wanted)
    for name, value in choices.items():
        if squeezed(name) == squeezed(line.value):
            return value
    raise typed.fault("not-a", wanted=wanted)


def numbers(line: Line, wanted: Phrase, most: int) -> list[tuple[Word, int]]:
    found = list(islice(each_number(line, wanted), most))
    for word, _ in islice(line.values(), most, None):
        raise word.fault("extra")
    return found


def each_number(line: Line, wanted: Phrase) -> Iterator[tuple[Word, int]]:
    whole_value(line, wanted)
    for word, plain in line.values():
        if (number := as_amount(plain)) is None:
            raise word.fault("not-a", wanted=wanted)
        yield word, number


def whole_value(line: Line, wanted: Phrase) -> Word:
    for word, _ in line.values():
        return line.whole(word.column - 1)
    raise line.whole().fault("missing", wanted=wanted)


def named_seat(line: Line, names: Sequence[str]) -> tuple[Word, int]:
    """The player after the key. A name comes before a seat's number, and a longer name first."""
    value = whole_value(line, Phrase("record.a-name"))
    start = value.column - 1
    words = re.compile(r"\S+").finditer(line.plain, start, start + 2 * LONGEST_NAME)
    ends = [word.end() for word in words]
    if line.key == "leader":
        ends = [len(line.plain)]
    elif colon := re.compile("[:=：＝]").search(line.typed, start, len(line.plain)):
        ends = [len(line.plain[: colon.start()].rstrip())]
    for end in reversed(ends):
        if (seat := seat_named(line.typed[start:end], names)) is not None:
            return line.word(start, end), seat
    word = line.word(start, ends[0])
    if (seat := as_amount(line.plain[start : ends[0]])) is None:
        raise unknown_name(word, names)
    return word, seat


def unknown_name(word: Word, names: Sequence[str]) -> FormatError:
    return word.fault("unknown-name", known=[one_line(name) for name in names])
