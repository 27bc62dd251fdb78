"""Finds a small pile of cards that two readings score differently, and play that yields it."""

import random
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from ..._old import (
    CARDS,
    NO_CARDS,
    Card,
    CardSet,
    Reading,
    Suit,
    card_set,
    kernel,
    mask_of,
    points_under,
)
from ...simulation import _SharedPlay as SharedPlay
from .search import lopsided_cards, with_built_ins

_SAMPLE = 200  # piles for each number of tricks and of bombs
_ORDER_TRIES = 1000


class Sweep(NamedTuple):
    """A position played out, in which seat 0 leads and takes every trick."""

    table: SharedPlay
    line: list[Card]
    broken: bool


class PileSearch:
    """One search, of piles of up to `tricks` tricks. `tried` and `largest` say how far it went."""

    def __init__(self, a: Reading, b: Reading, tricks: int) -> None:
        self.pair, self.tricks = (a, b), tricks
        self.players = a.rules.players
        self.rng = random.Random(0)
        self.tried = self.largest = 0

    def run(self) -> Sweep | None:
        # The other seats of a sweep take nothing, so any sweep shows a difference in that.
        differ_on_nothing = self._differ(NO_CARDS)
        for pile in self._piles():
            if differ_on_nothing or self._differ(pile):
                # The rules alone will do, for functions that leave no play a record could hold.
                alone = [Reading(self.pair[0].rules)]
                return self._sweep(pile, with_built_ins(*self.pair)) or self._sweep(pile, alone)
        return None

    def _differ(self, pile: CardSet) -> bool:
        self.tried += 1
        return points_under(self.pair[0], pile) != points_under(self.pair[1], pile)

    def _piles(self) -> Iterator[CardSet]:
        for tricks in range(1, self.tricks + 1):
            self.largest = size = tricks * self.players
            if tricks == 1:
                yield from map(CardSet, combinations(CARDS, size))
            else:
                yield from map(card_set, dict.fromkeys(self._sample(size)))

    def _sample(self, size: int) -> Iterator[int]:
        for bombs in range(kernel.BOMBS.bit_count() + 1):
            if 0 <= size - bombs <= kernel.SAFE.bit_count():
                for _ in range(_SAMPLE):
                    safe = lopsided_cards(size - bombs, kernel.SAFE, self.rng)
                    yield safe | lopsided_cards(bombs, kernel.BOMBS, self.rng)

    def _sweep(self, pile: CardSet, readings: Sequence[Reading]) -> Sweep | None:
        """Tricks of one suit go first, highest card first. The few cards left are shuffled."""
        plain: list[Card] = []
        rest: list[Card] = []
        for suit in Suit:
            cards = sorted((card for card in pile if card.suit is suit), reverse=True)
            whole = len(cards) - len(cards) % self.players
            plain += cards[:whole]
            rest += cards[whole:]
        for _ in range(_ORDER_TRIES):
            line = plain + self.rng.sample(rest, len(rest))
            for broken in False, True:
                table = SharedPlay(readings, broken=broken)
                if _sweeps(table, line):
                    return Sweep(table, line, broken)
        return None


def _sweeps(table: SharedPlay, line: list[Card]) -> bool:
    """Plays the line, and says whether all the table's readings let seat 0 take it whole."""
    for turn, card in enumerate(line):
        hand = mask_of(line[turn :: table.players])
        if not (all(card._bit & allowed for allowed in table.allowed(hand)) and table.play(card)):
            return False
    return table.taken[0] == mask_of(line)
