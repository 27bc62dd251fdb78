"""From a record's lines to what they say. Whether the rules allow it is not asked here."""

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, TypeVar

from attrs import Factory, define, evolve, fields_dict

from ..._rules import CARDS, DEFAULT_RULES, MAX_DEALS, OPEN_POINTS, Card, Clause, Refusal, Rules
from ..errors import FormatError
from .faults import START, Word, Words
from .text import Line, decode, lines_of, squeezed

_T = TypeVar("_T")

_TITLE_LINES = 100
_MOST_SEATS, _MOST_TRICKS = 4, 12
_RULES = {squeezed(name): name for name in fields_dict(Rules)}
# The lines of a deal, by when they may come.
_ORDER = {"broken": 1, "hand": 1, "pass": 2, "leader": 3, "trick": 4, "score": 5}
_KEYS = [*_RULES, *_ORDER, "deal", "position"]
_BOOLEANS = {"true": True, "false": False}
_CHOICES: dict[str, Mapping[str, object]] = {
    **{point: {each: each for each in readings} for point, readings in OPEN_POINTS.items()},
    "passing": _BOOLEANS,
}
_RANGES = {"players": range(3, 5), "deals": range(1, MAX_DEALS + 1)}
# A Japanese keyboard types the long-vowel mark on the minus key.
_NUMBER = re.compile(r"(?:(?P<minus>[-ーｰ])|\+)?0*(?P<digits>[0-9]{1,9})")
_RULE, _SETTING = "(players|deals|passing)", "([0-9]+|yes|no|true|false)"
# A whole line, without its gaps: "3 players", "passing no", or another version's header.
_NO_TITLE = re.compile(rf"{_RULE}{_SETTING}|{_SETTING}{_RULE}|jantrick[0-9][0-9]?(\.[0-9])?")
_OPEN_POINT = re.compile("|".join(OPEN_POINTS).replace("_", "[_-]"))
# A number and then a whole card: in "trick 1 S 5 S", the 1 is a rank.
_NUMBERED = re.compile(r"\s*[0-9]+\s+\S*[0-9]")
_A_NUMBER = "a whole number of up to 9 digits", "9桁までの整数"
_A_SEAT = "a seat number", "席の番号"
_CARDS, _TWO_CARDS = ("cards", "札"), ("two cards", "札2枚")


@define
class Entry:
    """One line of a deal."""

    head: Word  # its key, with the seat of a hand or a pass
    value: Word  # its seat, or its scores
    numbers: list[int] = Factory(list)
    cards: list[tuple[Word, Card]] = Factory(list)


@define
class WrittenDeal:
    start: Word
    entries: dict[str, list[Entry]] = Factory(lambda: {key: [] for key in _ORDER})


@define
class Record:
    rules: Rules = DEFAULT_RULES
    stated: dict[str, Word] = Factory(dict)  # the line of each rule that the header gives
    opening: bool | None = None  # for a position, whether it starts broken
    deals: list[WrittenDeal] = Factory(list)
    fault: FormatError | None = None  # the first bad line; the other fields hold all above it


def parse(data: str | bytes) -> Record:
    """Raises a fault above the first deal, and keeps a later one for after the good lines."""
    lines = lines_of(decode(data))
    _skip_to_header(lines)
    record = Record()
    try:
        for line in lines:
            _add(record, line)
    except FormatError as fault:
        if not record.deals:
            raise
        record.fault = fault
    return record


def _skip_to_header(lines: Iterator[Line]) -> None:
    title: list[Line] = []
    for line in islice(lines, _TITLE_LINES + 1):
        if line.key == "jantrick" and _as_number(line.plain[line.rest :].strip()) == 1:
            if stray := next(filter(_belongs_below, title), None):
                raise stray.whole().fault("above-header")
            return
        title.append(line)
    for line in title:
        if line.key == "jantrick" and re.fullmatch(r"\s*[0-9.]+", line.plain[line.rest :]):
            raise line.whole().fault("version")
    raise title[0].whole().fault("no-header") if title else START.fault("empty")


def _belongs_below(line: Line) -> bool:
    """Whether a line of the title looks meant as a line of the record, even a misspelt one."""
    if _OPEN_POINT.search(line.plain) or _NO_TITLE.fullmatch(squeezed(line.plain)):
        return True
    key, value = _nearest_key(line), squeezed(line.plain[max(line.rest, line.colon) :])
    is_choice = any(value == squeezed(name) for names in _CHOICES.values() for name in names)
    if line.colon != -1:
        return bool(key) or is_choice
    if not value:
        return key == "position"
    return key in OPEN_POINTS or bool(key and (is_choice or re.match("[a-z]?[0-9]", value)))


def _nearest_key(line: Line) -> str | None:
    close = get_close_matches(line.key[:20], _KEYS, cutoff=0.8)
    return _RULES.get(close[0], close[0]) if close else None


def _add(record: Record, line: Line) -> None:
    key = line.word(line.start, line.rest)
    if line.key in _RULES:
        _add_rule(record, line, _RULES[line.key])
    elif line.key in ("deal", "position"):
        _add_deal(record, line)
    elif line.key in _ORDER:
        _add_entry(record, line, key)
    elif line.key == "jantrick":
        raise line.whole().fault("second-header")
    elif nearest := _nearest_key(line):
        raise key.fault("misspelt-key", key=nearest)
    else:
        raise line.whole().fault("unknown-key")


def _add_rule(record: Record, line: Line, name: str) -> None:
    if record.deals:
        raise line.whole().fault("late-rule")
    if name in record.stated:
        raise line.word(line.start, line.rest).fault("repeated", line=record.stated[name].line)
    value: Any
    if name in _CHOICES:
        value = _choice(line, _CHOICES[name])
    else:
        low, *_, high = _RANGES[name]
        wanted = f"a number from {low} to {high}", f"{low}〜{high}の数"
        [(word, value)] = _numbers(line, wanted, most=1)
        if value not in _RANGES[name]:
            raise word.fault("not-a", wanted=wanted)
    record.rules = evolve(record.rules, **{name: value})
    record.stated[name] = line.whole()


def _add_deal(record: Record, line: Line) -> None:
    number = len(record.deals) + 1
    if line.key == "deal":
        [(word, written)] = _numbers(line, _A_NUMBER, most=1)
        if written != number:
            raise word.fault("number", key="deal", number=number)
        if number > MAX_DEALS:
            raise line.whole().fault("too-many-deals", deals=MAX_DEALS)
    elif record.deals:
        raise line.whole().fault("late-position")
    else:
        for word, _ in line.values():
            raise word.fault("extra")
        record.opening = False
    record.deals.append(WrittenDeal(line.whole()))


def _add_entry(record: Record, line: Line, key: Word) -> None:
    if not record.deals:
        raise key.fault("no-deal")
    entries = record.deals[-1].entries
    for other, earlier in entries.items():
        if earlier and _ORDER[other] > _ORDER[line.key]:
            raise key.fault("order", line=earlier[0].head.line)
    siblings = entries[line.key]
    if line.key in ("hand", "pass"):
        entry = _seat_entry(line, record.rules.players)
        siblings = [each for each in siblings if each.numbers == entry.numbers]
    elif line.key == "trick":
        entry, siblings = _trick_entry(line, key, len(siblings) + 1), []
    elif line.key == "broken":
        if record.opening is None:
            raise key.fault("no-position")
        entry = Entry(key, key, [_choice(line, _BOOLEANS)])
    else:
        wanted, most = (_A_SEAT, 1) if line.key == "leader" else (_A_NUMBER, _MOST_SEATS)
        first, _ = _first(line, wanted)
        numbers = [number for _, number in _numbers(line, wanted, most)]
        entry = Entry(key, line.whole(first.column - 1), numbers)
    if siblings:
        raise entry.head.fault("repeated", line=siblings[0].head.line)
    entries[line.key].append(entry)
    if line.key == "broken":
        record.opening = entry.numbers == [True]


def _seat_entry(line: Line, players: int) -> Entry:
    word, seat = next(_each_number(line, _A_SEAT))
    if seat not in range(_MOST_SEATS):
        raise no_such_seat(word, seat, players)
    cards = _cards(line, _end(word), *((1, len(CARDS)) if line.key == "hand" else (2, 2)))
    return Entry(line.word(line.start, _end(word)), word, [seat], cards)


def no_such_seat(word: Word, seat: int, players: int) -> FormatError:
    refusal = Refusal(Clause.DEAL_PLAYERS, seat=seat if seat >= 0 else None)
    return word.fault("no-such-seat", refusal, players=players)


def _trick_entry(line: Line, key: Word, number: int) -> Entry:
    if number > _MOST_TRICKS:
        raise line.whole().fault("too-many-tricks")
    start = line.rest
    if _is_numbered(line):
        word, written = next(_each_number(line, _A_NUMBER))
        if written != number:
            raise word.fault("number", key="trick", number=number)
        start = _end(word)
    return Entry(line.whole(), key, cards=_cards(line, start, 1, _MOST_SEATS))


def _is_numbered(line: Line) -> bool:
    """Whether a trick starts as "trick 3: …" or "trick 3 S5 …" does."""
    if line.colon == -1:
        return bool(_NUMBERED.match(line.plain, line.rest))
    return bool(line.plain[line.rest : line.colon].strip())


def _cards(line: Line, start: int, fewest: int, most: int) -> list[tuple[Word, Card]]:
    cards = list(islice(line.cards(start), most + 1))
    if len(cards) < fewest:
        head = line.word(line.start, max(start, line.colon + 1))
        raise head.fault("missing", wanted=_TWO_CARDS if fewest == 2 else _CARDS)
    if len(cards) > most:
        raise cards[most][0].fault("extra")
    return cards


def _choice(line: Line, choices: Mapping[str, _T]) -> _T:
    *others, last = choices
    wanted = f"{', '.join(others)} or {last}", f"{'・'.join(choices)}のどれか"
    word, _ = _first(line, wanted)
    for name, value in choices.items():
        if squeezed(name) == squeezed(line.plain[line.rest :]):
            return value
    raise line.whole(word.column - 1).fault("not-a", wanted=wanted)


def _numbers(line: Line, wanted: Words, most: int) -> list[tuple[Word, int]]:
    numbers = list(islice(_each_number(line, wanted), most))
    for word, _ in islice(line.values(), most, None):
        raise word.fault("extra")
    return numbers


def _each_number(line: Line, wanted: Words) -> Iterator[tuple[Word, int]]:
    _first(line, wanted)
    for word, plain in line.values():
        if (number := _as_number(plain)) is None:
            raise word.fault("not-a", wanted=wanted)
        yield word, number


def _first(line: Line, wanted: Words) -> tuple[Word, str]:
    for value in line.values():
        return value
    raise line.whole().fault("missing", wanted=wanted)


def _as_number(plain: str) -> int | None:
    if found := _NUMBER.fullmatch(plain):
        return -int(found["digits"]) if found["minus"] else int(found["digits"])
    return None


def _end(word: Word) -> int:
    return word.column - 1 + len(word.typed)
