"""The players' names: how they are listed, and which seat a typed one means."""

import json
import re
from collections.abc import Sequence
from itertools import islice

from attrs import evolve

from .._support import fold, one_line
from .faults import Word, phrase
from .lines import Line, as_number

TABLE_SIZES = (3, 4)
LONGEST_NAME = 40
_QUOTED = r'"(?:[^"\\\x00-\x1f]|\\["\\/bfnrt]|\\u[0-9a-fA-F]{4})*+"'  # a string of JSON's
_PARTED = re.compile(rf"{_QUOTED}|[^\s,，、､;；][^\t,，、､;；]*")
_SPACED = re.compile(r"[^\s,，、､;；・]+")
_AND = re.compile(r"(?:^|\s)(?:and|&)\s+", re.IGNORECASE)


def names_line(names: Sequence[str]) -> str:
    """Plain where each name can stand for its seat in any line, and otherwise quoted."""
    if can_stand_for_seats(names):
        return f"names: {', '.join(names)}"
    quoted = one_line(json.dumps(names, ensure_ascii=False))[1:-1]
    return "quoted_names: " + quoted.replace("#", r"\u0023").replace("＃", r"\uff03")


def can_stand_for_seats(names: Sequence[str]) -> bool:
    return len(set(map(_compared, names))) == len(names) and all(
        0 < len(name) <= LONGEST_NAME
        and name == name.strip()
        and name.replace("　", " ").isprintable()
        and not re.search(r"[,，、､:：=＝#＃]", name)
        for name in names
    )


def names_in(line: Line, *, may_be_ours: bool) -> tuple[str, ...]:
    """Those of a `names` line. One that `write_record` could have written is taken literally."""
    ours = tuple(line.typed.removeprefix("names: ").split(", ", max(TABLE_SIZES)))
    if may_be_ours and len(ours) in TABLE_SIZES and names_line(ours) == line.typed:
        return ours
    words = _listed(line)
    if len(words) not in TABLE_SIZES:
        wanted = phrase("record.some-names")
        raise line.value_word(wanted).fault("not-a", wanted=wanted)
    if line.key == "quotednames":
        return tuple(word.typed for word in words)
    return checked_names(words)


def _listed(line: Line) -> list[Word]:
    """The first few names. Spaces part them only if no commas, semicolons or tabs do."""
    start = max(line.rest, line.colon + 1)
    for pattern in _PARTED, _SPACED:
        found = list(islice(pattern.finditer(line.typed, start, len(line.plain)), 6))
        if len(found) > 1:
            break
    words = []
    for each in found:
        word = Word(each[0].rstrip(), line.number, each.start() + 1)
        if re.fullmatch(_QUOTED, word.typed):
            words.append(evolve(word, typed=json.loads(word.typed)))
        elif each is found[-1]:  # "Bo and Cy" or "and Cy"
            words += [evolve(word, typed=part) for part in _AND.split(word.typed, 1) if part]
        elif pattern is _PARTED or not _AND.match(f"{word.typed} "):
            words.append(word)
    return words


def checked_names(words: Sequence[Word]) -> tuple[str, ...]:
    for seat, word in enumerate(words):
        if len(word.typed) > LONGEST_NAME:
            raise word.fault("long-name", most=LONGEST_NAME)
        if seat_named(word.typed, [earlier.typed for earlier in words[:seat]]) is not None:
            raise word.fault("same-name")
    return tuple(word.typed for word in words)


def seat_named(typed: str, names: Sequence[str]) -> int | None:
    """The seat with that name, in any letter case and width."""
    wanted = _compared(typed)
    return next((seat for seat, name in enumerate(names) if _compared(name) == wanted), None)


def seat_of(word: Word, names: Sequence[str]) -> int:
    if (seat := seat_named(word.typed, names)) is None:
        raise word.fault("unknown-name", known=[one_line(name) for name in names])
    return seat


def _compared(name: str) -> str | int:
    folded = fold(name[: 4 * LONGEST_NAME]).casefold()
    folded = re.sub(r"[\s\u200b-\u200d\u2060\ufeff]", "", folded)
    number = as_number(folded) if re.fullmatch(r"[-ーｰ+]?[0-9]+", folded) else None
    return folded if number is None else number
