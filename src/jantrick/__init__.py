"""A rules engine for Jantrick, the trick-taking game of rock, paper, scissors and bombs."""

import typing as _typing

from ._engine.cards import DECK, Card, CardSet, Suit
from ._engine.clauses import Clause
from ._engine.errors import IllegalMove, InvalidValue, JantrickError
from ._engine.history import history, undo
from ._engine.moves import ChooseLeader, Deal, Move, Pass, Play, Score
from ._engine.options import legal_moves, to_act
from ._engine.phases import Phase
from ._engine.questions import check_card, legal_cards
from ._engine.refusals import Refusal
from ._engine.rules import Rules
from ._engine.scoring import DealResult
from ._engine.spelling import parse_card, parse_cards
from ._engine.start import new_match, position
from ._engine.states import ChoosingLeader, Dealing, Finished, Passing, Playing, Scoring, State
from ._engine.transitions import advance, apply
from ._engine.tricks import Trick, Verdict, judge_trick
from ._engine.validation import check
from ._formats.errors import FormatError
from ._perspective.event_types import (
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
)
from ._perspective.events import events
from ._perspective.sampling import sample_state
from ._perspective.views import View, view

# The formats load on first use, which keeps cattrs out of `import jantrick`.
_LAZY = {
    "dumps": "json_text",
    "loads": "json_text",
    "to_data": "json_data",
    "from_data": "json_data",
    "read_record": "record_reader",
    "write_record": "record_writer",
}

if _typing.TYPE_CHECKING:
    from ._formats.json_data import from_data, to_data
    from ._formats.json_text import dumps, loads
    from ._formats.record_reader import read_record
    from ._formats.record_writer import write_record
else:

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module 'jantrick' has no attribute {name!r}")
        from importlib import import_module

        globals()[name] = getattr(import_module(f"._formats.{_LAZY[name]}", __name__), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return sorted({*globals(), *_LAZY})


__all__ = [
    "DECK", "Broke", "Card", "CardSet", "ChooseLeader", "ChoosingLeader", "Clause", "Deal",
    "DealResult", "DealScored", "Dealing", "Dealt", "Event", "Exchanged", "Finished",
    "FormatError", "IllegalMove", "InvalidValue", "JantrickError", "LeaderChosen", "MatchEnded",
    "Move", "Pass", "Passed", "Passing", "Phase", "Play", "Played", "Playing", "Refusal", "Rules",
    "Score", "Scoring", "State", "Suit", "Trick", "TrickWon", "Verdict", "View", "advance",
    "apply", "check", "check_card", "dumps", "events", "from_data", "history", "judge_trick",
    "legal_cards", "legal_moves", "loads", "new_match", "parse_card", "parse_cards", "position",
    "read_record", "sample_state", "to_act", "to_data", "undo", "view", "write_record",
]  # fmt: skip
