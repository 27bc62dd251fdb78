"""From a saved file to its lines and their words, however it was encoded and typed."""

import re
from collections.abc import Iterator

from attrs import frozen

from ..._old import Card, scan_cards, wrong_type
from ..limits import is_too_long
from .faults import START, Word

_LEGACY_ENCODINGS = "cp932", "cp1252"  # Windows's supersets of Shift-JIS and Latin-1
_WIDE_ENCODINGS = "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"
_SEPARATORS = ",，、､\u200b\u200c\u200d\u2060\ufeff"
_DASHES = "−‐‑‒–—―﹣"
# One character for one, so that a column of the plain line is a column of the typed one.
_PLAIN = {
    **{code: chr(code).lower() for code in range(0x41, 0x5B)},
    **{code: chr(code - 0xFEE0).lower() for code in range(0xFF01, 0xFF5F)},  # full width
    **dict.fromkeys(map(ord, _SEPARATORS), " "),
    **dict.fromkeys(map(ord, _DASHES), "-"),
    **dict.fromkeys(map(ord, "﹢➕"), "+"),
    ord("➖"): "-",
}
_COMMENT = re.compile("[#＃].*")
_HEADER = re.compile("[jｊ][aａ][nｎ][tｔ][rｒ][iｉ][cｃ][kｋ]", re.IGNORECASE)
_FOREIGN_LINE = re.compile(rf"[^\s -~！-～{_SEPARATORS}{_DASHES}グチョキパーぐちょきぱｸﾁｮｷﾊｰﾞﾟ].*")
_KEY = re.compile(
    r"\s*+(?P<key>(?:break|void|first)[\s_-]*+[a-z]*|[^\s\d:=]+|\S+)"
    r"(?:\s*+[^\s:=]*+\s*+(?P<colon>[:=]))?"
)

# A Japanese keyboard types the long-vowel mark on the minus key.
_NUMBER = re.compile(r"(?:(?P<minus>[-ーｰ])|\+)?0*(?P<digits>[0-9]{1,9})")
_CIRCLED = list("①②③④⑤⑥⑦⑧⑨⑩⑪⑫")


def decode(data: str | bytes) -> str:
    """The text of notes or a spreadsheet, in whichever of a few encodings looks most like one.

    A general detector won't do: chardet and charset-normalizer each misread Shift-JIS records
    that this opens.
    """
    if not isinstance(data, str | bytes | bytearray):
        raise wrong_type("a record", "a str or bytes, such as path.read_bytes()", data)
    if is_too_long(data):
        raise START.fault("too-long")
    if isinstance(data, str):
        return data
    encodings = ["utf-8"]
    if data.decode(errors="ignore").encode() != data:
        encodings += _LEGACY_ENCODINGS
    if 0 in data:
        encodings += _WIDE_ENCODINGS
    return min((data.decode(each, "replace") for each in encodings), key=_strangeness)


def _strangeness(text: str) -> tuple[bool, int, int]:
    """How unlike a record a decoding is. Comments don't count, so no byte in one can matter."""
    body = _COMMENT.sub("", "\n".join(text.splitlines()))
    return not _HEADER.search(body), len(_FOREIGN_LINE.findall(body)), body.count("\ufffd")


@frozen
class Line:
    """A line that isn't blank, without its comment."""

    number: int
    typed: str
    plain: str  # lower case and ordinary width, with spaces for the colon and the commas
    key: str  # its first word, with no hyphen or underscore
    start: int  # where the key starts
    rest: int  # where it ends
    colon: int  # where the colon was, or -1

    def word(self, start: int, end: int) -> Word:
        return Word(self.typed[start:end], self.number, start + 1)

    def whole(self, start: int | None = None) -> Word:
        """From the key, or from `start`, to the end of the line."""
        return self.word(self.start if start is None else start, len(self.plain))

    @property
    def value(self) -> str:
        """All that follows the key, in its plain form."""
        return self.plain[self.rest :].strip()

    def values(self) -> Iterator[tuple[Word, str]]:
        """Each word after the key, with its plain form."""
        for found in re.compile(r"\S+").finditer(self.plain, self.rest):
            yield self.word(*found.span()), found[0]

    def cards(self, start: int) -> Iterator[tuple[Word, Card]]:
        for offset, spelt, card in scan_cards(self.plain[start:]):
            word = self.word(start + offset, start + offset + len(spelt))
            if card is None:
                raise word.fault("not-a-card")
            yield word, card


def lines_of(text: str) -> Iterator[Line]:
    rows = text.removeprefix("\ufeff").splitlines()
    plain_rows = plain_form(_COMMENT.sub("", "\n".join(rows))).split("\n")
    for index, plain in enumerate(plain_rows):
        if found := _KEY.match(plain):
            if (colon := found.start("colon")) != -1:
                plain = f"{plain[:colon]} {plain[colon + 1 :]}"
            key = squeezed(found["key"])
            yield Line(index + 1, rows[index], plain.rstrip(), key, *found.span("key"), colon)


def squeezed(name: str) -> str:
    """A name without its gaps, so that `last-resort`, `last_resort` and `last resort` agree."""
    return re.sub(r"[\s_-]+", "", name)


def plain_form(text: str) -> str:
    return text.translate(_PLAIN)


def as_number(plain: str) -> int | None:
    if found := _NUMBER.fullmatch(plain):
        return -int(found["digits"]) if found["minus"] else int(found["digits"])
    return None


def as_amount(plain: str) -> int | None:
    """A number, which may be written the Japanese way: 3人, 4点, ▲12 for −12, or ①."""
    if plain in _CIRCLED:
        return _CIRCLED.index(plain) + 1
    return as_number(re.sub("^[▲△]", "-", re.sub("[人点]$", "", plain)))
