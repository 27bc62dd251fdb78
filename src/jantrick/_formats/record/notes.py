"""From the lines of notes to what they say."""

import re
from collections.abc import Iterable
from typing import Any

from attrs import evolve

from ..._old import CARDS, MAX_DEALS, Clause, Phrase, Refusal
from ..errors import FormatError
from . import values
from .faults import Word
from .keys import BOOLEANS, BY_SEAT, CHOICES, RULE_KEYS, keyed, nearest_key
from .names import TABLE_SIZES, checked_names, split_names
from .text import Line, as_amount
from .values import A_NUMBER, A_SEAT
from .written import DEAL_KEYS, Entry, Record, WrittenDeal

_MOST_SEATS, _MOST_TRICKS = 4, 12
_RANGES = {"players": range(3, 5), "deals": range(1, MAX_DEALS + 1)}
# A number and then a whole card: in "trick 1 S 5 S", the 1 is a rank.
_NUMBERED = re.compile(r"\s*[0-9]+\s+\S*[0-9]")
_COLON = re.compile(r"(?:\s*[:=])?")


def read_notes(lines: Iterable[Line]) -> Record:
    """Raises a fault above the first deal, and keeps a later one for after the good lines."""
    record = Record()
    try:
        for line in lines:
            add_line(record, line)
    except FormatError as fault:
        if not record.deals:
            raise
        record.fault = fault
    return record


def add_line(record: Record, typed: Line) -> None:
    line, key = keyed(typed), typed.word(typed.start, typed.rest)
    if record.total:
        raise line.whole().fault("after-total")
    if line.key in (*RULE_KEYS, "names", "order"):
        _add_to_header(record, line, key)
    elif line.key in ("deal", "position"):
        _add_deal(record, line)
    elif line.key in (*DEAL_KEYS, "total"):
        if not record.deals:
            raise key.fault("no-deal")
        if line.key == "total":
            record.total = _scores_entry(line, key)
        else:
            _add_entry(record, line, key)
    elif line.key == "jantrick":
        raise line.whole().fault("second-header")
    elif nearest := "deal" if line.key in ("game", "round") else nearest_key(line):
        raise key.fault("misspelt-key", key=nearest)
    else:
        raise line.whole().fault("unknown-key")


def _add_to_header(record: Record, line: Line, key: Word) -> None:
    name = RULE_KEYS.get(line.key, line.key)
    if record.deals:
        raise line.whole().fault("late-rule" if line.key in RULE_KEYS else "late-line")
    if name in record.stated:
        raise key.fault("repeated", line=record.stated[name].line)
    record.stated[name] = line.whole()
    if name == "names":
        record.names = _names(line)
        if "players" not in record.stated:
            record.rules = evolve(record.rules, players=len(record.names))
    elif name == "order":
        record.by_seat = values.choice(line, BY_SEAT)
    else:
        record.rules = evolve(record.rules, **{name: _setting(line, name)})


def _names(line: Line) -> tuple[str, ...]:
    words = split_names(line)
    if len(words) not in TABLE_SIZES:
        wanted = Phrase("record.some-names")
        raise values.whole_value(line, wanted).fault("not-a", wanted=wanted)
    return checked_names(words)


def _setting(line: Line, name: str) -> Any:
    if name in CHOICES:
        return values.choice(line, CHOICES[name])
    if name == "players" and len(split_names(line)) in TABLE_SIZES:
        raise line.word(line.start, line.rest).fault("names-line")
    low, *_, high = _RANGES[name]
    wanted = Phrase("record.a-range", low=low, high=high)
    [(word, value)] = values.numbers(line, wanted, most=1)
    if value not in _RANGES[name]:
        raise word.fault("not-a", wanted=wanted)
    return value


def _add_deal(record: Record, line: Line) -> None:
    number = len(record.deals) + 1
    if line.key == "deal":
        [(word, written)] = values.numbers(line, A_NUMBER, most=1)
        if written != number:
            raise word.fault("deal-number", number=number)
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
    entries = record.deals[-1].entries
    for other, earlier in entries.items():
        if earlier and DEAL_KEYS[other] > DEAL_KEYS[line.key]:
            raise key.fault("order", line=earlier[0].head.line)
    siblings = entries[line.key]
    if line.key in ("hand", "pass"):
        entry = _seat_entry(record, line)
        siblings = [each for each in siblings if each.numbers == entry.numbers]
    elif line.key == "leader":
        entry = _leader_entry(record, line, key)
    elif line.key == "trick":
        entry, siblings = _trick_entry(line, key, len(siblings) + 1), []
    elif line.key == "score":
        entry = _scores_entry(line, key)
    elif record.opening is None:
        raise key.fault("no-position")
    else:
        entry = Entry(key, key, [values.choice(line, BOOLEANS)])
    if siblings:
        raise entry.head.fault("repeated", line=siblings[0].head.line)
    entries[line.key].append(entry)
    if line.key == "broken":
        record.opening = entry.numbers == [True]


def _seat_entry(record: Record, line: Line) -> Entry:
    if record.names:
        word, seat = values.named_seat(line, record.names)
        colon = _COLON.match(line.plain, word.end)  # still there after a name with spaces
        start = colon.end() if colon else word.end
    else:
        word, seat = next(values.each_number(line, A_SEAT))
        start = word.end
    if seat not in range(_MOST_SEATS):
        raise no_such_seat(word, seat, record.rules.players)
    cards = values.cards(line, start, *((1, len(CARDS)) if line.key == "hand" else (2, 2)))
    return Entry(line.word(line.start, word.end), word, [seat], cards)


def no_such_seat(word: Word, seat: int, players: int) -> FormatError:
    refusal = Refusal(Clause.DEAL_PLAYERS, seat=seat if seat >= 0 else None)
    return word.fault("no-such-seat", refusal, players=players)


def _leader_entry(record: Record, line: Line, key: Word) -> Entry:
    if record.names:
        word, seat = values.named_seat(line, record.names)
    else:
        [(word, seat)] = values.numbers(line, A_SEAT, most=1)
    return Entry(key, word, [seat])


def _scores_entry(line: Line, key: Word) -> Entry:
    scores = [score for _, score in values.numbers(line, A_NUMBER, _MOST_SEATS)]
    return Entry(key, values.whole_value(line, A_NUMBER), scores)


def _trick_entry(line: Line, key: Word, number: int) -> Entry:
    if number > _MOST_TRICKS:
        raise line.whole().fault("too-many-tricks")
    start = line.rest
    if word := _trick_number(line):
        written = as_amount(line.plain[word.column - 1 : word.end])
        if written is None:
            raise word.fault("not-a", wanted=A_NUMBER)
        if written != number:
            raise word.fault("trick-number", number=number)
        start = word.end
    return Entry(line.whole(), key, cards=values.cards(line, start, 1, _MOST_SEATS))


def _trick_number(line: Line) -> Word | None:
    """The 3 of "trick 3: …" or of "trick 3 S5 …"."""
    if line.colon == -1 and not _NUMBERED.match(line.plain, line.rest):
        return None
    end = len(line.plain) if line.colon == -1 else line.colon
    found = re.compile(r"\S+").search(line.plain, line.rest, end)
    return line.word(*found.span()) if found else None
