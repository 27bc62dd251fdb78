"""One line of play, followed under several readings at once."""

from collections.abc import Iterable

from ... import Card
from ..._reading import Reading, Table
from ..._support import bit_of


class Tables(list[Table]):
    """A table for each reading. It changes in place."""

    def __init__(
        self, readings: Iterable[Reading], leader: int = 0, *, broken: bool = False
    ) -> None:
        super().__init__(Table(reading, leader, broken=broken) for reading in readings)

    @property
    def seat(self) -> int:
        return self[0].seat

    def allowed(self, hand: int) -> list[int]:
        """The mask of the cards that each reading allows the seat to play."""
        return [table.allowed(hand) for table in self]

    def all_allow(self, card: Card, hand: int) -> bool:
        return all(bit_of(card) & table.allowed(hand) for table in self)

    def play(self, card: Card) -> bool:
        """Adds the card, legal or not. False if the readings then disagree on who won."""
        for table in self:
            table.play(card)
        return all(table.seat == self.seat for table in self)


def with_built_ins(a: Reading, b: Reading) -> list[Reading]:
    """The two, and the rules beneath them: a line that all four take can be read as a record."""
    return [a, b, *(Reading(each.rules) for each in (a, b) if each.legal or each.judge)]
