"""Where a fault of a record was typed, and the error that tells of it."""

from typing import Any

from attrs import frozen

from ..._old import LANGUAGES, Phrase, Refusal, echo, say
from ..errors import FormatError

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
            cause = Phrase(f"record.{kind}", typed=echo(self.typed), **facts).text(lang, self.names)
            if self.deal:
                cause = say(lang, "record.within", place=place(self.deal, self.trick), cause=cause)
            causes[lang] = cause
        error = FormatError(causes["en"], line=self.line, column=self.column, refusal=refusal)
        error._translations = causes
        if self.head is not None:
            error._head = echo(self.head) if self.head else str(self.column)
        return error


START = Word("", 1, 1)  # where a fault of the whole text is reported


def place(deal: int, trick: int | None) -> Phrase:
    return Phrase("record.trick" if trick else "record.deal", deal=deal, trick=trick)


def seat_order_fault(fault: FormatError) -> FormatError:
    """What to raise in place of a fault that goes away when the tricks are read by seat."""
    error = Word("", fault.line or 1, fault.column or 1).fault("seat-order", fault.refusal)
    error.state = fault.state
    return error
