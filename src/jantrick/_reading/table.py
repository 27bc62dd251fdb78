"""One deal's play, for the loops that needn't be fast."""

from .. import Card, Rules
from .._support import bit_of, card_set, kernel, mask_of, options_of
from .reading import Reading, as_reading, legal_under, points_under, winner_under


class Table:
    """The trick under way and the cards taken, under one reading. It changes in place.

    A `State` can't do this job, as it needs every hand and takes only what `Rules` allow.
    """

    def __init__(self, reading: Rules | Reading, leader: int = 0, *, broken: bool = False) -> None:
        self.reading = as_reading(reading)
        self.options = options_of(self.reading.rules)
        self.turn = kernel.first_turn(self.options, leader, broken)
        self.leader = leader
        self.trick: tuple[Card, ...] = ()
        self.taken = (0,) * self.options.players  # each seat's pile, as a mask

    @property
    def seat(self) -> int:
        """The seat to play. After a trick, that is its winner."""
        return self.turn[0]

    @property
    def stage(self) -> int:
        return self.turn[1]

    @property
    def broken(self) -> bool:
        return self.stage == kernel.BROKEN

    def allowed(self, hand: int) -> int:
        """The cards of the hand that the seat to play may play, as masks."""
        if self.reading.legal is None:
            return kernel.playable(self.options, self.turn, hand)
        return mask_of(legal_under(self.reading, card_set(hand), self.trick, self.broken))

    def play(self, card: Card) -> tuple[Card, ...]:
        """Adds the card, legal or not. Gives the trick if the card ends it, and otherwise `()`."""
        self.trick += (card,)
        self.turn, won = kernel.step(self.options, self.turn, bit_of(card))
        if not won:
            return ()
        if self.reading.judge is not None:
            place = winner_under(self.reading, self.trick)
            winner = kernel.seat_after(self.options, self.leader, place)
            self.turn = kernel.first_turn(self.options, winner, self.broken)
        self.leader, ended, self.trick = self.seat, self.trick, ()
        self.taken = tuple(
            pile | won if seat == self.leader else pile for seat, pile in enumerate(self.taken)
        )
        return ended

    def scores(self) -> tuple[int, ...]:
        """Each seat's points for what it has taken, if the deal ends here."""
        return tuple(points_under(self.reading, card_set(pile)) for pile in self.taken)
