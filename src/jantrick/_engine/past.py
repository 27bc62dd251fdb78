"""Looking back: the moves so far, taking them back, and playing them again."""

from collections.abc import Iterable
from functools import reduce
from itertools import accumulate
from typing import SupportsIndex

from .._rules import (
    OMITTED,
    ChooseLeader,
    Deal,
    InvalidValue,
    Move,
    Omitted,
    Pass,
    Play,
    Score,
    as_viewer,
    card_set,
)
from .core import LEADERS, SETUP, Core, before_deal, deals_backwards, plays_of
from .legal import plays_from
from .states import Dealing, Passing, State, core_of, make
from .transitions import apply, first_lead


def history(state: State) -> tuple[Move, ...]:
    """Every move made, with the passes of a deal in seat order, whichever came first."""
    current, *scored = deals_backwards(core_of(state))
    earlier = [move for deal in reversed(scored) for move in (*_moves_of(deal), Score())]
    return (*earlier, *_moves_of(current))


def timeline(state: State) -> tuple[State, ...]:
    """Every state from the start of the match to this one, a move of `history` apart."""
    return tuple(accumulate(history(state), apply, initial=start_of(state)))


def undo(state: State, seat: SupportsIndex | Omitted = OMITTED) -> State:
    """Takes back the latest move in `history`, or all from the latest move of `seat` on.

    While seats are still passing, undoing one seat's pass leaves the others' in place.

    Raises:
        InvalidValue: There is no such move.
    """
    current = core_of(state)
    mover = seat if seat is OMITTED else as_viewer(seat, state.rules.players)
    for deal in deals_backwards(current):
        moves = _moves_of(deal) if deal is current else [*_moves_of(deal), Score()]
        for index, move in reversed(list(enumerate(moves))):
            if mover is OMITTED or (isinstance(move, Pass | Play) and move.seat == mover):
                kept = moves[index + 1 :] if deal is current and type(state) is Passing else []
                return apply_all(_start_of_deal(deal), moves[:index] + kept)
    who = "nobody has moved" if mover is OMITTED else f"seat {mover} has made no move"
    raise InvalidValue(f"nothing to undo: {'a spectator never moves' if mover is None else who}")


def apply_all(state: State, moves: Iterable[Move]) -> State:
    return reduce(apply, moves, state)


def start_of(state: State) -> State:
    """Where `history` starts: a `Dealing`, or for a position a `Playing`."""
    *_, first = deals_backwards(core_of(state))
    return _start_of_deal(first)


def _start_of_deal(deal: Core) -> State:
    setup = deal[SETUP]
    if setup.match.opening is None:
        return make(Dealing, before_deal(setup.match))
    return first_lead(setup, deal[LEADERS][0])


def _moves_of(deal: Core) -> list[Move]:
    """The moves of one deal, short of its `Score`."""
    setup = deal[SETUP]
    moves: list[Move] = []
    if setup.dealt and setup.match.opening is None:
        moves.append(Deal(map(card_set, setup.dealt)))
        moves += filter(None, setup.passes)
        moves += map(ChooseLeader, deal[LEADERS][:1])
    for seat, card in plays_of(deal):
        moves += plays_from(seat, card._bit)
    return moves
