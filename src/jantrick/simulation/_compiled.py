"""`play_deals` and the kernel under it, compiled by Numba from the source that CPython runs."""

from collections.abc import Callable
from functools import cache
from typing import Any

from .._compiling import compile_function
from .._old import kernel
from . import _playout, _tally
from ._playout import Generator, new_work, play_deals


@cache
def compiled() -> Callable[..., Generator] | None:
    """The compiled `play_deals`, or `None` without a Numba that imports."""
    example = 0, 4, (0, False, False), (0, 0, 0, 0), new_work(), _tally.new_tally()
    return compile_function(_play_deals, example, (kernel, _tally, _playout))


def _play_deals(
    deals: int, players: int, options: Any, generator: Generator, work: Any, tally: Any
) -> Generator:
    if players == 3:  # a constant lets the compiler unroll each trick
        return play_deals(deals, 3, options, generator, work, tally)
    return play_deals(deals, 4, options, generator, work, tally)
