"""Many deals, by random play or by bots."""

import warnings
from collections.abc import Callable, Iterable
from concurrent.futures import Executor
from functools import partial
from typing import SupportsIndex

from .. import InvalidValue, Rules
from .._extras import how_to_install
from .._reading import Reading, as_reading, function_names
from .._support import as_seed
from ..bots import Bot, _as_bots
from ._chunks import BOT_DEALS, RANDOM_DEALS, READING_DEALS, Job, total_of
from ._compiled import compiled
from ._counting import count_bots, count_random, count_reading
from ._statistics import Statistics, as_deals, statistics_of

SLOW = "without Numba, random play is over 100 times slower. To get it, " + how_to_install("sim")


def simulate(
    rules: Rules | Reading,
    deals: SupportsIndex,
    *,
    seed: SupportsIndex,
    bots: Iterable[Bot] | None = None,
    executor: Executor | None = None,
    progress: Callable[[int], object] | None = None,
) -> Statistics:
    """Plays many independent deals, each as the first of a match, and counts what happens.

    The result is the same with any executor, and with or without Numba. Memory does not grow
    with `deals`. Random play without Numba warns that it is slow, with a `RuntimeWarning`.

    Args:
        rules: The rules, house rules included. Their `deals` and `first_leader` play no part.
            The functions of a `verify.Reading` are played in Python, which is far slower.
        deals: How many deals to play, from 1 to 10¹⁵.
        seed: From 0 to 2²⁵⁶ − 1. It fixes the result.
        bots: A bot for each seat, in seat order. By default all seats play at random.
        executor: A pool of threads or processes, or Dask's `client.get_executor()`. It is left
            running. A pool of processes needs bots and functions that pickle.
        progress: Called in the caller's thread, with the number of deals newly done.

    Raises:
        IllegalMove: A bot made an illegal move. The message names the bot and the clause.
        InvalidValue: A function of the `Reading` failed, or was given together with bots.
    """
    reading, deals, seed = as_reading(rules, "rules"), as_deals(deals), as_seed(seed)
    rules, own = reading.rules, function_names(reading)
    if bots is not None and own:
        raise InvalidValue(
            f"bots can't play by a Reading's functions ({', '.join(own)}): give house rules as "
            f"Rules, such as Rules(bomb_points=-3)"
        )
    if bots is not None:
        job = Job(partial(count_bots, _as_bots(bots, rules), rules, seed), deals, BOT_DEALS)
    elif own:
        job = Job(partial(count_reading, reading, seed), deals, READING_DEALS)
    else:
        job = Job(partial(count_random, rules, seed), deals, RANDOM_DEALS)
        if compiled() is None:
            warnings.warn(SLOW, RuntimeWarning, stacklevel=2)
    return statistics_of(rules, deals, total_of(job, executor, progress))
