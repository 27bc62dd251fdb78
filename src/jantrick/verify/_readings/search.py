"""Finds a small position in which two readings allow different cards.

A *situation* is the cards played so far and the hand of the seat to act. Situations are tried
smallest first, and the other hands are filled in only for one that the readings answer differently.

The built-in readings see no more of a card than its *kind*: its suit, and whether it is a bomb. So
trying every kind in every place is exact. They need at most three cards a hand: two to choose
from, after at most one trick to set their breaks apart.
"""

import random
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, combinations_with_replacement, permutations, product
from math import comb, perm
from typing import NamedTuple

from ..._old import CARDS, KINDS, Card, Reading, indexes_in, kernel, mask_of
from ...simulation import _SharedPlay as SharedPlay

# For a user's `legal`, per size of hand and count of cards played: up to this many situations are
# all tried, and otherwise a sample is, which is larger for the hands that make the best examples.
_ALL_UP_TO = 25_000
_SMALL_SAMPLE, _SAMPLE = 3000, 500
_FILLING_TRIES = 100


class Situation(NamedTuple):
    broken: bool  # at the start of the position
    line: tuple[Card, ...]  # led by seat 0
    hand: int


class Search:
    """One search. `tried` and `largest` say how far it went."""

    def __init__(self, a: Reading, b: Reading) -> None:
        self.pair = a, b
        self.players = a.rules.players
        self.exact = a.legal is None and b.legal is None
        self.rng = random.Random(0)
        self.tried = self.largest = 0

    def run(self) -> tuple[Situation, list[int]] | None:
        """The first situation that tells the readings apart, and hands that lead up to it."""
        for situation in self._built_in() if self.exact else self._any():
            if hands := self._telling(situation):
                return self._shrunk(situation, hands)
        return None

    def _built_in(self) -> Iterator[Situation]:
        for size, played in product((2, 3), range(self.players + 1)):
            # No rule favours a suit, so the lead may as well be a rock.
            kinds = [KINDS[:2], *[KINDS] * self.players][:played]
            for line in _by_kind(product(*kinds), kernel.DECK):
                for hand in _hands_by_kind(size - played // self.players, ~mask_of(line)):
                    yield Situation(False, line, hand)

    def _any(self) -> Iterator[Situation]:
        a, b = (each.rules for each in self.pair)
        # A position can start broken, so a first trick shows all, unless it breaks for only one.
        tricks = 1 if a.break_on == b.break_on else 2
        for size in range(1, len(CARDS) // self.players + 1):
            self.largest = size
            for played, broken in product(range(min(tricks, size) * self.players), (False, True)):
                for line, hand in self._cards(played, size - played // self.players):
                    yield Situation(broken, line, hand)

    def _cards(self, played: int, held: int) -> Iterator[tuple[tuple[Card, ...], int]]:
        if perm(len(CARDS), played) * comb(len(CARDS) - played, held) <= _ALL_UP_TO:
            for line in permutations(CARDS, played):
                for hand in combinations([card for card in CARDS if card not in line], held):
                    yield line, mask_of(hand)
            return
        for _ in range(_SMALL_SAMPLE if held <= 3 else _SAMPLE):
            line = tuple(self.rng.sample(CARDS, played))
            yield line, lopsided_cards(held, ~mask_of(line), self.rng)

    def _telling(self, situation: Situation) -> list[int] | None:
        self.tried += 1
        under_a, under_b = table_at(self.pair, situation).allowed(situation.hand)
        return self._hands_for(situation) if under_a != under_b else None

    def _shrunk(self, situation: Situation, hands: list[int]) -> tuple[Situation, list[int]]:
        """Drops cards that don't matter, where a sample missed the smaller case."""
        if situation.hand.bit_count() > 2:
            for index in indexes_in(situation.hand):
                smaller = situation._replace(hand=situation.hand ^ 1 << index)
                if fewer := self._telling(smaller):
                    return self._shrunk(smaller, fewer)
        return situation, hands

    def _hands_for(self, situation: Situation) -> list[int] | None:
        """Starting hands from which the readings agree on all of the line, if some are found."""
        table = SharedPlay(with_built_ins(*self.pair), broken=situation.broken)
        turns: list[list[int]] = [[] for _ in range(self.players)]
        for turn, card in enumerate(situation.line):
            turns[table.seat].append(turn)
            if not table.play(card):
                return None
        size = situation.hand.bit_count() + len(turns[table.seat])
        pool, hands = ~mask_of(situation.line) & ~situation.hand, []
        for seat, own in enumerate(turns):
            tries = self._fillings(size - len(own), pool)
            for kept in [situation.hand] if seat == table.seat else tries:
                hand = kept | mask_of(situation.line[turn] for turn in own)
                if all(self._may_play(situation, turn, hand) for turn in own):
                    break
            else:
                return None
            hands.append(hand)
            pool &= ~hand
        return hands

    def _fillings(self, size: int, pool: int) -> Iterator[int]:
        at_random = (lopsided_cards(size, pool, self.rng) for _ in range(_FILLING_TRIES))
        return chain(_hands_by_kind(size, pool) if size <= 3 else (), at_random)

    def _may_play(self, situation: Situation, turn: int, dealt: int) -> bool:
        before = situation._replace(line=situation.line[:turn])
        allowed = table_at(with_built_ins(*self.pair), before).allowed(
            dealt & ~mask_of(before.line)
        )
        return allowed[0] == allowed[1] and all(situation.line[turn]._bit & it for it in allowed)


def with_built_ins(a: Reading, b: Reading) -> list[Reading]:
    """The two, and the rules beneath them: a line that all four take can be read as a record."""
    return [a, b, *(Reading(each.rules) for each in (a, b) if each.legal or each.judge)]


def lopsided_cards(size: int, pool: int, rng: random.Random) -> int:
    """Random cards that favour some kinds, as a fair hand is seldom void or all bombs."""
    favoured = sum(kind for kind in KINDS if rng.random() < 0.5)
    first, rest = indexes_in(pool & favoured), indexes_in(pool & kernel.DECK & ~favoured)
    chosen = rng.sample(first, min(size, len(first)))
    return sum(1 << index for index in chosen + rng.sample(rest, size - len(chosen)))


def table_at(readings: Sequence[Reading], situation: Situation) -> SharedPlay:
    table = SharedPlay(readings, broken=situation.broken)
    for card in situation.line:
        table.play(card)
    return table


def _by_kind(choices: Iterator[tuple[int, ...]], pool: int) -> Iterator[tuple[Card, ...]]:
    """For each choice of kinds, the lowest such cards of the pool, if it has enough."""
    for kinds in choices:
        left, cards = pool, []
        for kind in kinds:
            if found := left & kind:
                cards.append(CARDS[indexes_in(found)[0]])
                left ^= cards[-1]._bit
        if len(cards) == len(kinds):
            yield tuple(cards)


def _hands_by_kind(size: int, pool: int) -> Iterator[int]:
    return map(mask_of, _by_kind(combinations_with_replacement(KINDS, size), pool))
