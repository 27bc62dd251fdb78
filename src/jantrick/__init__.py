"""A rules engine for Jantrick, the trick-taking game of rock, paper, scissors and bombs."""

import typing as _typing

from . import _pickles, _public
from ._engine import (
    ChoosingLeader,
    Dealing,
    Finished,
    Passing,
    Playing,
    Scoring,
    State,
    advance,
    apply,
    check,
    history,
    legal_moves,
    new_match,
    position,
    timeline,
    to_act,
    undo,
)
from ._formats import FormatError
from ._perspective import (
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
    events,
    parse_move,
    sample_state,
    view,
    view_from,
)
from ._rules import (
    DECK,
    Card,
    CardSet,
    ChooseLeader,
    Clause,
    Deal,
    DealResult,
    IllegalMove,
    InvalidValue,
    JantrickError,
    Language,
    Move,
    Pass,
    Phase,
    Play,
    Refusal,
    Rules,
    Score,
    Suit,
    Trick,
    Verdict,
    check_card,
    judge_trick,
    legal_cards,
    parse_card,
    parse_cards,
)

# These load on first use, which keeps `import jantrick` quick.
_LAZY = {
    **dict.fromkeys(
        ["Screen", "dumps", "from_data", "loads", "screen", "submit", "to_data"], "_formats.json"
    ),
    **dict.fromkeys(["read_record", "write_record"], "_records"),
}

if _typing.TYPE_CHECKING:
    from . import svg as svg
    from ._formats.json import Screen, dumps, from_data, loads, screen, submit, to_data
    from ._records import read_record, write_record
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        if name == "svg":
            return import_module(".svg", __name__)
        if name not in _LAZY:
            raise AttributeError(f"module 'jantrick' has no attribute {name!r}")
        globals()[name] = getattr(import_module(f".{_LAZY[name]}", __name__), name)
        _public.publish(__name__)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "DECK", "Broke", "Card", "CardSet", "ChooseLeader", "ChoosingLeader", "Clause", "Deal",
    "DealResult", "DealScored", "Dealing", "Dealt", "Event", "Exchanged", "Finished", "FormatError",
    "IllegalMove", "InvalidValue", "JantrickError", "Language", "LeaderChosen", "MatchEnded",
    "Move", "Pass", "Passed", "Passing", "Phase", "Play", "Played", "Playing", "Refusal", "Rules",
    "Score", "Scoring", "Screen", "State", "Suit", "Trick", "TrickWon", "Verdict", "View",
    "advance", "apply", "check", "check_card", "dumps", "events", "from_data", "history",
    "judge_trick", "legal_cards", "legal_moves", "loads", "new_match", "parse_card", "parse_cards",
    "parse_move", "position", "read_record", "sample_state", "screen", "submit", "timeline",
    "to_act", "to_data", "undo", "view", "view_from", "write_record",
]  # fmt: skip
_public.publish(__name__)
_public.offer_to_pydantic(  # but no `State`, so that a server can't return one by accident
    *(Card, CardSet, Rules, Refusal, Verdict, Trick, DealResult, View),
    *_typing.get_args(Move | Event),
)
_pickles.install()
