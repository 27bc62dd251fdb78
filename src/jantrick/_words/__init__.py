"""Every sentence for players, a file per language; and users' own text, made safe to show."""

from .sentences import LANGUAGES, Phrase, say, translations
from .typed import ECHO_LIMIT, WORD, echo, fold, one_line, printable

__all__ = [
    "ECHO_LIMIT", "LANGUAGES", "WORD", "Phrase", "echo", "fold", "one_line", "printable", "say",
    "translations",
]  # fmt: skip
