"""Who may move, and with which moves."""

from functools import cache, lru_cache
from operator import itemgetter
from typing import SupportsIndex

from .._rules import (
    CARDS,
    OMITTED,
    ChooseLeader,
    Deal,
    Move,
    Omitted,
    Pass,
    Play,
    Score,
    as_viewer,
    indexes_in,
    lookup_tables,
    next_first_leader,
)
from .core import LEADERS, LEGAL, SEAT, SETUP, Match
from .shuffle import drawn_leader, shuffled_hands
from .states import ChoosingLeader, Dealing, Passing, Playing, Scoring, State, core_of


def to_act(state: State) -> tuple[int, ...]:
    """Whose move it is: several seats during the pass, one in play, and otherwise none."""
    core = core_of(state)
    if type(state) is Passing:
        return tuple([seat for seat, made in enumerate(core[SETUP].passes) if made is None])
    return (core[SEAT],) if type(state) is Playing else ()


def legal_moves(state: State, seat: SupportsIndex | Omitted | None = OMITTED) -> tuple[Move, ...]:
    """The moves that may come next, ordered by seat and then by card.

    Args:
        state: The match.
        seat: Gives only this seat's moves, and none for a spectator (`None`). Left out, it gives
            every seat's, or the one move of the table that the rules or the seed yield.
    """
    if seat is not OMITTED:
        setup = core_of(state)[SETUP]
        viewer = as_viewer(seat, setup.match.rules.players)
        if viewer is None or viewer not in to_act(state):
            return ()
        if type(state) is Passing:
            return passes_from(viewer, setup.held[viewer])
    if type(state) is Playing:
        return plays_from(state._core[SEAT], state._core[LEGAL])
    if type(state) is Passing:
        setup = state._core[SETUP]
        passes: tuple[Pass, ...] = ()
        for each, made in enumerate(setup.passes):
            if made is None:
                passes += passes_from(each, setup.held[each])
        return passes
    move = table_move(state)
    return (move,) if move else ()


def table_move(state: State) -> Move | None:
    """The table's move, if it is to move and the rules or the seed say how."""
    match = core_of(state)[SETUP].match
    seed, players, number = match.seed, match.rules.players, len(match.results) + 1
    if type(state) is Scoring:
        return Score()
    if type(state) is ChoosingLeader and (leader := fixed_leader(match)) is not None:
        return ChooseLeader(leader)
    if type(state) is ChoosingLeader and seed is not None:
        return ChooseLeader(drawn_leader(seed, number, players))
    if type(state) is Dealing and seed is not None:
        return Deal(shuffled_hands(seed, number, players))
    return None


def fixed_leader(match: Match) -> int | None:
    """The seat that must lead first in the coming deal, or `None` if it is drawn."""
    if match.previous is None:
        return None
    leaders = match.previous[LEADERS]
    return next_first_leader(match.rules, leaders[0], leaders[-1])


# Building a move costs more than applying it, so a seat's moves are built once, when first needed.


@cache
def _play_tables(seat: int) -> list[list[tuple[Play, ...]]]:
    return lookup_tables(Play(seat, card) for card in CARDS)


def plays_from(seat: int, cards: int) -> tuple[Play, ...]:
    a, b, c, d = _play_tables(seat)
    return a[cards & 511] + b[cards >> 9 & 511] + c[cards >> 18 & 511] + d[cards >> 27]


@cache
def _pass_table(seat: int) -> list[list[Pass]]:
    return [[Pass(seat, first, second) for second in CARDS] for first in CARDS]


@lru_cache(maxsize=16)
def passes_from(seat: int, hand: int) -> tuple[Pass, ...]:
    held = itemgetter(*indexes_in(hand))
    passes: list[Pass] = []
    for row in held(_pass_table(seat)):
        passes += held(row)
    del passes[:: hand.bit_count() + 1]  # the diagonal: one card passed to both sides
    return tuple(passes)
