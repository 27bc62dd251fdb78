"""Values as the dicts and lists of JSON, and back."""

import json
import re
from functools import cache, partial
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from typing_extensions import TypeForm, is_typeddict

from ..._engine import State, as_seed
from ..._rules import (
    DECK,
    NO_CARDS,
    Card,
    CardSet,
    Clause,
    InvalidValue,
    Phase,
    Suit,
    as_hand,
    wrong_type,
)
from ..._words import echo
from ..errors import FormatError
from .shapes import SHAPES, TAGGED, USUAL, VERSION, VERSIONED, Seed, Version, keys_of, needed_keys
from .strict import (
    MAX_INTEGER,
    Reader,
    expect,
    fault,
    read_array,
    read_choice,
    read_integer,
    read_key,
)
from .values import build, fields_of

_T = TypeVar("_T")
_CARDS = {str(card): card for card in DECK}
_ENUMS = (Suit, Clause, Phase)
_CARD_NAME = re.compile(r"(?i)(?<![a-z])[RSP] ?\d+")
_LONGEST_HINT = 160
_UNIONS = (Union, UnionType)


def to_data(value: object) -> Any:
    """The value as plain dicts, lists, strings and numbers, to put in a message of your own.

    Args:
        value: Any of the library's values, `None`, or a list or tuple of them. The data of a
            state holds every hand and the seed, so send players views and events instead.
    """
    try:
        return _written(value)
    except RecursionError:
        raise InvalidValue("value is a list that holds itself, or is nested far too deep") from None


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
    value: _T = read(data, kind)
    return value


def read(data: object, kind: Any) -> Any:
    try:
        return _reader(kind)(data)
    except FormatError as error:
        error.path = f"${error.path}"
        raise
    except InvalidValue as error:
        raise FormatError(str(error), path="$") from None


def check_kind(kind: object) -> None:
    if not _is_readable(kind):
        raise TypeError(
            "kind must be one of jantrick's types, such as State, Move or tuple[Event, ...], "
            f"not {echo(repr(kind))}"
        )


def _is_readable(kind: object) -> bool:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in _UNIONS:
        members = [each for each in parts if each is not NoneType]
        return TAGGED.issuperset(members) if members[1:] else _is_readable(members[0])
    if (origin, len(parts)) == (list, 1) or (origin, parts[1:]) == (tuple, (...,)):
        return _is_readable(parts[0])
    return kind in (Card, CardSet, *_ENUMS, *SHAPES, int, bool, str)


def _written(value: Any) -> Any:
    kind = type(value)
    if kind is Card or isinstance(value, str):
        return str(value)
    if isinstance(value, int) and abs(value) > MAX_INTEGER:
        raise InvalidValue("JavaScript would round a number this large: send str(number) instead")
    if value is None or isinstance(value, int):
        return value
    if kind is CardSet or isinstance(value, (tuple, list)):
        return [_written(each) for each in value]
    if kind not in SHAPES:
        raise wrong_type("value", "one of jantrick's values, or a list or tuple of them", value)
    data: dict[str, Any] = {"version": VERSION} if kind in VERSIONED else {}
    if kind in TAGGED:
        data["type"] = kind.__name__
    for key, field in fields_of(value).items():
        if key not in USUAL or field != USUAL[key]:
            data[key] = _written(field)
    return data


@cache
def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if origin in _UNIONS:
        return _union_reader(parts)
    if origin in (tuple, list):
        return partial(read_array, origin, _reader(parts[0]))
    if origin is Annotated and isinstance(parts[1], range):
        return partial(read_integer, low=parts[1][0], high=parts[1][-1])
    if origin is Annotated:
        return _reader(parts[1])
    if origin is Literal or kind in _ENUMS:
        return partial(read_choice, {str(each): each for each in parts or kind})
    if kind in get_args(State):
        return partial(_read_state, kind)
    if kind in SHAPES or is_typeddict(kind):
        return partial(_read_object, kind)
    own: dict[object, Reader] = {
        int: read_integer,
        Version: _read_version,
        Seed: _read_seed,
        Card: _read_card,
        CardSet: _read_card_set,
    }
    return own.get(kind) or partial(expect, kind=kind)


@cache
def _key_readers(kind: type) -> dict[str, Reader]:
    return {key: _reader(field_kind) for key, field_kind in keys_of(kind).items()}


def _read_fields(kind: type, data: object) -> dict[str, Any]:
    given, keys = expect(data, dict), _key_readers(kind)
    # The version and the type first: if either is wrong, it explains all the other keys.
    for key in ("version", "type"):
        if key in keys:
            read_key(given, key, keys[key])
    for key in given:
        if key not in keys:
            raise fault(f"unknown key: expected only {', '.join(keys)}", expect(key, str))
    needed = needed_keys(kind, reading=True)
    fields = {key: read_key(given, key, keys[key]) for key in keys if key in given or key in needed}
    return {key: tuple(each) if type(each) is list else each for key, each in fields.items()}


def _read_state(kind: type, data: object) -> Any:
    """Its errors name no card, as a server may pass them on to a player."""
    try:
        return _read_object(kind, data)
    except FormatError as error:
        error.args = (_CARD_NAME.sub("[hidden]", error.args[0]),)
        raise


def _read_object(kind: type, data: object) -> Any:
    fields = _read_fields(kind, data)
    if kind not in SHAPES:  # a part of a screen, which stays data
        return data
    value = build(kind, fields)
    if type(value) is not kind:
        raise fault(f"the moves lead to {type(value).__name__}, not {kind.__name__}", "type")
    for key, field in fields_of(value).items():
        # Moves were applied one by one, and passes may be listed in any order.
        if key != "moves" and field != fields.get(key, field):
            wanted = json.dumps(to_data(field))
            shown = wanted if len(wanted) <= _LONGEST_HINT else "something else"
            raise fault(f"this contradicts the other fields, which give {shown}", key)
    return value


def _union_reader(parts: tuple[Any, ...]) -> Reader:
    members = [each for each in parts if each is not NoneType]
    versioned = VERSIONED.issuperset(members)
    by_tag = partial(read_choice, {each.__name__.removeprefix("Told"): each for each in members})

    def read_member(data: object) -> Any:
        if data is None and NoneType in parts:
            return None
        if versioned:  # a newer format may have newer types
            read_key(expect(data, dict), "version", _read_version)
        kind = read_key(expect(data, dict), "type", by_tag) if members[1:] else members[0]
        return _reader(kind)(data)

    return read_member


def _read_version(data: object) -> None:
    version = read_integer(data)
    if version > VERSION:
        raise fault(f"this is format {version}, and only {VERSION} can be read: upgrade jantrick")
    if version < VERSION:
        raise fault(f"there is no format {version}")


def _read_seed(data: object) -> str:
    text = expect(data, str)
    if not re.fullmatch(r"0|[1-9][0-9]{0,77}", text):
        raise fault("expected a seed of up to 78 decimal digits, with no sign or leading zero")
    return str(as_seed(int(text)))


def _read_card(data: object) -> Card:
    text = expect(data, str)
    if text not in _CARDS:
        raise fault(f"expected a card (R, S or P, then 1 to 12), not {echo(text)}")
    return _CARDS[text]


def _read_card_set(data: object) -> CardSet:
    if not expect(data, list):  # 1 MB holds a third of a million, which must not take a second
        return NO_CARDS
    return as_hand(read_array(list, _read_card, data), "this set")
