"""Makes a package's values at home elsewhere: in pickles, under Rich and in pydantic's models."""

import sys
from collections.abc import Callable
from importlib import import_module
from types import FunctionType
from typing import Any


def publish(package: str) -> None:
    """Call it at the end of a public package's `__init__`."""
    names = vars(sys.modules[package])
    for name in names["__all__"]:
        value = names.get(name)
        if isinstance(value, type | FunctionType) and "._" in value.__module__:
            value.__module__ = package  # which a pickle names, so that the file may move
            if hasattr(value, "__attrs_attrs__"):
                setattr(value, "__rich_repr__", property(_rich_repr))  # noqa: B010


def offer_to_pydantic(*kinds: type) -> None:
    """The hook costs nothing until pydantic calls it."""
    for kind in kinds:
        setattr(kind, "__get_pydantic_core_schema__", classmethod(_field_schema))  # noqa: B010


def _field_schema(kind: type, source: object, handler: Any) -> object:
    fields = import_module("jantrick._formats.json.pydantic_fields")
    return handler.generate_schema(fields.labelled(kind))


class _Verbatim(str):
    __repr__ = str.__str__


def _rich_repr(value: object) -> Callable[[], list[_Verbatim]]:
    """Left alone, Rich ignores an attrs class's `__repr__` and prints its private fields."""
    text, name = repr(value), type(value).__name__
    angular = text.startswith("<")
    inside = text[1:-1].removeprefix(name).lstrip(": ") if angular else text

    def parts() -> list[_Verbatim]:
        return [_Verbatim(inside[len(name) + 1 : -1] if inside.startswith(f"{name}(") else inside)]

    vars(parts)["angular"] = angular
    return parts
