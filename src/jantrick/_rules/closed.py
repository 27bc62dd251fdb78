"""Values that only the library makes: their `__init__` refuses, so a release can add fields."""

from typing import Any, TypeVar

_T = TypeVar("_T")


def made(kind: type[_T], **fields: object) -> _T:
    """Builds an attrs class past its closed constructor."""
    value: Any = object.__new__(kind)
    value.__attrs_init__(**fields)
    return value  # type: ignore[no-any-return]
