"""Builds a position to order, and checks that some deal leads to it.

A position is ordered as groups of cards: a group for each card played, from which that card is
taken, and groups for the hand, which holds some of each and nothing else.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, reduce
from itertools import chain, combinations
from operator import or_
from random import Random

from attrs import frozen

from .. import Card, Rules, Suit
from .._reading import Table
from .._support import CARDS, bit_of, kernel, mask_of

Group = tuple[Card, ...]
Script = Sequence[Sequence[Group]]  # the finished tricks, then the one under way

BOMBS = tuple(card for card in CARDS if card.is_bomb)
SAFE = tuple(card for card in CARDS if not card.is_bomb)
_TRIES = 4  # for each length of the deal so far


@frozen
class Decision:
    """What the seat to play knows."""

    players: int
    hand: Group
    tricks: tuple[Group, ...]
    trick: Group

    def broken(self, rules: Rules) -> bool:
        table = Table(rules)
        for card in chain(*self.tricks, self.trick):
            table.play(card)
        return table.broken


@cache
def of_suits(suits: tuple[Suit, ...], cards: Group) -> Group:
    return tuple(card for card in cards if card.suit in suits)


def build(script: Script, shape: Sequence[Group], rules: Rules, rng: Random) -> Decision | None:
    """A reachable position, as early in a deal as one is found. Some orders have none.

    Quiet tricks, of safe cards in one suit, go before the script to use up cards: a hand of
    nothing but bombs, say, can't be dealt to three seats. If they run out, tricks with bombs go
    after the script's finished ones.
    """
    full = len(CARDS) // rules.players - len(script) + 1
    largest = min(full, len({card for group in shape for card in group}))
    sizes = range(largest, len(shape) - 1, -1)
    return next(filter(None, (build_sized(script, shape, n, rules, rng) for n in sizes)), None)


def build_sized(
    script: Script, shape: Sequence[Group], size: int, rules: Rules, rng: Random
) -> Decision | None:
    """As `build`, with a hand of that size."""
    for attempt in range(_TRIES):
        with suppress(_OutOfCards):
            position = _draw(script, shape, size, rules.players, rng, few_bombs=attempt > 0)
            if is_reachable(position, rules):
                return position
    return None


class _OutOfCards(Exception):
    pass


def _draw(
    script: Script, shape: Sequence[Group], size: int, players: int, rng: Random, few_bombs: bool
) -> Decision:
    left = set(CARDS)

    def take(group: Sequence[Card], count: int = 1) -> list[Card]:
        choices = [card for card in group if card in left]
        if len(choices) < count:
            raise _OutOfCards
        taken = rng.sample(choices, count)
        left.difference_update(taken)
        return taken

    def longest_suit(cards: Group) -> list[Card]:
        return max(([c for c in of_suits((suit,), cards) if c in left] for suit in Suit), key=len)

    *tricks, trick = [tuple(take(group)[0] for group in groups) for groups in script]
    hand = [take(group)[0] for group in shape]
    spare = [card for card in dict.fromkeys(chain(*shape)) if card in left]
    if few_bombs:  # which leaves them for a seat that has to hold nothing else
        safe = [card for card in spare if not card.is_bomb]
        hand += take(safe, min(len(safe), size - len(hand)))
    hand += take(spare, size - len(hand))
    while len(tricks) < len(CARDS) // players - size:
        if len(quiet := longest_suit(SAFE)) >= players or len(script) == 1:
            tricks.insert(0, tuple(take(quiet, players)))
        else:
            tricks.append(tuple(take(longest_suit(CARDS), players)))
    return Decision(players, tuple(sorted(hand)), tuple(tricks), trick)


@cache
def _ruled_out(options: kernel.Options, card: int, led: int, stage: int) -> int:
    """The cards that a seat can't have held when it played this one."""
    others = map(bit_of, CARDS)
    return sum(o for o in others if not card & kernel.legal_cards(options, card | o, led, stage))


def is_reachable(position: Decision, rules: Rules) -> bool:
    """Whether the unseen cards can be shared out so that every play so far was legal."""
    table, hand = Table(rules), mask_of(position.hand)
    unseen = kernel.DECK & ~hand
    barred, room = [0] * rules.players, [len(CARDS) // rules.players] * rules.players
    for card in chain(*position.tricks, position.trick):
        bit, led = bit_of(card), kernel.suit_of(mask_of(table.trick[:1]))
        if bit & barred[table.seat]:
            return False
        barred[table.seat] |= _ruled_out(table.options, bit, led, table.stage)
        room[table.seat] -= 1
        unseen &= ~bit
        table.play(card)
    others = [seat for seat in range(rules.players) if seat != table.seat]
    # Hall's condition: each set of seats may hold at least as many cards as it has room for.
    return not barred[table.seat] & hand and all(
        reduce(or_, [unseen & ~barred[seat] for seat in seats]).bit_count()
        >= sum(room[seat] for seat in seats)
        for count in range(1, rules.players)
        for seats in combinations(others, count)
    )
