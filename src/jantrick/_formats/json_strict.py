"""A cattrs converter that coerces nothing, stops at the first fault and says where it is.

Left alone, cattrs reads "false" as true and 3.9 as 3, and keeps an exception for each bad item
of a list. A fault starts with an empty path here, and each container that it leaves adds a step.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from types import NoneType
from typing import Annotated, Any, Literal, Never, TypeAlias, TypeVar, get_args, get_origin

from attrs import frozen
from cattrs import Converter

from .._engine.errors import InvalidValue
from .._engine.inputs import echo, wrong_type
from .errors import FormatError

_T = TypeVar("_T")
Hook: TypeAlias = Callable[[Any, Any], Any]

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


def read_at(step: str | int, hook: Hook, data: object, kind: object) -> Any:
    try:
        return hook(data, kind)
    except FormatError as error:
        error.path = f"{_step(step)}{error.path}"
        raise
    except InvalidValue as error:
        raise fault(str(error), step) from None


def read_key(data: dict[str, Any], key: str, hook: Hook, kind: object = None) -> Any:
    if key not in data:
        raise fault("this key is missing", key)
    return read_at(key, hook, data[key], kind)


def choice_hook(options: Mapping[str, Any]) -> Hook:
    def read(data: object, _: object) -> Any:
        text = expect(data, str)
        if text not in options:
            raise fault(f"expected {_either(options)}, not {echo(text)}")
        return options[text]

    return read


def _literal_hook(kind: Any) -> Hook:
    return choice_hook({option: option for option in get_args(kind)})


def _either(options: Iterable[str]) -> str:
    *others, last = map(repr, options)
    return f"one of {', '.join(others)} or {last}" if others else last


def _read_integer(data: object, kind: object) -> int:
    """Reads `int`, or `Annotated[int, lowest, highest]`."""
    low, high = get_args(kind)[1:] or (-MAX_INTEGER, MAX_INTEGER)
    number = expect(data, int)
    if abs(number) > MAX_INTEGER:
        raise fault("this number is too large")
    if not low <= number <= high:
        raise fault(f"expected {low} to {high}, not {number}")
    return number


def _write_integer(number: int) -> int:
    if abs(number) > MAX_INTEGER:
        raise InvalidValue("JavaScript would round a number this large: send str(number) instead")
    return number


def _array_hook(kind: Any) -> Hook:
    container, item = get_origin(kind), get_args(kind)[0]
    hook = converter.get_structure_hook(item)
    return lambda data, _: container(
        [read_at(index, hook, each, item) for index, each in enumerate(expect(data, list))]
    )


def made_by(*origins: object) -> Callable[[object], bool]:
    return lambda kind: get_origin(kind) in origins


def _refuse_to_write(value: object) -> Never:
    raise wrong_type("value", "one of jantrick's values, or a list or tuple of them", value)


def _strict_converter() -> Converter:
    strict = Converter()
    strict.register_unstructure_hook_func(lambda _: True, _refuse_to_write)
    for foreign in (bytes, Path):  # cattrs knows these two by class, which comes first
        strict.register_unstructure_hook(foreign, _refuse_to_write)
    strict.register_unstructure_hook(int, _write_integer)
    strict.register_unstructure_hook(NoneType, lambda _: None)
    for array in (tuple, list):
        strict.register_unstructure_hook(array, lambda items: [*map(strict.unstructure, items)])

    strict.register_structure_hook(int, _read_integer)
    strict.register_structure_hook(bool, expect)
    strict.register_structure_hook(str, expect)
    strict.register_structure_hook_func(made_by(Annotated), _read_integer)
    strict.register_structure_hook_factory(made_by(Literal), _literal_hook)
    strict.register_structure_hook_factory(made_by(tuple, list), _array_hook)
    return strict


converter = _strict_converter()
