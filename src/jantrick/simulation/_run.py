"""Cuts a simulation into chunks, hands them out and adds up their counts."""

import os
import warnings
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from contextlib import closing
from itertools import islice
from typing import SupportsIndex

from attrs import evolve

from .._engine import as_seed
from .._extras import how_to_install
from .._old import InvalidValue, Reading, Rules, as_reading, wrong_type
from ..bots import Bot, _as_bots
from ._chunks import Job, count_chunk
from ._compiled import compiled
from ._statistics import Statistics, as_deals, statistics_of
from ._tally import Counts

IN_FLIGHT = 256  # chunks that an executor has at once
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
        rules: The table's size and reading. Its `deals` and `first_leader` play no part.
            The functions of a `verify.Reading` are played in Python, which is far slower.
        deals: How many deals to play, from 1 to 10¹⁵.
        seed: From 0 to 2²⁵⁶ − 1. It fixes the result.
        bots: A bot for each seat, in seat order. By default all seats play at random.
            Bots know only the built-in rules, so with them a `Reading` may only `score`.
        executor: A pool of threads or processes, or Dask's `client.get_executor()`. It is left
            running. A pool of processes needs bots and functions that pickle.
        progress: Called in the caller's thread, with the number of deals newly done.

    Raises:
        IllegalMove: A bot made an illegal move. The message names the bot and the clause.
        InvalidValue: A function of the `Reading` failed.
    """
    reading = as_reading(rules, "rules")
    if bots is not None and (reading.legal or reading.judge):
        raise InvalidValue(
            "bots play by the built-in rules, so with them a Reading may have a `score`, "
            "but no `legal` or `judge`"
        )
    job = Job(
        reading=evolve(reading, rules=evolve(reading.rules, deals=1)),
        deals=as_deals(deals),
        seed=as_seed(seed),
        bots=None if bots is None else _as_bots(bots, reading.rules),
        run=os.urandom(16),
    )
    # Dask's client has a `submit` too, but its futures are of another kind.
    if not isinstance(executor, Executor | None):
        raise wrong_type("executor", "an Executor, such as Dask's client.get_executor()", executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function that takes a number of deals", progress)
    if job.compilable and compiled() is None:
        warnings.warn(SLOW, RuntimeWarning, stacklevel=2)
    total: Counts = Counter()
    with closing(_counted(job, executor)) as chunks:
        for start, counts in zip(job.chunks(), chunks, strict=True):
            total.update(counts)
            if progress is not None:
                progress(job.size(start))
    return statistics_of(reading.rules, job.deals, total)


def _counted(job: Job, executor: Executor | None) -> Generator[Counts, None, None]:
    """Each chunk's counts, in order. `Executor.map` would submit every chunk at once."""
    starts = iter(job.chunks())
    if executor is None:
        yield from (count_chunk(job, start) for start in starts)
        return
    waiting: deque[Future[Counts]] = deque()
    try:
        for _ in job.chunks():
            for start in islice(starts, IN_FLIGHT - len(waiting)):
                waiting.append(executor.submit(count_chunk, job, start))
            yield waiting[0].result()
            waiting.popleft()
    finally:
        for future in reversed(waiting):
            future.cancel()
