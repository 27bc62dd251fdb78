"""Random deals, moves and rare cases, drawn from Hypothesis or from a plain generator alike."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, TypeAlias, TypeVar

from .. import (
    Card,
    ChooseLeader,
    ChoosingLeader,
    Clause,
    Deal,
    Dealing,
    Finished,
    Move,
    Pass,
    Passing,
    Play,
    Playing,
    Rules,
    State,
    apply,
    check,
    legal_moves,
    to_act,
)
from .._support import CARDS

_T = TypeVar("_T")
Below: TypeAlias = Callable[[int], int]
"""Gives a number from 0 to just below its argument. Shrinking drives it toward 0."""

_TRIES = 30  # deals played in search of a rare case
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


def _only_bombs(state: Playing) -> bool:
    return not state.broken and all(card.is_bomb for card in state.hands[to_act(state)[0]])


def _forced_by_following(state: Playing) -> bool:
    if state.broken or not state.current_trick:
        return False
    led = state.current_trick[0].suit
    plays: Any = legal_moves(state)
    return all(play.card.is_bomb and play.card.suit is led for play in plays)


def _tie(state: Playing) -> bool:
    last = () if state.current_trick else state.tricks[-1:]
    return any(trick.verdict.clause is Clause.TRICK_TIE for trick in last)


def _shared_win(state: Finished) -> bool:
    return len(state.winners) > 1


def rare_cases(kind: type[State], rules: Rules) -> list[Callable[[Any], bool]]:
    """Tests for the states of that class at which random play seldom stops."""
    if kind is Playing:
        return [_only_bombs, _forced_by_following, _tie] if rules.breaking else [_tie]
    return [_shared_win] if kind is Finished else []


def one_deal(state: State, rng: Random) -> Iterator[State]:
    """Each state of a random deal, up to the one after its score."""
    scored = len(state.results)
    while len(state.results) == scored:
        state = apply(state, some_move(state, rng.randrange))
        yield state


def seek(rare: Callable[[Any], bool], kind: type[State], start: State, rng: Random) -> list[State]:
    """A deal's states of that class, up to a rare one. If none comes soon, all of some deal's."""
    for _ in range(_TRIES):
        line = []
        for state in one_deal(start, rng):
            if type(state) is kind:
                line.append(state)
                if rare(state):
                    return line
    return line
