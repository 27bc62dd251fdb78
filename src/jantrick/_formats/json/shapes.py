"""Format 1: the keys of each JSON object, and the kind of value under each.

Stored files rely on this table. The reader, the writer and the schema all follow it.
"""

from functools import cache
from typing import (
    Annotated,
    Any,
    Literal,
    NewType,
    NotRequired,
    get_args,
    get_origin,
    get_type_hints,
)

from attrs import frozen

from ..._engine import Seen, State
from ..._perspective import DealScored, Event, View
from ..._rules import (
    DEFAULT_RULES,
    HOUSE_RULES,
    Card,
    CardSet,
    ChooseLeader,
    Clause,
    Deal,
    DealResult,
    Move,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Score,
    Trick,
    Verdict,
)
from .screen_types import (
    DealNumber,
    HandSize,
    RulesData,
    ScoreRow,
    Seat,
    ToldEvent,
    Total,
    TrickData,
    VerdictData,
)

VERSION = 1

Seed = NewType("Seed", str)
Version = NewType("Version", int)
AnySeat = Annotated[int, range(2**31)]  # a move may name a seat that the match then refuses


@frozen
class Position:
    """Where a stored state starts, if not before its first deal."""

    hands: tuple[CardSet, ...]
    leader: int
    broken: bool


def _keys_in(typed_dict: type) -> dict[str, Any]:
    return {
        key: _plain(kind) for key, kind in get_type_hints(typed_dict, include_extras=True).items()
    }


def _plain(kind: Any) -> Any:
    return get_args(kind)[0] if get_origin(kind) is NotRequired else kind


def _untold(told: type) -> dict[str, Any]:
    return {key: kind for key, kind in _keys_in(told).items() if key not in ("type", "message")}


_EVENTS = dict(zip(get_args(Event), map(_untold, get_args(ToldEvent)), strict=True))
_STATE = {
    "rules": Rules,
    "seed": Seed | None,
    "position": Position | None,
    "moves": tuple[Move, ...],
}
_PASS = {"to_next": Card, "to_previous": Card}
_RECEIVED = {"from_next": Card | None, "from_previous": Card | None}

SHAPES: dict[type, dict[str, Any]] = {
    Rules: _keys_in(RulesData),
    Deal: {"hands": tuple[CardSet, ...]},
    Pass: {"seat": AnySeat, **_PASS},
    ChooseLeader: {"seat": AnySeat},
    Play: {"seat": AnySeat, "card": Card},
    Score: {},
    Position: {"hands": tuple[CardSet, ...], "leader": Seat, "broken": bool},
    **dict.fromkeys(get_args(State), _STATE),
    Refusal: {
        "clause": Clause,
        "card": Card | None,
        "allowed": CardSet,
        "seat": AnySeat | None,
        "phase": Phase | None,
    },
    Verdict: _keys_in(VerdictData),
    Trick: _keys_in(TrickData),
    DealResult: {"tricks": tuple[Trick, ...], **_keys_in(ScoreRow)},
    Seen: {"dealt": CardSet, "passed": Pass | None, **_RECEIVED},
    View: {
        "rules": Rules,
        "seat": Seat | None,
        "phase": Phase,
        "deal_number": DealNumber,
        "to_act": tuple[Seat, ...],
        "hand": CardSet,
        "hand_sizes": tuple[HandSize, ...],
        "playable": CardSet,
        "unplayable": tuple[Refusal, ...],
        "passed": Pass | None,
        **_RECEIVED,
        "leader": Seat | None,
        "current_trick": tuple[Card, ...],
        "broken": bool,
        "tricks": tuple[Trick, ...],
        "results": tuple[DealResult, ...],
        "totals": tuple[Total, ...],
        "winners": tuple[Seat, ...],
        "earlier": tuple[Seen, ...],
        "opening": bool | None,
        "cursor": int,
        "turn": str,
    },
    **_EVENTS,
    DealScored: _EVENTS[DealScored] | {"result": DealResult},
}
# Ahead of the keys above, these have their class's name under "type", and these a "version".
TAGGED = frozenset({*get_args(Move), *get_args(State), *get_args(Event)})
VERSIONED = frozenset({*get_args(State), View})
# These keys are written only where they have another value, and so only under house rules.
USUAL = {name: getattr(DEFAULT_RULES, name) for name in HOUSE_RULES} | {"bonus": 0, "bonuses": ()}


@cache
def keys_of(kind: type) -> dict[str, Any]:
    """Every key of a value's object, or of a part of a screen, with the kind of value under it."""
    if kind not in SHAPES:
        return _keys_in(kind)
    keys: dict[str, Any] = {"version": Version} if kind in VERSIONED else {}
    if kind in TAGGED:
        keys["type"] = Literal[kind.__name__]
    return keys | SHAPES[kind]


@cache
def needed_keys(kind: type, *, reading: bool) -> list[str]:
    """The keys that are always written. A reader needs them too, except those of `Rules`."""
    return [] if reading and kind is Rules else [key for key in keys_of(kind) if key not in USUAL]
