"""Random deals and moves, drawn from Hypothesis or from a plain generator alike."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias, TypeVar

from .._engine import ChoosingLeader, Dealing, Passing, Playing, State, check, legal_moves, to_act
from .._rules import CARDS, Card, ChooseLeader, Deal, Move, Pass, Play

_T = TypeVar("_T")
Below: TypeAlias = Callable[[int], int]
"""Gives a number from 0 to just below its argument. Shrinking drives it toward 0."""

# Shuffled hands are much alike. These orders, cut into hands, give the extremes instead.
_STACKED: list[Sequence[Card]] = [
    CARDS,  # voids from the first trick
    sorted(CARDS, key=lambda card: not card.is_bomb),  # one seat has all the bombs
    sorted(CARDS, key=lambda card: card.rank),  # one seat has all the low cards
]


def pick(options: Sequence[_T], below: Below) -> _T:
    return options[below(len(options))]


def some_deal(players: int, below: Below) -> Deal:
    """Half the time a fair shuffle, and otherwise a stacked deck with a few cards swapped."""
    # Both kinds take the same draws, or shrinking would settle on whichever took fewer.
    shuffled, deck, seed = below(2), list(pick(_STACKED, below)), below(2**64)
    for _ in range(below(7)):
        one, other = below(len(deck)), below(len(deck))
        deck[one], deck[other] = deck[other], deck[one]
    if shuffled:
        Random(seed).shuffle(deck)
    size, shift = len(deck) // players, below(players)
    hands = [deck[at : at + size] for at in range(0, len(deck), size)]
    return Deal(hands[shift:] + hands[:shift])


def some_move(state: State, below: Below) -> Move:
    """A move that `apply` takes. The match must not be over."""
    if isinstance(state, Dealing):
        return some_deal(state.rules.players, below)
    if isinstance(state, ChoosingLeader):
        draws = map(ChooseLeader, range(state.rules.players))
        return pick([move for move in draws if check(state, move) is None], below)
    if isinstance(state, Passing):
        return pick(legal_moves(state, next_to_pass(state, to_act(state))), below)
    return pick(legal_moves(state), below)


def next_to_pass(state: Passing, waiting: Sequence[int]) -> int:
    """A record doesn't say in which order the passes came, so the hands decide it."""
    return min(waiting, key=lambda seat: Random(f"{seat} {state.hands[seat]}").random())


def some_mistake(state: State, below: Below) -> Pass | Play:
    """A seat's move that is refused. Each clause that could refuse one is equally likely."""
    seats, card = range(state.rules.players), pick(CARDS, below)
    tries: list[Pass | Play] = [Play(seat, card) for seat in seats]
    tries += [Pass(seat, card, pick(CARDS, below)) for seat in seats]
    if isinstance(state, Passing):
        tries.append(Pass(pick(seats, below), card, card))
    if isinstance(state, Playing):
        [seat] = to_act(state)
        tries += [Play(seat, held) for held in state.hands[seat]]
    by_clause: dict[str, list[Pass | Play]] = {}
    for move in tries:
        if refusal := check(state, move):
            by_clause.setdefault(refusal.clause, []).append(move)
    return pick(pick(list(by_clause.values()), below), below)
