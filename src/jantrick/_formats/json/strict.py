"""Reads JSON's own types. It coerces nothing, stops at the first fault and says where it is.

A fault starts with an empty path, and each container that it leaves adds a step.
"""

import re
from collections.abc import Callable, Mapping
from types import NoneType
from typing import Any, TypeAlias, TypeVar

from attrs import frozen

from ..._rules import InvalidValue
from ..._words import echo
from ..errors import FormatError

_T = TypeVar("_T")
Reader: TypeAlias = Callable[[Any], Any]

_NAMES = {
    dict: "an object",
    list: "an array",
    str: "a string",
    int: "an integer",
    bool: "true or false",
    float: "a number with a fraction or exponent",
    NoneType: "null",
}
MAX_INTEGER = 2**53 - 1  # the last that JavaScript can count to


@frozen
class RepeatedKey:
    """Stands for an object that has a key twice, until the reader gets there and knows the path."""

    key: str


def fault(message: str, *steps: object) -> FormatError:
    return FormatError(message, path="".join(map(_step, steps)))


def _step(key: object) -> str:
    if not isinstance(key, str):
        return f"[{key}]"
    return f".{key}" if re.fullmatch(r"[A-Za-z_]{1,40}", key) else f"[{echo(key)}]"


def expect(data: object, kind: type[_T]) -> _T:
    if isinstance(data, RepeatedKey):
        raise fault("this key is given twice", data.key)
    if not isinstance(data, kind) or (kind is int and isinstance(data, bool)):
        found = _NAMES.get(type(data)) or f"a Python {type(data).__name__}"
        raise fault(f"expected {_NAMES[kind]}, not {found}")
    return data


def read_at(step: str | int, read: Reader, data: object) -> Any:
    try:
        return read(data)
    except FormatError as error:
        error.path = f"{_step(step)}{error.path}"
        raise
    except InvalidValue as error:
        raise fault(str(error), step) from None


def read_key(data: dict[str, Any], key: str, read: Reader) -> Any:
    if key not in data:
        raise fault("this key is missing", key)
    return read_at(key, read, data[key])


def read_array(container: type, read: Reader, data: object) -> Any:
    return container([read_at(index, read, each) for index, each in enumerate(expect(data, list))])


def read_choice(options: Mapping[str, Any], data: object) -> Any:
    text = expect(data, str)
    if text not in options:
        *others, last = map(repr, options)
        either = f"one of {', '.join(others)} or {last}" if others else last
        raise fault(f"expected {either}, not {echo(text)}")
    return options[text]


def read_integer(data: object, low: int = -MAX_INTEGER, high: int = MAX_INTEGER) -> int:
    number = expect(data, int)
    if abs(number) > MAX_INTEGER:
        raise fault("this number is too large")
    if not low <= number <= high:
        raise fault(f"expected {low} to {high}, not {number}")
    return number
