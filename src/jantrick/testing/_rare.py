"""The cases that random play seldom stops at, and a search for them."""

from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from .._engine import Finished, Playing, State, apply, legal_moves, phase_of, to_act
from .._rules import Clause, Phase
from ._choices import some_move

_TRIES = 30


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


RARE_CASES: dict[Phase, list[Callable[[Any], bool]]] = {
    Phase.PLAYING: [_only_bombs, _forced_by_following, _tie],
    Phase.FINISHED: [_shared_win],
}


def one_deal(state: State, rng: Random) -> Iterator[State]:
    """Each state of a random deal, up to the one after its score."""
    scored = len(state.results)
    while len(state.results) == scored:
        state = apply(state, some_move(state, rng.randrange))
        yield state


def seek(rare: Callable[[Any], bool], phase: Phase, start: State, rng: Random) -> list[State]:
    """A deal's states of that phase, up to a rare one. If none comes soon, all of some deal's."""
    for _ in range(_TRIES):
        line = []
        for state in one_deal(start, rng):
            if phase_of(state) is phase:
                line.append(state)
                if rare(state):
                    return line
    return line
