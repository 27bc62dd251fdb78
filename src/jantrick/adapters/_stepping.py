"""One deal at many tables, on the kernel. Numba compiles `act` and `observe`.

Every deal takes as many actions, so the tables keep in step, and one `Clock` serves them all.
"""

import sys
import warnings
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import Rules
from .._compiling import compile_function
from .._support import kernel, options_of
from ._tensor import Starts

CARDS, MOST_SEATS, MOST_TRICKS = kernel.DECK.bit_count(), 4, 12
# Pickles of a batch hold these as they are.
TABLE = np.dtype(
    [
        ("dealt", np.int64, MOST_SEATS),  # a mask for each seat
        ("hands", np.int64, MOST_SEATS),
        ("scores", np.int64, MOST_SEATS),  # written when the deal ends
        ("totals", np.int64, MOST_SEATS),  # from the earlier deals
        ("seat", np.int64),  # the seat to act
        ("legal", np.int64),  # the mask of the cards that it may pick or play
        ("stage", np.int64),  # how far the break has come
        ("passes", np.int8, 2 * MOST_SEATS),  # each seat's two actions
        ("plays", np.int8, CARDS),  # the actions after the pass
        ("leaders", np.int8, MOST_TRICKS + 1),  # of each trick, then the winner of the last
    ],
    align=True,
)
Tables = NDArray[np.void]
Options = kernel.Options
_SLOW = "Numba is installed but fails to load, so a Batch runs far more slowly, in plain Python"


class Clock(NamedTuple):
    """How far every table has come."""

    picks: int  # how many actions the pass takes: two for each seat, or none
    actions: int  # how many this deal has had
    tricks: int  # how many are finished
    place: int  # how many cards the next one has
    deals_left: int
    announced: bool  # whether the rules fix the first leader, so that seats know it in the pass


def act(options: Options, tables: Tables, actions: Any, clock: Clock) -> None:
    """Takes a legal action at each table."""
    for index in range(len(tables)):
        if clock.actions < clock.picks:
            _pick(options, tables[index], actions[index], clock)
        else:
            _play(options, tables[index], actions[index], clock)


def _pick(options: Options, table: Any, action: int, clock: Clock) -> None:
    table["passes"][clock.actions] = action
    if clock.actions + 1 < clock.picks:
        return
    for seat in range(options.players):
        for side, receiver in enumerate(_neighbours(options, seat)):
            card = _card(table["passes"][2 * seat + side])
            table["hands"][seat] ^= card
            table["hands"][receiver] |= card


def _play(options: Options, table: Any, action: int, clock: Clock) -> None:
    count, card = clock.actions - clock.picks, _card(action)
    turn, trick = kernel.step(options, _turn(options, table, clock), card)
    table["plays"][count] = action
    table["hands"][table["seat"]] ^= card
    table["stage"] = turn[1]
    if trick:
        table["leaders"][clock.tricks + 1] = turn[0]
    if count + 1 == CARDS:
        _score(options, table)


def _turn(options: Options, table: Any, clock: Clock) -> kernel.Turn:
    plays, lead, place = table["plays"], clock.tricks * options.players, clock.place
    return (
        kernel.seat_after(options, int(table["leaders"][clock.tricks]), place),
        table["stage"],
        _card(plays[lead]) if place > 0 else 0,
        _card(plays[lead + 1]) if place > 1 else 0,
        _card(plays[lead + 2]) if place > 2 else 0,
    )


def _score(options: Options, table: Any) -> None:
    for seat in range(options.players):
        pile = 0
        for number in range(CARDS // options.players):
            if table["leaders"][number + 1] == seat:
                for place in range(options.players):
                    pile |= _card(table["plays"][number * options.players + place])
        table["scores"][seat] = kernel.gain(options, 0, pile)


def observe(
    options: Options, tables: Tables, clock: Clock, starts: Starts, observations: Any, masks: Any
) -> None:
    """Finds each table's `seat` and `legal` cards, and writes what that seat sees over zeros."""
    for index in range(len(tables)):
        table, row = tables[index], observations[index]
        _find_turn(options, table, clock)
        _spread(table["legal"], masks[index], 0)
        _write_own_cards(options, table, clock, starts, row)
        _write_tricks(options, table, clock, starts, row)
        row[starts.passing] = clock.actions < clock.picks
        row[starts.broken] = table["stage"] == kernel.BROKEN
        row[starts.deals_left] = clock.deals_left
        for seat in range(options.players):
            row[starts.totals + _from_viewer(options, table, seat)] = table["totals"][seat]


def _find_turn(options: Options, table: Any, clock: Clock) -> None:
    if clock.actions < clock.picks:
        seat, second = divmod(clock.actions, 2)
        picked = _card(table["passes"][2 * seat]) if second else 0
        legal = table["hands"][seat] ^ picked
    else:
        turn = _turn(options, table, clock)
        seat = turn[0]
        legal = kernel.playable(options, turn, table["hands"][seat])
    table["seat"], table["legal"] = seat, legal


def _write_own_cards(options: Options, table: Any, clock: Clock, starts: Starts, row: Any) -> None:
    seat, passes = table["seat"], table["passes"]
    _spread(table["hands"][seat], row, starts.hand)
    if clock.actions >= clock.picks > 0:
        following, preceding = _neighbours(options, seat)
        for line, at in enumerate((2 * seat, 2 * seat + 1, 2 * following + 1, 2 * preceding)):
            row[starts.exchange + line * CARDS + int(passes[at])] = 1
    elif clock.actions < clock.picks and clock.actions % 2:
        row[starts.exchange + int(passes[2 * seat])] = 1


def _write_tricks(options: Options, table: Any, clock: Clock, starts: Starts, row: Any) -> None:
    if clock.actions < clock.picks and not clock.announced:
        return
    finished, unfinished = clock.tricks, clock.place
    for number in range(finished + 1):
        seat = _from_viewer(options, table, table["leaders"][number])
        winner = _from_viewer(options, table, table["leaders"][number + 1])
        row[starts.leaders + number * options.players + seat] = 1
        for place in range(options.players if number < finished else unfinished):
            card = int(table["plays"][number * options.players + place])
            if number < finished:
                row[starts.played + seat * CARDS + card] = 1
                row[starts.taken + winner * CARDS + card] = 1
                row[starts.tricks + number * CARDS + card] = 1
            else:
                row[starts.current_trick + seat * CARDS + card] = 1
            seat = kernel.seat_after(options, seat, 1)


def _neighbours(options: Options, seat: int) -> tuple[int, int]:
    """The next seat and the previous one."""
    following = kernel.seat_after(options, seat, 1)
    return following, kernel.seat_after(options, seat, options.players - 1)


def _from_viewer(options: Options, table: Any, seat: int) -> int:
    """How many places after the seat to act that seat comes."""
    return kernel.seat_after(options, seat, options.players - table["seat"])


def _card(action: int) -> int:
    return 1 << int(action)


def _spread(cards: int, row: Any, start: int) -> None:
    while cards:
        lowest = cards & -cards
        row[start + kernel.size_of(lowest - 1)] = 1
        cards ^= lowest


@cache
def compiled() -> tuple[Callable[..., None], Callable[..., None]]:
    """`act` and `observe`."""
    options, tables, clock = options_of(Rules()), np.zeros(1, TABLE), Clock(8, 0, 0, 0, 1, False)
    starts = Starts._make(0 for _ in Starts._fields)
    modules = kernel, sys.modules[__name__]
    acting = options, tables, np.zeros(1, np.int64), clock
    arrays = np.zeros((1, 1), np.float32), np.zeros((1, 1), np.int8)
    fast_act = compile_function(act, acting, modules)
    fast_observe = compile_function(observe, (options, tables, clock, starts, *arrays), modules)
    if fast_act is None or fast_observe is None:
        warnings.warn(_SLOW, RuntimeWarning, stacklevel=1)
        return act, observe
    return fast_act, fast_observe
