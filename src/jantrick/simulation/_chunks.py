"""Cuts a run of deals into chunks, hands them out and adds up their counts."""

import os
from collections import Counter, deque
from collections.abc import Callable, Generator
from concurrent.futures import Executor, Future
from contextlib import closing
from hashlib import sha256
from itertools import islice

from attrs import field, frozen

from .._support import wrong_type
from ._tally import Counts

IN_FLIGHT = 256  # chunks that an executor has at once
# Deals to a chunk. Each chunk of random play has its own seed, so its size is part of the result.
RANDOM_DEALS, READING_DEALS, BOT_DEALS = 50_000, 1000, 4


def digest(seed: int, number: int) -> bytes:
    """The chance for the deal of that number, or for the chunk that starts with it."""
    return sha256(f"jantrick:simulate:{seed}:{number}".encode()).digest()


@frozen
class Job:
    """All that a worker needs to count any chunk, wherever it runs."""

    count: Callable[[range], Counts]  # given the numbers of a chunk's deals
    deals: int
    chunk_size: int
    # Unique, or Dask would merge two runs' chunks, and cancelling one would end both.
    run: bytes = field(factory=lambda: os.urandom(16))

    def starts(self) -> range:
        return range(0, self.deals, self.chunk_size)

    def chunk(self, start: int) -> range:
        return range(start, min(start + self.chunk_size, self.deals))


def total_of(
    job: Job, executor: Executor | None, progress: Callable[[int], object] | None = None
) -> Counts:
    # Dask's client has a `submit` too, but its futures are of another kind.
    if not isinstance(executor, Executor | None):
        raise wrong_type("executor", "an Executor, such as Dask's client.get_executor()", executor)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function that takes a number of deals", progress)
    total: Counts = Counter()
    with closing(_counted(job, executor)) as chunks:
        for start, counts in zip(job.starts(), chunks, strict=True):
            total.update(counts)
            if progress is not None:
                progress(len(job.chunk(start)))
    return total


def count_chunk(job: Job, start: int) -> Counts:
    return job.count(job.chunk(start))


def _counted(job: Job, executor: Executor | None) -> Generator[Counts, None, None]:
    """Each chunk's counts, in order. `Executor.map` would submit every chunk at once."""
    starts = iter(job.starts())
    if executor is None:
        yield from (count_chunk(job, start) for start in starts)
        return
    waiting: deque[Future[Counts]] = deque()
    try:
        for _ in job.starts():
            for start in islice(starts, IN_FLIGHT - len(waiting)):
                waiting.append(executor.submit(count_chunk, job, start))
            yield waiting[0].result()
            waiting.popleft()
    finally:
        for future in reversed(waiting):
            future.cancel()
