"""Text that people typed: how it is compared, and how it is shown again without being obeyed."""

import re
import unicodedata
from functools import lru_cache

ECHO_LIMIT = 80
# Spaces of any width, even none, and commas of any script all separate words.
WORD = r"[^\s,，、､\u200b-\u200d\u2060\ufeff]+"
# Controls other than the newline, marks that reorder text, and the surrogates of stray bytes.
_UNPRINTABLE = (
    r"[\x00-\t\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]"
)


def fold(text: str) -> str:
    """Lower case and ordinary width. Full NFKC would go too far, and read R1² as R12."""
    if not text.isascii():
        text = unicodedata.normalize("NFC", "".join(map(_ordinary_width, text)))
    return text.lower()


@lru_cache(maxsize=1024)
def _ordinary_width(char: str) -> str:
    resized = unicodedata.decomposition(char).startswith(("<wide>", "<narrow>"))
    return unicodedata.normalize("NFKC", char) if resized else char


def echo(text: str) -> str:
    """A user's text made fit for a message: quoted, escaped and at most 80 characters."""
    quoted = repr(text[:ECHO_LIMIT])
    return quoted if len(quoted) <= ECHO_LIMIT else f"{quoted[: ECHO_LIMIT - 2]}…{quoted[0]}"


def printable(text: str) -> str:
    """The text with all that a terminal would obey written out, in escapes that JSON shares."""
    return re.sub(_UNPRINTABLE, lambda found: f"\\u{ord(found[0]):04x}", text)


def one_line(text: str) -> str:
    """As `printable`, for a name: it can't start a line that passes for one of ours."""
    return text if text.isprintable() else printable(text).replace("\n", "\\u000a")
