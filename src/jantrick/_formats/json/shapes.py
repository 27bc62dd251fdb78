"""Format 1: the keys of each JSON object, and the kind of value under each.

Stored files rely on this table, and `schemas/jantrick.schema.json` states it for other languages.
"""

from typing import Annotated, Any, NewType, get_args

from attrs import frozen

from ..._engine import Seen, State
from ..._perspective import (
    Broke,
    DealScored,
    Dealt,
    Event,
    Exchanged,
    LeaderChosen,
    MatchEnded,
    Passed,
    Played,
    TrickWon,
    View,
)
from ..._rules import (
    MAX_DEALS,
    BreakOn,
    BreakTiming,
    Card,
    CardSet,
    ChooseLeader,
    Clause,
    Deal,
    DealResult,
    FirstLeader,
    Move,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Score,
    Trick,
    Verdict,
    VoidBomb,
)

VERSION = 1

Seed = NewType("Seed", str)
Seat = Annotated[int, 0, 3]
AnySeat = Annotated[int, 0, 2**31 - 1]  # a move may name a seat that the match then refuses
DealNumber = Annotated[int, 1, MAX_DEALS]
HandSize = Annotated[int, 0, 12]
Total = Annotated[int, -36 * MAX_DEALS, 36 * MAX_DEALS]


@frozen
class Opening:
    """Where a stored state starts, if not before its first deal."""

    hands: tuple[CardSet, ...]
    leader: int
    broken: bool


_STATE = {
    "rules": Rules,
    "seed": Seed | None,
    "position": Opening | None,
    "moves": tuple[Move, ...],
}
_PASS = {"to_next": Card, "to_previous": Card}
_RECEIVED = {"from_next": Card | None, "from_previous": Card | None}

SHAPES: dict[type, dict[str, Any]] = {
    Rules: {
        "players": Annotated[int, 3, 4],
        "break_on": BreakOn,
        "void_bomb": VoidBomb,
        "break_timing": BreakTiming,
        "first_leader": FirstLeader,
        "deals": DealNumber | None,
        "passing": bool,
    },
    Deal: {"hands": tuple[CardSet, ...]},
    Pass: {"seat": AnySeat, **_PASS},
    ChooseLeader: {"seat": AnySeat},
    Play: {"seat": AnySeat, "card": Card},
    Score: {},
    Opening: {"hands": tuple[CardSet, ...], "leader": Seat, "broken": bool},
    **dict.fromkeys(get_args(State), _STATE),
    Refusal: {
        "clause": Clause,
        "card": Card | None,
        "allowed": CardSet,
        "seat": AnySeat | None,
        "phase": Phase | None,
    },
    Verdict: {"cards": tuple[Card, ...], "index": int, "card": Card, "clause": Clause},
    Trick: {
        "leader": Seat,
        "cards": tuple[Card, ...],
        "winner": Seat,
        "points": int,
        "verdict": Verdict,
    },
    DealResult: {
        "tricks": tuple[Trick, ...],
        "safe": tuple[int, ...],
        "bombs": tuple[int, ...],
        "scores": tuple[int, ...],
    },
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
    Dealt: {"deal_number": DealNumber, "hand": CardSet, "hand_sizes": tuple[HandSize, ...]},
    Passed: {"seat": Seat, **_PASS},
    Exchanged: {**_RECEIVED, "hand": CardSet},
    LeaderChosen: {"seat": Seat},
    Played: {"seat": Seat, "card": Card},
    Broke: {"seat": Seat | None, "card": Card | None},
    TrickWon: {"number": Annotated[int, 1, 12], "trick": Trick},
    DealScored: {"deal_number": DealNumber, "result": DealResult, "totals": tuple[Total, ...]},
    MatchEnded: {"totals": tuple[Total, ...], "winners": tuple[Seat, ...]},
}
# Ahead of the keys above, these have their class's name under "type", and these a "version".
TAGGED = frozenset({*get_args(Move), *get_args(State), *get_args(Event)})
VERSIONED = frozenset({*get_args(State), View})
