"""A match: its states, its legal moves and the transitions between them."""

from .core import Seen
from .knowledge import seen_by, turn_token
from .legal import legal_moves, passes_from, plays_from, to_act
from .past import apply_all, history, start_of, timeline, undo
from .start import as_seed, dealing, new_match, position
from .states import (
    ChoosingLeader,
    Dealing,
    Finished,
    Passing,
    Playing,
    Scoring,
    State,
    as_state,
    core_of,
    deal_number,
)
from .transitions import advance, apply
from .validation import check, refuse_mover_or_phase, refuse_pass, refuse_play

__all__ = [
    "ChoosingLeader", "Dealing", "Finished", "Passing", "Playing", "Scoring", "Seen", "State",
    "advance", "apply", "apply_all", "as_seed", "as_state", "check", "core_of", "deal_number",
    "dealing", "history", "legal_moves", "new_match", "passes_from", "plays_from",
    "position", "refuse_mover_or_phase", "refuse_pass", "refuse_play", "seen_by", "start_of",
    "timeline", "to_act", "turn_token", "undo",
]  # fmt: skip
