"""What a bot is, and the simplest one."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .. import InvalidValue, Move, View
from .._support import as_view, wrong_type

Bot: TypeAlias = Callable[[View, Random], Move]
"""A player: given the view of a seat that is to act and a generator, it returns the seat's move."""


def random_bot(view: View, rng: Random) -> Move:
    """Makes each legal move equally often."""
    acting_seat(view, rng)
    return rng.choice(view.legal_moves())


def acting_seat(view: View, rng: Random) -> int:
    """Checks a bot's arguments, and gives the seat that it is to move for."""
    as_view(view)
    if not isinstance(rng, Random):
        raise wrong_type("rng", "a random.Random", rng)
    if view.seat is None or not view.playable:
        who = "a spectator" if view.seat is None else f"seat {view.seat}"
        raise InvalidValue(f"{who} has no move to make: ask a bot only for a seat in `to_act`")
    return view.seat
