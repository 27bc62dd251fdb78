"""`play_deals` and the kernel under it, compiled by Numba from the source that CPython runs."""

from collections.abc import Callable
from functools import cache
from typing import Any

from .. import Rules
from .._compiling import compile_function
from .._support import kernel, options_of
from . import _playout, _tally
from ._playout import Generator, new_work, play_deals


@cache
def compiled() -> Callable[..., None] | None:
    """The compiled `play_deals`, or `None` without a Numba that imports."""
    options = options_of(Rules())
    example = 0, options, (0, 0, 0, 0), new_work(), _tally.new_tally(options)
    return compile_function(_play_deals, example, (kernel, _tally, _playout))


def _play_deals(
    deals: int, options: kernel.Options, generator: Generator, work: Any, tally: Any
) -> None:
    if options.players == 3:  # a constant lets the compiler unroll each trick
        play_deals(deals, kernel.Options(3, *options[1:]), generator, work, tally)
    else:
        play_deals(deals, kernel.Options(4, *options[1:]), generator, work, tally)
