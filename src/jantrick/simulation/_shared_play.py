"""One line of play, followed under several readings at once."""

from collections.abc import Iterable

from .._old import (
    Card,
    Reading,
    card_set,
    kernel,
    kernel_options,
    led_suit,
    legal_under,
    mask_of,
    points_under,
    winner_under,
)


class SharedPlay:
    """The trick under way, the cards taken, and each reading's break. It changes in place.

    A `State` can't do this job, as it takes only what a built-in reading allows.
    """

    def __init__(self, readings: Iterable[Reading], *, broken: bool = False, seat: int = 0) -> None:
        self.readings = [(each, *kernel_options(each.rules)) for each in readings]
        self.players = self.readings[0][0].rules.players
        self.stages = [kernel.BROKEN if broken else kernel.UNBROKEN] * len(self.readings)
        self.trick: tuple[Card, ...] = ()
        self.taken = [0] * self.players
        self.seat = seat

    def broken(self) -> list[bool]:
        return [stage == kernel.BROKEN for stage in self.stages]

    def allowed(self, hand: int) -> list[int]:
        """The mask of the cards that each reading allows the seat to act."""
        led = led_suit(self.trick)
        return [
            kernel.legal_cards(hand, led, stage == kernel.BROKEN, void_bomb)
            if reading.legal is None
            else legal_under(reading, card_set(hand), self.trick, stage == kernel.BROKEN)._mask
            for (reading, void_bomb, _, _), stage in zip(self.readings, self.stages, strict=True)
        ]

    def play(self, card: Card) -> bool:
        """Adds the card, legal or not. False if the readings then disagree on who won."""
        self.trick += (card,)
        led, ends_trick = led_suit(self.trick), len(self.trick) == self.players
        self.stages = [
            kernel.stage_after(stage, card._bit, led, ends_trick, void_breaks, immediate)
            for (_, _, void_breaks, immediate), stage in zip(
                self.readings, self.stages, strict=True
            )
        ]
        self.seat = (self.seat + 1) % self.players
        if not ends_trick:
            return True
        winners = {winner_under(reading, self.trick) for reading, *_ in self.readings}
        self.seat = (self.seat + min(winners)) % self.players
        self.taken[self.seat] |= mask_of(self.trick)
        self.trick = ()
        return len(winners) == 1

    def scores(self, reading: Reading) -> tuple[int, ...]:
        """Each seat's points for what it has taken, if the deal ends here."""
        return tuple(points_under(reading, card_set(pile)) for pile in self.taken)
