"""The errors that the engine raises."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .refusals import Refusal


class JantrickError(ValueError):
    """The base of every error that this library raises for a bad value."""

    __module__ = "jantrick"


class InvalidValue(JantrickError):
    """A value of the right type that can't be: a card held twice, a seat not at the table."""

    __module__ = "jantrick"


class IllegalMove(JantrickError):
    """A move that the rules refuse.

    Attributes:
        refusal: The clause that the move broke, and the cards that would have done.
    """

    __module__ = "jantrick"

    def __init__(self, refusal: "Refusal") -> None:
        super().__init__(refusal)
        self.refusal = refusal

    def __str__(self) -> str:
        return f"{self.refusal.message()} [{self.refusal.clause}]"
