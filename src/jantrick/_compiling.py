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
# would take two thirds of the solver's time. No public option does that.
_OPTIONS = {"nogil": True, "_nrt": False}
_TOO_NEW = (
    "jantrick compiles with Numba's private option _nrt, which Numba {} doesn't have: "
    "run  pip install 'numba<0.69'"
)


def compile_function(
    function: Callable[_P, _R], example: tuple[object, ...], modules: Iterable[ModuleType]
) -> Callable[_P, _R] | None:
    """The function compiled, or `None` without a Numba that imports. Call it once, and keep that.

    Args:
        function: A function at the top level of a module. The cache is kept beside its file.
        example: Arguments of the types that it will be called with.
        modules: Those that hold the functions and constants that it uses, however indirectly.
            A change to any of their functions, ints, tuples or named tuples compiles it afresh.

    Raises:
        RuntimeError: This release of Numba lacks the one private option that we use.
    """
    try:
        numba = import_module("numba")
    except (ImportError, OSError):  # the second is llvmlite's, if its library won't load
        return None
    if numba.config.DISABLE_JIT:  # Numba's own switch, for debugging
        return function

    named = [each for module in modules for each in vars(module).items()]
    for _, value in named:
        if isinstance(value, FunctionType):
            _make_callable(numba, value)
    # Numba's cache notices edits to the function's own file only, but is filed under its name.
    entry = FunctionType(function.__code__, function.__globals__)
    entry.__qualname__ += f"_{_fingerprint(named)}"
    signature = tuple(map(numba.typeof, example))
    try:
        compiled: Callable[_P, _R] = _through_cache(numba, entry, signature)
    except (RuntimeError, OSError):  # nowhere to write; any other fault is raised again
        compiled = numba.njit(signature, **_OPTIONS)(entry)
    except KeyError as error:
        if "_nrt" not in str(error):
            raise
        raise RuntimeError(_TOO_NEW.format(numba.__version__)) from error
    return compiled


@cache
def _make_callable(numba: ModuleType, helper: FunctionType) -> None:
    numba.extending.register_jitable(forceinline=True)(helper)


def _fingerprint(named: list[tuple[str, Any]]) -> str:
    parts: list[tuple[Any, ...]] = []
    for name, value in named:
        if isinstance(value, FunctionType):
            parts.append((name, value.__code__, value.__defaults__))
        elif isinstance(value, int | tuple):
            parts.append((name, value))
        elif isinstance(value, type) and issubclass(value, tuple):
            parts.append((name, getattr(value, "_fields", ())))
    # Version 2 of marshal's format is the last that gives equal bytes for equal values.
    return sha256(marshal.dumps(parts, 2)).hexdigest()[:16]


def _through_cache(numba: ModuleType, entry: FunctionType, signature: tuple[Any, ...]) -> Any:
    compiled = numba.njit(cache=True, **_OPTIONS)(entry)
    try:
        compiled.compile(signature)
    except Exception:  # a damaged file can make pickle raise anything
        compiled.recompile()  # empties the cache
        compiled.compile(signature)
    compiled.disable_compile()
    return compiled
