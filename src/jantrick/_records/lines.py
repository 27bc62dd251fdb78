"""Lines of text as people type them: a key, and then numbers, a choice or cards."""

import re
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import TypeVar

from attrs import evolve, frozen

from .. import Card
from .._support import Phrase, fold, scan_cards
from .faults import Word, phrase, spellings

_T = TypeVar("_T")

A_NUMBER = phrase("record.a-number")
LONGEST_VALUE = 40
# One character for one, so that a column of the plain line is a column of the typed one.
_PLAIN = {
    **{code: chr(code).lower() for code in range(0x41, 0x5B)},
    **{code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)},  # full width
    **dict.fromkeys(map(ord, ",，、､\u200b\u200c\u200d\u2060\ufeff"), " "),
    **dict.fromkeys(map(ord, "−‐‑‒–—―﹣➖"), "-"),
    **dict.fromkeys(map(ord, "﹢➕"), "+"),
}
_KEY = re.compile(
    r"\s*+(?P<key>(?:break|void|first|bomb|all|quoted)[\s_-]*+[a-z]*|[^\s\d:=]+|\S+)"
    r"(?:\s*+[^\s:=]*+\s*+(?P<colon>[:=]))?"
)
_KEYS = spellings("key", "players names deals order scores deal hand pass leader trick score total")
# "第1ゲーム", "【第1ゲーム】" or "1トリック目"
_ORDINAL = re.compile(r"\W*+第?\s*+(?P<number>[0-9]++)\s*+(?P<key>[ァ-ーｦ-ﾟ]++)目?[^\w\s]*+")
# "1.", "(1)", "①", or a number and then a whole card: in "1 S 5 S", the 1 is a rank.
_TRICK_NUMBER = re.compile(
    r"\s*+\(?(?P<number>[①-⑫]|[0-9]++(?=\s*+[.。):]|\s++\S*[0-9]))(?:\s*+[.。):])?"
)
_VALUE = re.compile(r"(?:[▲△]\s*+)?\S+")
# A Japanese keyboard types the long-vowel mark on the minus key, and accountants write ▲12.
_NUMBER = re.compile(r"(?:(?P<minus>[-ーｰ]|[▲△]\s*)|\+)?0*(?P<digits>[0-9]{1,9})[人点]?")
_CIRCLED = list("①②③④⑤⑥⑦⑧⑨⑩⑪⑫")


@frozen
class Line:
    """A line that isn't blank, without its comment."""

    number: int
    typed: str
    plain: str  # lower case and ordinary width, with spaces for the colon and the commas
    key: str  # its first word in English, with no hyphen or underscore
    start: int  # where the key starts
    rest: int  # where it ends
    colon: int  # where the colon was, or -1

    def word(self, start: int, end: int) -> Word:
        return Word(self.typed[start:end], self.number, start + 1)

    def whole(self) -> Word:
        return self.word(self.start, len(self.plain))

    @property
    def value(self) -> str:
        """All that follows the key, in its plain form."""
        return self.plain[self.rest :].strip()

    def value_word(self, wanted: Phrase) -> Word:
        if not self.value:
            raise self.whole().fault("missing", wanted=wanted)
        start = self.plain.index(self.value, self.rest)
        return self.word(start, start + len(self.value))

    def choice(self, choices: Mapping[str, _T]) -> _T:
        wanted = phrase("record.one-of", choices=list(choices))
        for name, value in choices.items():
            if squeezed(name) == squeezed(self.value):
                return value
        raise self.value_word(wanted).fault("not-a", wanted=wanted)

    def each_number(self, wanted: Phrase, most: int) -> Iterator[tuple[Word, int]]:
        self.value_word(wanted)
        for count, found in enumerate(_VALUE.finditer(self.plain, self.rest)):
            word, number = self.word(*found.span()), as_number(found[0])
            if count == most or number is None:
                raise word.fault("extra" if count == most else "not-a", wanted=wanted)
            yield word, number

    def cards(self, start: int, fewest: int, most: int) -> list[tuple[Word, Card]]:
        found: list[tuple[Word, Card]] = []
        for offset, spelt, card in islice(scan_cards(self.plain[start:]), most + 1):
            word = self.word(start + offset, start + offset + len(spelt))
            if card is None or len(found) == most:
                raise word.fault("extra" if card else "not-a-card")
            found.append((word, card))
        if len(found) < fewest:
            wanted = phrase("record.two-cards" if fewest == 2 else "record.cards")
            raise self.word(self.start, max(start, self.colon + 1)).fault("missing", wanted=wanted)
        return found


def lines_of(text: str) -> Iterator[Line]:
    for number, typed in enumerate(text.splitlines(), 1):
        if line := typed and line_of(typed, number):
            yield line


def line_of(typed: str, number: int) -> Line | None:
    plain = plain_form(typed).partition("#")[0]
    if not (found := _KEY.match(plain)):
        return None
    key, colon = squeezed(found["key"]), found.start("colon")
    spaced = plain if colon == -1 else _blanked(plain, colon, colon + 1)
    key = _KEYS.get(fold(key[:LONGEST_VALUE]), key)
    key = "score" if key == "scores" and re.search(r"\d", plain) else key  # not `scores: running`
    line = Line(number, typed, spaced.rstrip(), key, *found.span("key"), colon)
    if (found := _ORDINAL.match(plain)) and fold(found["key"]) in ("ゲーム", "トリック"):
        key = _KEYS[fold(found["key"])]
    elif found := _TRICK_NUMBER.match(plain):
        key = "trick"
    else:
        return line
    rest, colon = found.span("number")  # which stands for the key, and is its value
    plain = _blanked(line.plain, colon, found.end())
    return evolve(line, plain=plain, key=key, rest=rest, colon=colon)


def _blanked(text: str, start: int, end: int) -> str:
    return text[:start] + " " * (end - start) + text[end:]


def squeezed(name: str) -> str:
    """A name without its gaps, so that `last-resort`, `last_resort` and `last resort` agree."""
    return re.sub(r"[\s_-]+", "", name)


def plain_form(text: str) -> str:
    return text.translate(_PLAIN)


def as_number(plain: str) -> int | None:
    if found := _NUMBER.fullmatch(plain):
        return -int(found["digits"]) if found["minus"] else int(found["digits"])
    return _CIRCLED.index(plain) + 1 if plain in _CIRCLED else None


def holds_play(text: str) -> bool:
    """Whether free text has cards or scores in it, and not merely a date or a time."""
    words = _VALUE.findall(re.sub(r"[;|:=()]", " ", plain_form(text[:1000])))
    cards = [card for _, _, card in scan_cards(" ".join(words)) if card]
    numbers = list(map(as_number, words))
    threes = zip(numbers, numbers[1:], numbers[2:], strict=False)
    in_a_row = any(all(each is not None and each < 1000 for each in run) for run in threes)
    return len(cards) > 1 or in_a_row or any(each < 0 for each in numbers if each)
