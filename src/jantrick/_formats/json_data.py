"""Values as the dicts and lists of JSON, and back."""

import json
import re
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from typing_extensions import TypeForm

from .._engine.cards import DECK, NO_CARDS, Card, CardSet, Suit, as_hand
from .._engine.clauses import Clause
from .._engine.errors import InvalidValue
from .._engine.inputs import echo
from .._engine.phases import Phase
from .._engine.start import as_seed
from .errors import FormatError
from .json_shapes import SHAPES, TAGGED, VERSION, VERSIONED, Seed
from .json_strict import Hook, choice_hook, converter, expect, fault, made_by, read_key
from .json_values import build, fields_of

_T = TypeVar("_T")
_CARDS = {str(card): card for card in DECK}
_ENUMS = (Suit, Clause, Phase)
_LONGEST_HINT = 160
_is_union = made_by(Union, UnionType)


def to_data(value: object) -> Any:
    """The value as plain dicts, lists, strings and numbers, to put in a message of your own.

    Args:
        value: Any of the library's values, `None`, or a list or tuple of them. The data of a
            state holds every hand and the seed, so send players views and events instead.
    """
    return converter.unstructure(value)


def from_data(data: object, kind: TypeForm[_T]) -> _T:
    """The value that `to_data` made this data from. Nothing is coerced, guessed or skipped.

    Args:
        data: Parsed JSON, which may come from anyone.
        kind: What to expect: a class such as `View`, a union such as `Move` or `Refusal | None`,
            or a sequence such as `tuple[Event, ...]`.

    Raises:
        FormatError: The data is not a possible value of that kind. Its `path` says where.
    """
    check_kind(kind)
    try:
        value: _T = converter.get_structure_hook(kind)(data, kind)
    except FormatError as error:
        error.path = f"${error.path}"
        raise
    except InvalidValue as error:
        raise FormatError(str(error), path="$") from None
    return value


def check_kind(kind: object) -> None:
    if not _is_readable(kind):
        raise TypeError(
            "kind must be one of jantrick's types, such as State, Move or tuple[Event, ...], "
            f"not {echo(repr(kind))}"
        )


def _is_readable(kind: object) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if _is_union(kind):
        members = [each for each in parts if each is not NoneType]
        return TAGGED.issuperset(members) if members[1:] else _is_readable(members[0])
    if (origin, len(parts)) == (list, 1) or (origin, parts[1:]) == (tuple, (...,)):
        return _is_readable(parts[0])
    return kind in (Card, CardSet, *_ENUMS, *SHAPES, int, bool, str)


def _write_object(value: object) -> dict[str, Any]:
    kind = type(value)
    data: dict[str, Any] = {"version": VERSION} if kind in VERSIONED else {}
    if kind in TAGGED:
        data["type"] = kind.__name__
    return data | {key: to_data(field) for key, field in fields_of(value).items()}


@cache
def _keys(kind: type) -> dict[str, tuple[Hook, Any]]:
    """How to read each key of an object."""
    keys: dict[str, tuple[Hook, Any]] = {}
    if kind in VERSIONED:
        keys["version"] = _read_version, int
    if kind in TAGGED:
        keys["type"] = choice_hook({kind.__name__: kind}), str
    for key, field_kind in SHAPES[kind].items():
        keys[key] = converter.get_structure_hook(field_kind), field_kind
    return keys


def _read_object(data: object, kind: type) -> Any:
    given, keys = expect(data, dict), _keys(kind)
    # The version and the type first: if either is wrong, it explains all the other keys.
    for key in ("version", "type"):
        if key in keys:
            read_key(given, key, *keys[key])
    for key in given:
        if key not in keys:
            raise fault(f"unknown key: expected only {', '.join(keys)}", expect(key, str))
    fields = {key: read_key(given, key, *keys[key]) for key in SHAPES[kind]}
    value = build(kind, fields)
    if type(value) is not kind:
        raise fault(f"the moves lead to {type(value).__name__}, not {kind.__name__}", "type")
    for key, field in fields_of(value).items():
        # Moves were applied one by one, and passes may be listed in any order.
        if key != "moves" and field != fields[key]:
            wanted = json.dumps(to_data(field))
            shown = wanted if len(wanted) <= _LONGEST_HINT else "something else"
            raise fault(f"this contradicts the other fields, which give {shown}", key)
    return value


def _union_hook(union: Any) -> Hook:
    members = [each for each in get_args(union) if each is not NoneType]
    nullable, versioned = NoneType in get_args(union), VERSIONED.issuperset(members)
    by_tag = choice_hook({each.__name__: each for each in members})

    def read(data: object, _: object) -> Any:
        if data is None and nullable:
            return None
        if versioned:  # a newer format may have newer types
            read_key(expect(data, dict), "version", _read_version)
        kind = read_key(expect(data, dict), "type", by_tag) if members[1:] else members[0]
        return converter.structure(data, kind)

    return read


def _read_version(data: object, _: object) -> None:
    version = converter.structure(data, int)
    if version > VERSION:
        raise fault(f"this is format {version}, and only {VERSION} can be read: upgrade jantrick")
    if version < VERSION:
        raise fault(f"there is no format {version}")


def _read_seed(data: object, _: object) -> str:
    text = expect(data, str)
    if not re.fullmatch(r"0|[1-9][0-9]{0,77}", text):
        raise fault("expected a seed of up to 78 decimal digits, with no sign or leading zero")
    return str(as_seed(int(text)))


def _read_card(data: object, _: object) -> Card:
    text = expect(data, str)
    if text not in _CARDS:
        raise fault(f"expected a card (R, S or P, then 1 to 12, as in 'S8'), not {echo(text)}")
    return _CARDS[text]


def _read_card_set(data: object, _: object) -> CardSet:
    if not expect(data, list):  # 1 MB holds a third of a million, which must not take a second
        return NO_CARDS
    return as_hand(converter.structure(data, list[Card]), "this set")


converter.register_structure_hook_factory(_is_union, _union_hook)
converter.register_structure_hook(Seed, _read_seed)
converter.register_structure_hook(Card, _read_card)
converter.register_structure_hook(CardSet, _read_card_set)
converter.register_unstructure_hook(Card, str)
converter.register_unstructure_hook(CardSet, lambda cards: [*map(str, cards)])
for _enum in _ENUMS:
    converter.register_structure_hook(_enum, choice_hook({str(each): each for each in _enum}))
    converter.register_unstructure_hook(_enum, str)
for _kind in SHAPES:
    converter.register_structure_hook(_kind, _read_object)
    converter.register_unstructure_hook(_kind, _write_object)
