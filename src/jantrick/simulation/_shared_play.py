"""One line of play, followed under several readings at once."""

from collections.abc import Iterable

from .. import Card
from .._reading import Reading, Table, points_under
from .._support import card_set


class SharedPlay:
    """A `Table` for each reading. While they agree, the first one speaks for all."""

    def __init__(self, readings: Iterable[Reading], *, broken: bool = False) -> None:
        self.tables = [Table(reading, broken=broken) for reading in readings]
        self.players = self.tables[0].options.players

    @property
    def seat(self) -> int:
        return self.tables[0].seat

    @property
    def trick(self) -> tuple[Card, ...]:
        return self.tables[0].trick

    @property
    def taken(self) -> tuple[int, ...]:
        return self.tables[0].taken

    def broken(self) -> list[bool]:
        return [table.broken for table in self.tables]

    def allowed(self, hand: int) -> list[int]:
        """The mask of the cards that each reading allows the seat to act."""
        return [table.allowed(hand) for table in self.tables]

    def play(self, card: Card) -> bool:
        """Adds the card, legal or not. False if the readings then disagree on who won."""
        for table in self.tables:
            table.play(card)
        return len({table.seat for table in self.tables}) == 1

    def scores(self, reading: Reading) -> tuple[int, ...]:
        """Each seat's points for what it has taken, if the deal ends here."""
        return tuple(points_under(reading, card_set(pile)) for pile in self.taken)
