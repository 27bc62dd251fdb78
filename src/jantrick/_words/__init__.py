"""The core's sentences and how they are said; and users' own text, made safe to show."""

from .catalogue import Catalogue
from .language import (
    InvalidValue,
    JantrickError,
    Language,
    as_language,
    say,
    voice_of,
    worded,
)
from .typed import ECHO_LIMIT, WORD, echo, fold, one_line, printable
from .voice import LANGUAGES, Phrase

__all__ = [
    "ECHO_LIMIT", "LANGUAGES", "WORD", "Catalogue", "InvalidValue", "JantrickError", "Language",
    "Phrase", "as_language", "echo", "fold", "one_line", "printable", "say", "voice_of", "worded",
]  # fmt: skip
