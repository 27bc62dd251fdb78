"""A match as one seat sees it: views, events, and guesses at the hidden cards."""

from .event_types import (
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
from .following import view_from
from .layouts import hand_sampler, possible_cards
from .sampling import opening_moves, sample_state
from .stand_ins import filled_hands
from .story import events
from .views import View, as_view, parse_move, turn_in, view

__all__ = [
    "Broke", "DealScored", "Dealt", "Event", "Exchanged", "LeaderChosen", "MatchEnded", "Passed",
    "Played", "TrickWon", "View", "as_view", "events", "filled_hands", "hand_sampler",
    "opening_moves", "parse_move", "possible_cards", "sample_state", "turn_in", "view",
    "view_from",
]  # fmt: skip
