"""What a bot is, and the simplest one."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from .._old import InvalidValue, Move, wrong_type
from .._perspective import View

Bot: TypeAlias = Callable[[View, Random], Move]
"""A player: given the view of a seat that is to act and a generator, it returns the seat's move."""


def random_bot(view: View, rng: Random) -> Move:
    """Makes each legal move equally often."""
    acting_seat(view, rng)
    return rng.choice(view.legal_moves())


def acting_seat(view: View, rng: Random) -> int:
    """Checks a bot's arguments, and gives the seat that it is to move for."""
    if not isinstance(view, View):
        raise wrong_type("view", "a View, such as view(state, seat) gives", view)
    if not isinstance(rng, Random):
        raise wrong_type("rng", "a random.Random", rng)
    if view.seat is None or not view.playable:
        who = "a spectator" if view.seat is None else f"seat {view.seat}"
        raise InvalidValue(f"{who} has no move to make: ask a bot only for a seat in `to_act`")
    return view.seat
