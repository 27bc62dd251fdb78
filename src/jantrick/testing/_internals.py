"""The two things that the machine needs of Hypothesis, and that have no public name there."""

import inspect
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from hypothesis import __version__
from hypothesis import strategies as st

_T = TypeVar("_T")
_KNOWN_TO_WORK = "6.179"


@contextmanager
def _private_names() -> Iterator[None]:
    try:
        yield
    except (ImportError, AttributeError) as error:
        raise ImportError(
            f"MatchMachine needs a private name that Hypothesis {__version__} has changed "
            f"({error}). It works with Hypothesis {_KNOWN_TO_WORK}, and the strategies with any."
        ) from error


def draw_now(strategy: st.SearchStrategy[_T]) -> _T:
    """Draws within a test, before a machine's first step."""
    with _private_names():
        from hypothesis.control import current_build_context

        draw = current_build_context().data.draw
    return draw(strategy)


@cache
def invariants_of(machine: type) -> list[tuple[Callable[[Any], None], Iterable[Any]]]:
    """Each `@invariant` method of the class, with its preconditions."""
    with _private_names():
        from hypothesis.stateful import INVARIANT_MARKER

        members = inspect.getmembers(machine, lambda member: hasattr(member, INVARIANT_MARKER))
        marks = [getattr(method, INVARIANT_MARKER) for _, method in members]
        return [(mark.function, mark.preconditions) for mark in marks]
