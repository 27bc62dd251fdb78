"""The keys that start the lines of notes, in either language, and telling them from a title."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches

from attrs import evolve, fields_dict

from ..._old import OPEN_POINTS, Rules, fold
from .names import TABLE_SIZES, split_names
from .text import Line, as_amount, squeezed
from .written import DEAL_KEYS

RULE_KEYS = {squeezed(name): name for name in fields_dict(Rules)}
BOOLEANS = {"true": True, "false": False}
CHOICES: dict[str, Mapping[str, object]] = {
    **{point: {each: each for each in readings} for point, readings in OPEN_POINTS.items()},
    "passing": BOOLEANS,
}
BY_SEAT = {"seats": True, "played": False, "席順": True, "出した順": False}
JAPANESE_KEYS = {
    "人数": "players",
    "名前": "names",
    "参加者": "names",
    "ゲーム数": "deals",
    "順番": "order",
    "ゲーム": "deal",
    "手札": "hand",
    "交換": "pass",
    "親": "leader",
    "トリック": "trick",
    "得点": "score",
    "合計": "total",
}

# Above `jantrick 1` only the first release's keys are refused: any other was a title then.
_FIRST_KEYS = [*RULE_KEYS, *DEAL_KEYS, "deal", "position"]
_KEYS = [*_FIRST_KEYS, "names", "order", "total"]
_RULE, _SETTING = "(players|deals|passing)", "([0-9]+|yes|no|true|false)"
# A whole line, without its gaps: "3 players", "passing no", or another version's header.
_NO_TITLE = re.compile(rf"{_RULE}{_SETTING}|{_SETTING}{_RULE}|jantrick[0-9][0-9]?(\.[0-9])?")
OPEN_POINT = re.compile("|".join(OPEN_POINTS).replace("_", "[_-]"))
# "第1ゲーム", "【第1ゲーム】" or "1トリック目"
_ORDINAL = re.compile(r"\W*+第?\s*+(?P<number>[0-9]++)\s*+(?P<key>[ァ-ーｦ-ﾟ]++)目?[^\w\s]*+")
# "1.", "(1)", "①", or a number and then a whole card: in "1 S 5 S", the 1 is a rank.
_TRICK_NUMBER = re.compile(
    r"\s*+\(?(?P<number>[①-⑫]|[0-9]++(?=\s*+[.。):]|\s++\S*[0-9]))(?:\s*+[.。):])?"
)


def keyed(line: Line) -> Line:
    """The line with its key in English, and the number that stands for a key as its value."""
    if (found := _ORDINAL.match(line.plain)) and fold(found["key"]) in ("ゲーム", "トリック"):
        return _numbered(line, JAPANESE_KEYS[fold(found["key"])], found)
    if line.plain[line.start].isnumeric() or line.plain[line.start] == "(":
        with_colon = line.plain if line.colon == -1 else _put(line.plain, line.colon, ":")
        if found := _TRICK_NUMBER.match(with_colon):
            return _numbered(line, "trick", found)
    return evolve(line, key=JAPANESE_KEYS.get(fold(line.key[:20]), line.key))


def _numbered(line: Line, key: str, found: re.Match[str]) -> Line:
    rest, colon = found.span("number")
    plain = _put(line.plain, colon, " " * (found.end() - colon))
    return evolve(line, plain=plain, key=key, rest=rest, colon=colon)


def _put(text: str, at: int, part: str) -> str:
    return text[:at] + part + text[at + len(part) :]


def nearest_key(line: Line, keys: Iterable[str] = _KEYS) -> str | None:
    close = get_close_matches(line.key[:20], keys, cutoff=0.8)
    return RULE_KEYS.get(close[0], close[0]) if close else None


def belongs_below(line: Line, keys: Iterable[str] = _FIRST_KEYS) -> bool:
    """Whether a line of the title looks meant as a line of the record, even a misspelt one."""
    if OPEN_POINT.search(line.plain) or _NO_TITLE.fullmatch(squeezed(line.plain)):
        return True
    key, value = nearest_key(line, keys), squeezed(line.plain[max(line.rest, line.colon) :])
    is_choice = any(value == squeezed(name) for names in CHOICES.values() for name in names)
    if line.colon != -1:
        return bool(key) or is_choice
    if not value:
        return key == "position"
    return key in OPEN_POINTS or bool(key and (is_choice or re.match("[a-z]?[0-9]", value)))


def starts_notes(typed: Line) -> bool:
    """Whether the title ends here, in notes without `jantrick 1`."""
    line = keyed(typed)
    if line.key == "trick" and line.rest <= typed.start + 1:
        return False  # a date, such as 1.5.2026
    if line.key == "names" and len(split_names(line)) in TABLE_SIZES:
        return True
    return (line.key == "order" and line.value in BY_SEAT) or belongs_below(line, _KEYS)


def starts_deal(typed: Line) -> bool:
    """Whether the line is `deal 1` or the like, and no more."""
    line = keyed(typed)
    return (line.key, line.value) == ("position", "") or (
        line.key == "deal" and as_amount(line.value) is not None
    )
