"""Checks on what callers hand in, and their errors, which say what to pass instead."""

import operator
from collections.abc import Iterable, Mapping, Set
from enum import Enum
from typing import Final, SupportsIndex, TypeVar

from .._words import ECHO_LIMIT, InvalidValue, Language, echo, say

_T = TypeVar("_T")


class Omitted(Enum):
    """Marks an argument that was left out, where `None` already means a spectator."""

    OMITTED = "..."

    def __repr__(self) -> str:
        return "..."


OMITTED: Final = Omitted.OMITTED


def wrong_type(what: str, wanted: str, value: object) -> TypeError:
    found = "None" if value is None else type(value).__name__[:ECHO_LIMIT]
    return TypeError(f"{what} must be {wanted}, not {found}")


def as_int(value: SupportsIndex, what: str) -> int:
    """A plain int. NumPy's own integers would overflow when cards are shifted into a mask."""
    if not isinstance(value, bool):
        try:
            return int(operator.index(value))
        except TypeError:
            pass
    raise wrong_type(what, "an int", value)


def int_between(value: SupportsIndex, what: str, low: int, high: int) -> int:
    number = as_int(value, what)
    if not low <= number <= high:
        # Python refuses to print an int of thousands of digits.
        found = number if number.bit_length() <= 64 else "a number that large"
        raise InvalidValue(f"{what} must be from {low} to {high}, not {found}")
    return number


def as_seat(seat: SupportsIndex, players: int, what: str = "seat") -> int:
    return int_between(seat, what, 0, players - 1)


def as_viewer(seat: SupportsIndex | None, players: int, what: str = "seat") -> int | None:
    """A seat at the table, or `None` for a spectator."""
    return None if seat is None else as_seat(seat, players, what)


def as_bool(value: bool, what: str) -> bool:
    if type(value).__name__ not in ("bool", "bool_"):  # by name, to take NumPy's too
        raise wrong_type(what, "True or False", value)
    return bool(value)


def one_of(value: str, what: str, options: Iterable[str]) -> str:
    listed = ", ".join(map(repr, options))
    if not isinstance(value, str):
        raise wrong_type(what, f"one of {listed}", value)
    for option in options:
        if value == option:
            return option
    raise InvalidValue(f"{what} must be one of {listed}, not {echo(value)}")


def as_names(names: Iterable[str] | None, players: int | None = None) -> tuple[str, ...] | None:
    """A name for each seat, or `None`."""
    if names is None:
        return None
    listed = tuple(in_order(names, "names", "a list with a name for each seat"))
    for name in listed:
        if not isinstance(name, str):
            raise wrong_type("each of the names", "a str", name)
    if len(listed) not in ((players,) if players else (3, 4)):
        raise InvalidValue(f"names must have one for each seat, but has {len(listed)}")
    return listed


def tell(lang: str | Language, names: Iterable[str] | None, key: str, /, **facts: object) -> str:
    """`say`, for a caller's own language and names."""
    listed = as_names(names)
    try:
        return say(lang, key, names=listed, **facts)
    except IndexError:
        raise InvalidValue("names must have one for each seat, but has too few") from None


def in_order(items: Iterable[_T], what: str, wanted: str) -> Iterable[_T]:
    """Refuses what can't stand for a sequence: text, sets and mappings."""
    if not isinstance(items, Iterable) or isinstance(items, str | bytes | Set | Mapping):
        raise wrong_type(what, wanted, items)
    return items
