"""Who may move, and with which moves."""

from functools import cache, lru_cache
from itertools import chain
from operator import itemgetter
from typing import SupportsIndex

from .cards import CARDS, indexes_in
from .core import LEADERS, LEGAL, SEAT, SETUP, Match
from .inputs import OMITTED, Omitted, as_viewer
from .kernel import PAPER, ROCK, SCISSORS
from .moves import ChooseLeader, Deal, Move, Pass, Play, Score
from .shuffle import drawn_leader, shuffled_hands
from .states import ChoosingLeader, Dealing, Passing, Playing, Scoring, State, core_of, deal_number


def to_act(state: State) -> tuple[int, ...]:
    """The seats that may move: all that have yet to pass, one in play, and otherwise none."""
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
        core = core_of(state)
        viewer = as_viewer(seat, state.rules.players)
        if viewer is None or viewer not in to_act(state):
            return ()
        if type(state) is Passing:
            return passes_from(viewer, core[SETUP].held[viewer])
    if type(state) is Playing:
        core = state._core
        return plays_from(core[SEAT], core[LEGAL])
    if type(state) is Passing:
        held = state._core[SETUP].held
        return sum([passes_from(each, held[each]) for each in to_act(state)], ())
    move = table_move(state)
    return (move,) if move else ()


def table_move(state: State) -> Move | None:
    """The table's move, if it is to move and the rules or the seed say how."""
    match = core_of(state)[SETUP].match
    seed, players = match.seed, match.rules.players
    if type(state) is Scoring:
        return Score()
    if type(state) is ChoosingLeader and (leader := fixed_leader(match)) is not None:
        return ChooseLeader(leader)
    if type(state) is ChoosingLeader and seed is not None:
        return ChooseLeader(drawn_leader(seed, deal_number(state), players))
    if type(state) is Dealing and seed is not None:
        return Deal(shuffled_hands(seed, deal_number(state), players))
    return None


def fixed_leader(match: Match) -> int | None:
    """The seat that must lead first in the coming deal, or `None` if it is drawn."""
    if match.previous is None or match.rules.first_leader == "draw":
        return None
    leaders = match.previous[LEADERS]
    if match.rules.first_leader == "rotate":
        return (leaders[0] + 1) % match.rules.players
    return leaders[-1]


# Building a move costs more than applying it, so each is built once, when first needed.


class _PlayTable(dict[int, tuple[Play, ...]]):
    """One seat's plays for each set of cards within a suit: at most 3 × 4096 entries."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def __missing__(self, cards: int) -> tuple[Play, ...]:
        plays = self[cards] = tuple([_play(self.seat, index) for index in indexes_in(cards)])
        return plays


_PLAY_TABLES = [_PlayTable(seat) for seat in range(4)]


@cache
def _play(seat: int, index: int) -> Play:
    return Play(seat, CARDS[index])


def plays_from(seat: int, cards: int) -> tuple[Play, ...]:
    table = _PLAY_TABLES[seat]
    return table[cards & ROCK] + table[cards & SCISSORS] + table[cards & PAPER]


@cache
def _pass_table(seat: int) -> list[list[Pass | None]]:
    return [[None if a is b else Pass(seat, a, b) for b in CARDS] for a in CARDS]


@lru_cache(maxsize=16)
def passes_from(seat: int, hand: int) -> tuple[Pass, ...]:
    held = itemgetter(*indexes_in(hand))
    return tuple(filter(None, chain.from_iterable(map(held, held(_pass_table(seat))))))
