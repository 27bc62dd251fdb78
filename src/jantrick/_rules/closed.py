"""Two ways for a kind of value to gain fields in a later release."""

from typing import Any, TypeVar

from attrs import asdict

_T = TypeVar("_T")


def made(kind: type[_T], **fields: object) -> _T:
    """Builds an attrs class past its closed constructor, an `__init__` that refuses."""
    value: Any = object.__new__(kind)
    value.__attrs_init__(**fields)
    return value  # type: ignore[no-any-return]


class Reopened:
    """Its pickles open through the constructor, so a field that they lack takes its default."""

    __slots__ = ()

    def __getstate__(self: Any) -> dict[str, Any]:
        return asdict(self, recurse=False)

    def __setstate__(self: Any, fields: dict[str, Any]) -> None:
        private = {name for name in fields if name.startswith("_")}
        self.__init__(**{name: fields[name] for name in fields.keys() - private})
        for name in private:
            object.__setattr__(self, name, fields[name])
