"""`play_deals` and the kernel under it, compiled by Numba from the source that CPython runs."""

import marshal
from collections.abc import Callable
from functools import cache
from hashlib import sha256
from importlib import import_module
from types import FunctionType
from typing import Any

from .._rules import kernel
from . import _playout, _tally
from ._playout import Generator, play_deals

_MODULES = kernel, _tally, _playout


@cache
def compiled() -> Callable[..., Generator] | None:
    """The compiled `play_deals`, or `None` without a Numba that imports."""
    try:
        numba = import_module("numba")
    except ImportError:
        return None

    values = [value for module in _MODULES for value in vars(module).values()]
    functions = dict.fromkeys(value for value in values if isinstance(value, FunctionType))
    for function in functions:
        numba.extending.register_jitable(forceinline=True)(function)
    # Numba's cache notices edits to this file only, but is also keyed on what a function closes
    # over. Version 2 of marshal's format is the last that gives equal bytes for equal values.
    code = [(function.__code__, function.__defaults__) for function in functions]
    constants = [value for value in values if isinstance(value, int | tuple)]
    fingerprint = sha256(marshal.dumps((code, constants), 2)).hexdigest()

    def entry(deals: int, players: int, options: Any, generator: Any, work: Any, tally: Any) -> Any:
        _ = fingerprint
        if players == 3:  # a constant lets the compiler unroll each trick
            return play_deals(deals, 3, options, generator, work, tally)
        return play_deals(deals, 4, options, generator, work, tally)

    int64, flag, words = numba.int64, numba.boolean, numba.typeof(_tally.new_tally())
    options, generator = numba.types.Tuple((int64, flag, flag)), numba.types.UniTuple(int64, 4)
    signature = int64, int64, options, generator, words, words
    try:
        play: Callable[..., Generator] = numba.njit(signature, nogil=True, cache=True)(entry)
    except Exception:  # nowhere to write, or a damaged cache; any other fault is raised again
        play = numba.njit(signature, nogil=True)(entry)
    return play
