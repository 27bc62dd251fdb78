"""The error of both readers."""

from collections.abc import Sequence

from .._engine import State
from .._rules import Refusal
from .._words import JantrickError, Language, say, voice_of


class FormatError(JantrickError):
    """Stored text or data that can't be read. Its message gives the place and the cause.

    Attributes:
        line: The line of the fault, from 1, in a record or in text that isn't JSON. In a
            spreadsheet, its row.
        column: Its column, from 1, counted in characters as typed, or in a spreadsheet's cells.
        path: Where the fault is within JSON, such as `$.moves[3].card`.
        refusal: Why the rules refused a stored move, if they did.
        state: For a record, the last good state, if there was one.
    """

    _head: str | None = None  # of a spreadsheet's column, as the message shows it

    def __init__(
        self,
        message: str,
        *,
        line: int | None = None,
        column: int | None = None,
        path: str | None = None,
        refusal: Refusal | None = None,
        state: State | None = None,
    ) -> None:
        super().__init__(message)
        self.line = line
        self.column = column
        self.path = path
        self.refusal = refusal
        self.state = state

    def message(self, lang: str | Language = "en", *, names: Sequence[str] | None = None) -> str:
        """The place and the cause. A record's faults are told in Japanese (`"ja"`) too."""
        cause = self._translations.get(voice_of(lang).tag) or self.args[0]
        if self._head is not None:
            return say(lang, "error.at/sheet", row=self.line, head=self._head, cause=cause)
        if self.line is not None:
            return say(lang, "error.at", line=self.line, column=self.column, cause=cause)
        return f"{self.path}: {cause}" if self.path else str(cause)

    def __str__(self) -> str:
        return self.message()
