"""Finds a small pile of cards that two readings score differently, and play that yields it."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random

from ... import Card, CardSet
from ..._reading import Reading, points_under, winner_under
from ..._support import CARDS, KINDS, card_set, cards_in, kernel, mask_of
from .chance import lopsided_cards
from .tables import Tables, with_built_ins

_SAMPLE = 200  # piles for each number of tricks and of bombs
_ORDER_TRIES, _PILE_TRIES = 1000, 20


class PileSearch:
    """One search, of piles of up to `tricks` tricks. `tried` and `largest` say how far it went."""

    def __init__(self, a: Reading, b: Reading, tricks: int) -> None:
        self.pair, self.tricks = (a, b), tricks
        self.players = a.rules.players
        # The built-in points count only safe cards and bombs, so one pile of each mix shows all.
        self.exact = a.score is None and b.score is None
        self.rng = Random(0)
        self.tried = self.largest = 0

    def run(self) -> list[Card] | None:
        """The cards of a position played out, in which seat 0 leads and takes every trick."""
        # The other seats take nothing, so any such line shows a difference in that.
        differ_on_nothing = self._differ(CardSet())
        telling = (pile for pile in self._piles() if differ_on_nothing or self._differ(pile))
        strictest = with_built_ins(*self.pair)
        if len(strictest) == len(self.pair):
            return next(filter(None, (self._sweep(pile, self.pair) for pile in telling)), None)
        # A user's `legal` or `judge` may let no seat take every trick, so this search gives up.
        for pile in islice(telling, _PILE_TRIES):
            if line := self._sweep(pile, strictest) or self._sweep(pile, self.pair):
                return line
            self.exact = False
        return None

    def _differ(self, pile: CardSet) -> bool:
        self.tried += 1
        return points_under(self.pair[0], pile) != points_under(self.pair[1], pile)

    def _piles(self) -> Iterator[CardSet]:
        for tricks in range(1, self.tricks + 1):
            self.largest = size = tricks * self.players
            if tricks == 1 and not self.exact:
                yield from map(CardSet, combinations(CARDS, size))
            else:
                yield from map(card_set, dict.fromkeys(self._each_mix(size)))

    def _each_mix(self, size: int) -> Iterator[int]:
        all_safe, all_bombs = cards_in(kernel.SAFE), cards_in(kernel.BOMBS)
        for bombs in range(max(size - len(all_safe), 0), min(size, len(all_bombs)) + 1):
            yield mask_of(all_safe[: size - bombs] + all_bombs[:bombs])
            for _ in range(0 if self.exact else _SAMPLE):
                safe = lopsided_cards(size - bombs, kernel.SAFE, self.rng)
                yield safe | lopsided_cards(bombs, kernel.BOMBS, self.rng)

    def _sweep(self, pile: CardSet, readings: Sequence[Reading]) -> list[Card] | None:
        """Whole tricks of one suit's safe cards go first. The cards left are shuffled."""
        plain: list[Card] = []
        for kind in KINDS:
            cards = cards_in(mask_of(pile) & kind & kernel.SAFE)
            plain += cards[: len(cards) - len(cards) % self.players]
        rest = list(pile - CardSet(plain))
        for _ in range(_ORDER_TRIES):
            line = self._led_by_winners(plain + self.rng.sample(rest, len(rest)))
            if self._sweeps(line, Tables(readings)):
                return line
        return None

    def _led_by_winners(self, cards: list[Card]) -> list[Card]:
        line: list[Card] = []
        for start in range(0, len(cards), self.players):
            trick = tuple(cards[start : start + self.players])
            place = winner_under(self.pair[0], trick)
            line += trick[place:] + trick[:place]
        return line

    def _sweeps(self, line: list[Card], tables: Tables) -> bool:
        """Plays the line, and says whether all the readings let seat 0 take it whole."""
        for turn, card in enumerate(line):
            hand = mask_of(line[turn :: self.players])
            if not (tables.all_allow(card, hand) and tables.play(card)):
                return False
        return tables[0].taken[0] == mask_of(line)
