"""A question about legal cards, and the exact search for one that built-in rules part on.

The built-in rules see no more of a card than its *kind*: its suit, and whether it is a bomb. So
trying every kind in every place is exact. They need at most three cards a hand: two to choose
from, after at most one trick to set their breaks apart. They don't count the cards in a hand
either, so a position with the rest of the deck left out stands for the same turn of a full deal.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, product
from typing import NamedTuple

from ... import Card
from ..._reading import Reading
from ..._support import KINDS, bit_of, cards_in, kernel, mask_of
from .tables import Tables


class Situation(NamedTuple):
    """The cards played so far in a position, and the hand of the seat to play."""

    broken: bool  # at the start of the position
    line: tuple[Card, ...]  # led by seat 0
    hand: int

    def tables(self, readings: Sequence[Reading]) -> Tables:
        tables = Tables(readings, broken=self.broken)
        for card in self.line:
            tables.play(card)
        return tables

    def tells_apart(self, pair: Sequence[Reading]) -> bool:
        under_a, under_b = self.tables(pair).allowed(self.hand)
        return under_a != under_b

    def known_cards(self, reading: Reading) -> list[int]:
        """The cards that each seat is seen to start the position with."""
        tables, known = Tables([reading]), [0] * reading.rules.players
        for card in self.line:
            known[tables.seat] |= bit_of(card)
            tables.play(card)
        known[tables.seat] |= self.hand
        return known

    def may_play(self, seat: int, hand: int, readings: Sequence[Reading]) -> bool:
        """Whether all the readings let that seat play its part of the line from that hand."""
        tables = Tables(readings, broken=self.broken)
        for card in self.line:
            if tables.seat == seat and not tables.all_allow(card, hand):
                return False
            if not tables.play(card):
                return False
            hand &= ~bit_of(card)
        return True


class Found(NamedTuple):
    situation: Situation
    hands: list[int]  # at the start of the position


def built_in_search(readings: Sequence[Reading]) -> Found | None:
    """The smallest position that all reach, and in which the first two allow different cards."""
    pair, players = readings[:2], readings[0].rules.players
    for size, played in product((2, 3), range(players + 1)):
        # No rule favours a suit, so the lead may as well be a rock.
        kinds = [KINDS[:2], *[KINDS] * players][:played]
        for line in _by_kind(product(*kinds), kernel.DECK):
            for hand in _hands_by_kind(size - played // players, ~mask_of(line)):
                situation = Situation(False, line, hand)
                if situation.tells_apart(pair) and (hands := _filled(situation, size, readings)):
                    return Found(situation, hands)
    return None


def _filled(situation: Situation, size: int, readings: Sequence[Reading]) -> list[int] | None:
    """Hands of that size from which the line may be played, if there are any."""
    hands = situation.known_cards(readings[0])
    for seat, known in enumerate(hands):
        for more in _hands_by_kind(size - known.bit_count(), ~sum(hands)):
            if situation.may_play(seat, known | more, readings):
                hands[seat] |= more
                break
        else:
            return None
    return hands


def _by_kind(choices: Iterator[tuple[int, ...]], pool: int) -> Iterator[tuple[Card, ...]]:
    """For each choice of kinds, the lowest such cards of the pool, if it has enough."""
    for kinds in choices:
        left, cards = pool, []
        for kind in kinds:
            if found := left & kind:
                cards.append(cards_in(found)[0])
                left ^= bit_of(cards[-1])
        if len(cards) == len(kinds):
            yield tuple(cards)


def _hands_by_kind(size: int, pool: int) -> Iterator[int]:
    return map(mask_of, _by_kind(combinations_with_replacement(KINDS, size), pool))
