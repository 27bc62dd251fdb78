"""Where a fault of a record was typed, and the error that tells of it."""

from typing import Any

from attrs import frozen

from .. import FormatError, Refusal
from .._support import LANGUAGES, Catalogue, Phrase, echo

_WORDS = Catalogue("jantrick._records")
phrase, say = _WORDS.phrase, _WORDS.say
# The faults that have other words when the players have names, and in a spreadsheet.
_NAMED = {"hand-missing", "leader", "later-card", "not-held", "score"}
_IN_A_SHEET = {"twice", "score"}


@frozen
class Word:
    """A piece of a record as typed, and where it stands in the text and in the match."""

    typed: str
    line: int
    column: int
    head: str | None = None  # in a spreadsheet, of its column
    deal: int | None = None
    trick: int | None = None
    names: tuple[str, ...] | None = None

    @property
    def end(self) -> int:
        """The offset in its line just past it."""
        return self.column - 1 + len(self.typed)

    def fault(self, kind: str, refusal: Refusal | None = None, **facts: Any) -> FormatError:
        """The error to raise, in the words of the sentence "record.KIND"."""
        if self.head is not None and kind in _IN_A_SHEET:
            kind += "/sheet"
        elif self.names and kind in _NAMED:
            kind += "/named"
        causes = {}
        for lang in LANGUAGES:
            if refusal:
                facts |= {"why": refusal.message(lang, names=self.names), "clause": refusal.clause}
            cause = phrase(f"record.{kind}", typed=echo(self.typed), **facts)
            if self.deal:
                cause = phrase("record.within", place=place(self.deal, self.trick), cause=cause)
            causes[lang] = cause.text(lang, self.names)
        error = FormatError(causes["en"], line=self.line, column=self.column, refusal=refusal)
        error._translations = causes
        if self.head is not None:
            error._head = echo(self.head) if self.head else str(self.column)
        return error


START = Word("", 1, 1)  # where a fault of the whole text is reported


def place(deal: int, trick: int | None) -> Phrase:
    return phrase("record.trick" if trick else "record.deal", deal=deal, trick=trick)


def spellings(kind: str, names: str) -> dict[str, str]:
    """Each word that may be typed for one of these heads or keys, with the one that it means."""
    typed = {name: map(phrase(f"record.{kind}.{name}").text, LANGUAGES) for name in names.split()}
    return {word: name for name, texts in typed.items() for word in " ".join(texts).split()}
