"""From the lines of notes to what they say."""

import re

from attrs import evolve

from .. import DECK
from .faults import Word, phrase
from .lines import A_NUMBER, Line, as_number
from .names import LONGEST_NAME, TABLE_SIZES, seat_named, seat_of
from .settings import BOOLEANS, SETTINGS, account_for, add_setting, nearest_key
from .written import DEAL_KEYS, Entry, Record

_KEYS = [*DEAL_KEYS, "deal", "position"]
# A number and then a whole card: in "trick 1 S 5 S", the 1 is a rank.
_NUMBERED = re.compile(r"\s*[0-9]+\s+\S*[0-9]")


def starts_deal(line: Line) -> bool:
    """Whether the line is `deal 1` or the like, and no more."""
    is_numbered = line.key == "deal" and as_number(line.value) is not None
    return is_numbered or (line.key, line.value) == ("position", "")


def read_notes(title: list[Line], body: list[Line], *, has_header: bool) -> Record:
    record = Record()
    for line in title:
        if _belongs_in_a_deal(line):
            raise line.whole().fault("above-header" if has_header else "no-deal")
        account_for(record, line)
    # The settings come first, as the deals above one depend on it too.
    is_late = False
    for line in body:
        is_late |= starts_deal(line)
        if line.key in SETTINGS and not (is_late and SETTINGS[line.key] in record.stated):
            add_setting(record, line, may_be_ours=has_header)
    settled = {word.line for word in record.stated.values()}
    with record.keeping_a_fault():
        for line in body:
            if line.number not in settled:
                _add_line(record, line)
    return record


def _belongs_in_a_deal(line: Line) -> bool:
    """Whether a line of the title looks meant as one of a deal's, even a misspelt one."""
    is_english = line.plain[line.start : line.rest].encode().isalpha()
    has_value = re.match("[a-z]?-?[0-9]", line.value) or (line.colon != -1 and line.key in _KEYS)
    may_be = is_english and has_value and line.key not in (*SETTINGS, "total")
    return starts_deal(line) or bool(may_be and nearest_key(line, _KEYS))


def _add_line(record: Record, line: Line) -> None:
    key = line.word(line.start, line.rest)
    if line.key in ("jantrick", "names", "players"):  # which were given above
        raise line.whole().fault("second-match")
    if line.key in SETTINGS:
        raise key.fault("repeated", line=record.stated[SETTINGS[line.key]].line)
    if line.key == "deal":
        [(word, number)] = line.each_number(A_NUMBER, most=1)
        record.start_deal(line.whole() if number == len(record.deals) + 1 else word, number)
    elif line.key == "position":
        if record.deals:
            raise line.whole().fault("late-position")
        if line.value:
            raise line.value_word(A_NUMBER).fault("extra")
        record.opening = False
        record.start_deal(line.whole())
    elif line.key in DEAL_KEYS and not record.deals:
        raise key.fault("no-deal")
    elif line.key in DEAL_KEYS:
        record.add(line.key, _entry(record, line, key))
    elif near := nearest_key(line, [*_KEYS, *SETTINGS]):
        raise key.fault("misspelt-key", key=near)
    else:
        raise line.whole().fault("unknown-key")


def _entry(record: Record, line: Line, key: Word) -> Entry:
    entries = record.deals[-1].entries
    for other, earlier in entries.items():
        if earlier and DEAL_KEYS[other] > DEAL_KEYS[line.key]:
            raise key.fault("order", line=earlier[0].head.line)
    if line.key == "trick":
        return _trick(line, key, len(entries["trick"]) + 1)
    if line.key in ("score", "total"):
        scores = [score for _, score in line.each_number(A_NUMBER, max(TABLE_SIZES))]
        return Entry(key, line.value_word(A_NUMBER), scores)
    if line.key == "broken":
        if record.opening is None:
            raise key.fault("no-position")
        record.opening = line.choice(BOOLEANS)
        return Entry(key, key)
    word, seat = _seat(record, line)
    if line.key == "leader":
        return Entry(key, word, [seat])
    colon = re.compile(r"\s*[:=]").match(line.plain, word.end)  # left after a name with spaces
    sizes = (1, len(DECK)) if line.key == "hand" else (2, 2)
    cards = line.cards(colon.end() if colon else word.end, *sizes)
    return Entry(line.word(line.start, word.end), word, [seat], cards)


def _seat(record: Record, line: Line) -> tuple[Word, int]:
    """The player after the key. A name comes before a seat's number, and a longer name first."""
    if not (record.names and record.names_stand_for_seats):
        numbers = line.each_number(phrase("record.a-seat"), most=1)
        return [*numbers].pop() if line.key == "leader" else next(numbers)
    start = line.value_word(phrase("record.a-name")).column - 1
    words = re.compile(r"\S+").finditer(line.plain, start, start + 2 * LONGEST_NAME)
    ends = [word.end() for word in words]
    if line.key == "leader":
        ends = [len(line.plain)]
    elif colon := re.compile("[:=：＝]").search(line.typed, start, len(line.plain)):
        ends = [len(line.plain[: colon.start()].rstrip())]
    for end in reversed(ends):
        if (seat := seat_named(line.typed[start:end], record.names)) is not None:
            return line.word(start, end), seat
    word, seat = line.word(start, ends[0]), as_number(line.plain[start : ends[0]])
    return word, seat_of(word, record.names) if seat is None else seat


def _trick(line: Line, key: Word, number: int) -> Entry:
    """With the 3 of "trick 3: …" or of "trick 3 S5 …" checked."""
    start, end = line.rest, len(line.plain) if line.colon == -1 else line.colon
    may_be_numbered = line.colon != -1 or _NUMBERED.match(line.plain, start)
    if may_be_numbered and (found := re.compile(r"\S+").search(line.plain, start, end)):
        word, written, start = line.word(*found.span()), as_number(found[0]), found.end()
        if written != number:
            kind = "not-a" if written is None else "trick-number"
            raise word.fault(kind, number=number, wanted=A_NUMBER)
    cards = line.cards(start, 1, max(TABLE_SIZES))
    return Entry(evolve(line.whole(), trick=number), key, cards=cards)
