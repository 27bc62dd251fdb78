"""One deal at many tables, on the kernel. Numba compiles `act` and `observe`.

Every deal takes as many actions, so the tables keep in step, and one `Clock` serves them all.
"""

import sys
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from .._compiling import compile_function
from .._old import kernel, neighbours
from ._tensor import Starts

CARDS, MOST_SEATS, MOST_TRICKS = 36, 4, 12
TABLE = np.dtype(
    [
        ("dealt", np.int64, MOST_SEATS),  # a mask for each seat
        ("hands", np.int64, MOST_SEATS),
        ("scores", np.int64, MOST_SEATS),  # from this deal's finished tricks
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


class Clock(NamedTuple):
    """How far every table has come."""

    players: int
    picks: int  # how many actions the pass takes: two for each seat, or none
    actions: int  # how many this deal has had
    deals_left: int
    announced: bool  # whether the rules fix the first leader, so that seats know it in the pass


def act(tables: Tables, actions: Any, clock: Clock, options: tuple[int, bool, bool]) -> None:
    """Takes a legal action at each table."""
    for index in range(len(tables)):
        if clock.actions < clock.picks:
            _pick(tables[index], actions[index], clock)
        else:
            _play(tables[index], actions[index], clock, options)


def _pick(table: Any, action: int, clock: Clock) -> None:
    table["passes"][clock.actions] = action
    if clock.actions + 1 < clock.picks:
        return
    for seat in range(clock.players):
        for side, receiver in enumerate(neighbours(seat, clock.players)):
            card = _card(table["passes"][2 * seat + side])
            table["hands"][seat] ^= card
            table["hands"][receiver] |= card


def _play(table: Any, action: int, clock: Clock, options: tuple[int, bool, bool]) -> None:
    _, void_breaks, immediate = options
    plays, count, card = table["plays"], clock.actions - clock.picks, _card(action)
    number, place = divmod(count, clock.players)
    lead, ends_trick = count - place, place == clock.players - 1
    plays[count] = action
    table["hands"][table["seat"]] ^= card
    led = kernel.suit_of(_card(plays[lead]))
    stage = kernel.stage_after(table["stage"], card, led, ends_trick, void_breaks, immediate)
    table["stage"] = stage
    if ends_trick:
        first, second, third = _card(plays[lead]), _card(plays[lead + 1]), _card(plays[lead + 2])
        best = kernel.trick_winner(first, second, third, card if clock.players == 4 else 0)
        winner = table["leaders"][number + 1] = (table["leaders"][number] + best) % clock.players
        for at in range(lead, count + 1):
            table["scores"][winner] += kernel.card_points(_card(plays[at]))


def observe(
    tables: Tables, clock: Clock, void_bomb: int, starts: Starts, observations: Any, masks: Any
) -> None:
    """Finds each table's `seat` and `legal` cards, and writes what that seat sees over zeros."""
    for index in range(len(tables)):
        table, row = tables[index], observations[index]
        _find_turn(table, clock, void_bomb)
        _spread(table["legal"], masks[index], 0)
        _write_own_cards(table, clock, starts, row)
        _write_tricks(table, clock, starts, row)
        row[starts.passing] = clock.actions < clock.picks
        row[starts.broken] = table["stage"] == kernel.BROKEN
        row[starts.deals_left] = clock.deals_left
        for seat in range(clock.players):
            row[starts.totals + _from_viewer(seat, table, clock)] = table["totals"][seat]


def _find_turn(table: Any, clock: Clock, void_bomb: int) -> None:
    if clock.actions < clock.picks:
        seat, second = divmod(clock.actions, 2)
        picked = _card(table["passes"][2 * seat]) if second else 0
        legal = table["hands"][seat] ^ picked
    else:
        number, place = divmod(clock.actions - clock.picks, clock.players)
        seat = (table["leaders"][number] + place) % clock.players
        led = kernel.suit_of(_card(table["plays"][number * clock.players])) if place else 0
        broken = table["stage"] == kernel.BROKEN
        legal = kernel.legal_cards(table["hands"][seat], led, broken, void_bomb)
    table["seat"], table["legal"] = seat, legal


def _write_own_cards(table: Any, clock: Clock, starts: Starts, row: Any) -> None:
    seat, passes = table["seat"], table["passes"]
    _spread(table["hands"][seat], row, starts.hand)
    if clock.actions >= clock.picks > 0:
        following, preceding = neighbours(seat, clock.players)
        for line, at in enumerate((2 * seat, 2 * seat + 1, 2 * following + 1, 2 * preceding)):
            row[starts.exchange + line * CARDS + int(passes[at])] = 1
    elif clock.actions < clock.picks and clock.actions % 2:
        row[starts.exchange + int(passes[2 * seat])] = 1


def _write_tricks(table: Any, clock: Clock, starts: Starts, row: Any) -> None:
    if clock.actions < clock.picks and not clock.announced:
        return
    finished, unfinished = divmod(max(clock.actions - clock.picks, 0), clock.players)
    for number in range(finished + 1):
        seat = _from_viewer(table["leaders"][number], table, clock)
        winner = _from_viewer(table["leaders"][number + 1], table, clock)
        row[starts.leaders + number * clock.players + seat] = 1
        for place in range(clock.players if number < finished else unfinished):
            card = int(table["plays"][number * clock.players + place])
            if number < finished:
                row[starts.played + seat * CARDS + card] = 1
                row[starts.taken + winner * CARDS + card] = 1
                row[starts.tricks + number * CARDS + card] = 1
            else:
                row[starts.current_trick + seat * CARDS + card] = 1
            seat = seat + 1 if seat + 1 < clock.players else 0


def _from_viewer(seat: int, table: Any, clock: Clock) -> int:
    offset: int = seat - table["seat"]
    return offset + clock.players if offset < 0 else offset  # `%` would be a division


def _card(action: int) -> int:
    return 1 << int(action)


def _spread(cards: int, row: Any, start: int) -> None:
    for index in range(CARDS):
        row[start + index] = cards >> index & 1


@cache
def compiled() -> tuple[Callable[..., None], Callable[..., None]]:
    """`act` and `observe`."""
    tables, clock = np.zeros(1, TABLE), Clock(4, 8, 0, 1, False)
    starts = Starts._make(0 for _ in Starts._fields)
    modules = kernel, sys.modules[__name__]
    acting = tables, np.zeros(1, np.int64), clock, (0, False, False)
    observing = tables, clock, 0, starts, np.zeros((1, 1), np.float32), np.zeros((1, 1), np.int8)
    return (
        compile_function(act, acting, modules) or act,
        compile_function(observe, observing, modules) or observe,
    )
