"""The error of both readers."""

from .._engine.errors import JantrickError
from .._engine.refusals import Refusal
from .._engine.states import State


class FormatError(JantrickError):
    """Stored text or data that can't be read. Its message gives the place and the cause.

    Attributes:
        line: The line of the fault, from 1, in a record or in text that isn't JSON.
        column: Its column, from 1, counted in characters as typed.
        path: Where the fault is within JSON, such as `$.moves[3].card`.
        refusal: Why the rules refused a stored move, if they did.
        state: For a record, the last good state, if there was one.
    """

    __module__ = "jantrick"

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

    def __str__(self) -> str:
        if self.line is not None:
            return f"line {self.line}, column {self.column}: {self.args[0]}"
        return f"{self.path}: {self.args[0]}" if self.path else str(self.args[0])
