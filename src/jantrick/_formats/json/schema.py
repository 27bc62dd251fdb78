"""The JSON Schema, made from the table of shapes.

`make schema` writes it to `schemas/jantrick.schema.json`, which is what users read.
"""

import json
from collections.abc import Callable
from enum import EnumType
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeAlias, Union, get_args, get_origin

from typing_extensions import is_typeddict

from ..._engine import State
from ..._perspective import Event, View
from ..._rules import (
    DECK,
    Card,
    CardSet,
    Clause,
    DealResult,
    Move,
    Phase,
    Refusal,
    Rules,
    Suit,
    Trick,
    Verdict,
)
from .screen_types import DealNumber, Screen, Seat, ToldEvent, Total
from .shapes import SHAPES, VERSION, AnySeat, Seed, Version, keys_of, needed_keys

Schema: TypeAlias = dict[str, Any]

_ALIASES = {
    State: "State",
    Move: "Move",
    Event: "Event",
    ToldEvent: "ToldEvent",
    Seat: "Seat",
    AnySeat: "AnySeat",
    DealNumber: "DealNumber",
    Total: "Total",
    Seed: "Seed",
}
_PLAIN: dict[object, Schema] = {
    int: {"type": "integer"},
    bool: {"type": "boolean"},
    str: {"type": "string"},
    NoneType: {"type": "null"},
    Version: {"const": VERSION},
    Seed: {"type": "string", "pattern": "^(0|[1-9][0-9]{0,77})$"},
    Card: {"type": "string", "enum": [str(card) for card in DECK]},
}
_ROOTS = (
    *(State, View, Move, Event, Refusal, Rules, Trick, Verdict, DealResult),
    *(Card, CardSet, Suit, Phase, Clause, Screen),
)


def name_of(kind: Any) -> str | None:
    """The name of the kind's own definition, if it has one."""
    ours = kind in (Card, CardSet, *SHAPES) or isinstance(kind, EnumType) or is_typeddict(kind)
    return kind.__name__ if ours else _ALIASES.get(kind)


def definition(kind: Any, refer: Callable[[Any], Schema], *, reading: bool = False) -> Schema:
    """The kind's schema, as it is written or as it is read. `refer` points to a named kind's."""

    def part(each: Any) -> Schema:
        return refer(each) if name_of(each) else definition(each, refer, reading=reading)

    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        return {"anyOf" if NoneType in parts else "oneOf": [part(each) for each in parts]}
    if origin in (tuple, list):
        return {"type": "array", "items": part(parts[0])}
    if origin is Annotated and isinstance(parts[1], range):
        return {"type": "integer", "minimum": parts[1][0], "maximum": parts[1][-1]}
    if origin is Annotated:
        return part(parts[1])
    if origin is Literal or isinstance(kind, EnumType):
        return {"type": "string", "enum": [str(each) for each in parts or kind]}
    if kind is CardSet:
        return {"type": "array", "items": part(Card), "uniqueItems": True}
    if kind in _PLAIN:
        return dict(_PLAIN[kind])
    summary = {"description": kind.__doc__.splitlines()[0]} if kind.__doc__ else {}
    return summary | {
        "type": "object",
        "properties": {key: part(each) for key, each in keys_of(kind).items()},
        "required": list(needed_keys(kind, reading=reading)),
        "additionalProperties": False,
    }


def document() -> str:
    """The whole schema, with a line for each definition."""
    definitions: dict[object, Schema] = {}

    def refer(kind: Any) -> Schema:
        if (name := name_of(kind)) not in definitions:
            definitions[name] = definition(kind, refer)
        return {"$ref": f"#/$defs/{name}"}

    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Jantrick",
        "description": f"Any value that jantrick writes as JSON, format {VERSION}, or a list.",
        "anyOf": [*map(refer, _ROOTS), {"type": "array", "items": {"$ref": "#"}}, _PLAIN[NoneType]],
    }
    return f'{{\n{_lines(head)},\n"$defs": {{\n{_lines(definitions)}\n}}\n}}\n'


def _lines(members: dict[Any, Any]) -> str:
    return ",\n".join(f'"{name}": {json.dumps(value)}' for name, value in members.items())


if __name__ == "__main__":
    print(end=document())
