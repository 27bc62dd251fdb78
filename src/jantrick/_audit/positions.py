"""Builds a position to order, and checks that some deal leads to it.

A position is ordered as groups of cards: a group for each card played, from which that card is
taken, and groups for the hand, which holds some of each and nothing else.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import chain, combinations
from random import Random

from attrs import frozen

from .. import _reference as reference
from .._reference import DECK, Cards, Rules

Group = tuple[str, ...]
Script = Sequence[Sequence[Group]]  # the finished tricks, then the one under way

BOMBS = tuple(filter(reference.is_bomb, DECK))
SAFE = tuple(card for card in DECK if card not in BOMBS)
_TRIES = 4  # for each length of the deal so far


@frozen
class Decision:
    """What the seat to play knows."""

    players: int
    hand: Group
    tricks: tuple[Group, ...]
    trick: Group

    def broken(self, rules: Rules) -> bool:
        return reference.is_broken(self.tricks, self.trick, rules)


@cache
def of_suits(suits: str, cards: Group) -> Group:
    return tuple(card for card in cards if reference.suit(card) in suits)


def build(script: Script, shape: Sequence[Group], rules: Rules, rng: Random) -> Decision | None:
    """A reachable position, as early in a deal as one is found. Some orders have none.

    Quiet tricks, of safe cards in one suit, go before the script to use up cards: a hand of
    nothing but bombs, say, can't be dealt to three seats. If they run out, tricks with bombs go
    after the script's finished ones.
    """
    full = len(DECK) // rules.players - len(script) + 1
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
    left = set(DECK)

    def take(group: Cards, count: int = 1) -> list[str]:
        choices = [card for card in group if card in left]
        if len(choices) < count:
            raise _OutOfCards
        taken = rng.sample(choices, count)
        left.difference_update(taken)
        return taken

    def longest_suit(cards: Group) -> list[str]:
        return max(([c for c in of_suits(suit, cards) if c in left] for suit in "RSP"), key=len)

    *tricks, trick = [tuple(take(group)[0] for group in groups) for groups in script]
    hand = [take(group)[0] for group in shape]
    spare = [card for card in dict.fromkeys(chain(*shape)) if card in left]
    if few_bombs:  # which leaves them for a seat that has to hold nothing else
        safe = [card for card in spare if card not in BOMBS]
        hand += take(safe, min(len(safe), size - len(hand)))
    hand += take(spare, size - len(hand))
    while len(tricks) < len(DECK) // players - size:
        if len(quiet := longest_suit(SAFE)) >= players or len(script) == 1:
            tricks.insert(0, tuple(take(quiet, players)))
        else:
            tricks.append(tuple(take(longest_suit(DECK), players)))
    return Decision(players, tuple(sorted(hand, key=DECK.index)), tuple(tricks), trick)


@cache
def _ruled_out(card: str, lead: str | None, broken: bool, rules: Rules) -> frozenset[str]:
    """The cards that a seat can't have held when it played this one."""
    trick = [lead] if lead else []
    return frozenset(
        other for other in DECK if reference.card_refusal(card, [card, other], trick, broken, rules)
    )


def is_reachable(position: Decision, rules: Rules) -> bool:
    """Whether the unseen cards can be shared out so that every play so far was legal."""
    players, leader, broken = position.players, 0, False
    unseen = set(DECK) - set(position.hand)
    barred: list[set[str]] = [set() for _ in range(players)]
    room = [len(DECK) // players] * players
    for trick in (*position.tricks, position.trick):
        for place, card in enumerate(trick):
            seat = (leader + place) % players
            if card in barred[seat]:
                return False
            free = broken or reference.is_broken([], trick[:place], rules)
            lead = f"{reference.suit(trick[0])}1" if place else None  # only its suit matters
            barred[seat] |= _ruled_out(card, lead, free, rules)
            room[seat] -= 1
            unseen.remove(card)
        if len(trick) == players:
            broken = broken or reference.has_break(trick, rules)
            leader = (leader + reference.judge(trick)[0]) % players
    asked = (leader + len(position.trick)) % players
    others = [seat for seat in range(players) if seat != asked]
    # Hall's condition: each set of seats may hold at least as many cards as it has room for.
    return barred[asked].isdisjoint(position.hand) and all(
        len(set().union(*[unseen - barred[seat] for seat in seats]))
        >= sum(room[seat] for seat in seats)
        for count in range(1, players)
        for seats in combinations(others, count)
    )
