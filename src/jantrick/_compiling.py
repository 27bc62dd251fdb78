"""The one way of compiling with Numba, and of caching the result.

What is compiled is plain Python over ints and arrays, which CPython can run as well. It may not
recurse or make an array, and no value in it may overflow a signed 64-bit word.
"""

import marshal
from collections.abc import Callable, Iterable
from functools import cache
from hashlib import sha256
from importlib import import_module
from types import FunctionType, ModuleType
from typing import Any, ParamSpec, TypeVar

_P = ParamSpec("_P")
_R = TypeVar("_R")
# Without its runtime, Numba doesn't count references to an array at each call of a helper, which
# would take two thirds of the solver's time.
_OPTIONS = {"nogil": True, "_nrt": False}


def compile_function(
    function: Callable[_P, _R], example: tuple[object, ...], modules: Iterable[ModuleType]
) -> Callable[_P, _R] | None:
    """The function compiled, or `None` without a Numba that imports. Call it once, and keep that.

    Args:
        function: A function at the top level of a module. The cache is kept beside its file.
        example: Arguments of the types that it will be called with.
        modules: Those that hold the functions and constants that it uses, however indirectly.
            A change to any of their functions, ints or tuples compiles it afresh.
    """
    try:
        numba = import_module("numba")
    except ImportError:
        return None
    if numba.config.DISABLE_JIT:  # Numba's own switch, for debugging
        return function

    values = [value for module in modules for value in vars(module).values()]
    helpers = [value for value in values if isinstance(value, FunctionType)]
    for helper in helpers:
        _make_callable(numba, helper)
    # Numba's cache notices edits to the function's own file only, but is filed under its name.
    entry = FunctionType(function.__code__, function.__globals__)
    entry.__qualname__ += f"_{_fingerprint(helpers, values)}"
    signature = tuple(map(numba.typeof, example))
    try:
        compiled: Callable[_P, _R] = _through_cache(numba, entry, signature)
    except (RuntimeError, OSError):  # nowhere to write; any other fault is raised again
        compiled = numba.njit(signature, **_OPTIONS)(entry)
    return compiled


@cache
def _make_callable(numba: ModuleType, helper: FunctionType) -> None:
    numba.extending.register_jitable(forceinline=True)(helper)


def _fingerprint(helpers: list[FunctionType], values: list[object]) -> str:
    code = [(helper.__code__, helper.__defaults__) for helper in helpers]
    constants = [value for value in values if isinstance(value, int | tuple)]
    # Version 2 of marshal's format is the last that gives equal bytes for equal values.
    return sha256(marshal.dumps((code, constants), 2)).hexdigest()[:16]


def _through_cache(numba: ModuleType, entry: FunctionType, signature: tuple[Any, ...]) -> Any:
    compiled = numba.njit(cache=True, **_OPTIONS)(entry)
    try:
        compiled.compile(signature)
    except Exception:  # a damaged file can make pickle raise anything
        compiled.recompile()  # empties the cache
        compiled.compile(signature)
    compiled.disable_compile()
    return compiled
