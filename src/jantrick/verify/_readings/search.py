"""Finds a small position in which a user's own `legal` parts from another reading.

Such a function may count the cards in a hand, so a situation that no deal reaches shows nothing.
Situations are asked about smallest first, and one counts only once a whole deal is played up to it.
"""

from collections.abc import Iterable, Iterator
from itertools import combinations, cycle, islice, permutations, product
from math import comb, perm
from random import Random

from ... import Card
from ..._reading import Reading
from ..._support import CARDS, bit_of, cards_in, kernel, mask_of
from .chance import lopsided_cards
from .situations import Found, Situation
from .tables import Tables, with_built_ins

# Per size of hand and count of cards played: up to this many situations are all asked about, and
# otherwise a sample is, which is larger for the hands that make the best examples.
_ALL_UP_TO = 25_000
_SMALL_SAMPLE, _SAMPLE = 3000, 500
_DEALS = 2000  # that are tried, to reach one of those that tell the readings apart


class Search:
    """One search. `tried` and `largest` say how far it went."""

    def __init__(self, a: Reading, b: Reading) -> None:
        self.pair = a, b
        self.players = a.rules.players
        self.full_hand = len(CARDS) // self.players
        self.rng = Random(0)
        self.tried = self.largest = 0

    def run(self) -> Found | None:
        a, b = (each.rules for each in self.pair)
        # A position can start broken, so a first trick shows all, unless it breaks for only one.
        tricks = 1 if a.break_on == b.break_on else 2
        for size in range(1, self.full_hand + 1):
            self.largest = size
            starts = (False, True) if size < self.full_hand else (False,)
            for played, broken in product(range(min(tricks, size) * self.players), starts):
                questions = self._questions(played, size - played // self.players)
                if found := self._reached(Situation(broken, *each) for each in questions):
                    return self._shrunk(found)
        return None

    def _questions(self, played: int, held: int) -> Iterator[tuple[tuple[Card, ...], int]]:
        if perm(len(CARDS), played) * comb(len(CARDS) - played, held) <= _ALL_UP_TO:
            for line in permutations(CARDS, played):
                for hand in combinations([card for card in CARDS if card not in line], held):
                    yield line, mask_of(hand)
            return
        for _ in range(_SMALL_SAMPLE if held <= 3 else _SAMPLE):
            line = tuple(self.rng.sample(CARDS, played))
            yield line, lopsided_cards(held, ~mask_of(line), self.rng)

    def _reached(self, situations: Iterable[Situation]) -> Found | None:
        """One of these that tells the readings apart, and that a deal is found to reach."""
        asked = list(situations)
        self.tried += len(asked)
        telling = [each for each in asked if each.tells_apart(self.pair)]
        for situation in islice(cycle(telling), _DEALS):
            if hands := self._play_up_to(situation):
                return Found(situation, hands)
        return None

    def _shrunk(self, found: Found) -> Found:
        """Drops cards that don't matter, where a sample missed the smaller case."""
        hand = found.situation.hand
        if hand.bit_count() <= 2:
            return found
        fewer = [found.situation._replace(hand=hand ^ bit_of(card)) for card in cards_in(hand)]
        smaller = self._reached(fewer)
        return self._shrunk(smaller) if smaller else found

    def _play_up_to(self, situation: Situation) -> list[int] | None:
        """Tries one deal, played at random. Gives the hands at the position, if it gets there."""
        kept = situation.known_cards(self.pair[0])
        earlier_tricks = self.full_hand - max(map(int.bit_count, kept))
        hands = self._dealt_around(kept)
        tables = Tables(self.pair, self.rng.randrange(self.players) if earlier_tricks else 0)
        spare = kernel.DECK & ~sum(kept)
        if not situation.broken and not all(table.broken for table in tables):
            spare &= kernel.SAFE
        if any((hand & spare).bit_count() < earlier_tricks for hand in hands):
            return None
        for _ in range(earlier_tricks * self.players):
            under_a, under_b = tables.allowed(hands[tables.seat])
            if not (choices := cards_in(under_a & under_b & spare)):
                return None
            card = self.rng.choice(choices)
            hands[tables.seat] ^= bit_of(card)
            tables.play(card)
        wanted = Tables(self.pair, broken=situation.broken)
        if [table.turn for table in tables] != [table.turn for table in wanted]:
            return None
        readings = with_built_ins(*self.pair)
        legal = all(situation.may_play(seat, hand, readings) for seat, hand in enumerate(hands))
        return hands if legal else None

    def _dealt_around(self, kept: list[int]) -> list[int]:
        """Full hands that hold those cards."""
        rest = cards_in(kernel.DECK & ~sum(kept))
        self.rng.shuffle(rest)
        deck = iter(rest)
        return [hand | mask_of(islice(deck, self.full_hand - hand.bit_count())) for hand in kept]
