"""A policy outside an adapter: a view's observation, and a bot that acts on it.

NumPy is imported on first use, because `actions_of` is behind the same door and needs none.
"""

from collections.abc import Callable
from random import Random
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

from attrs import frozen

from .. import Card, InvalidValue, Move, Pass, Phase, Play, View
from .._extras import needs_extra
from .._support import CARDS, as_view, wrong_type
from ..bots import Bot
from ._actions import card_of

if TYPE_CHECKING:
    from numpy.typing import NDArray

    Array: TypeAlias = NDArray[Any]
else:
    Array = Any

Policy: TypeAlias = Callable[[Array, Array], SupportsIndex]


def observation(view: View, picked: Card | None = None) -> Array:
    """The flat `float32` array that the adapters give for this view.

    Args:
        view: A seat's view, or a spectator's.
        picked: In the middle of a pass, the card that the seat has chosen for the next seat.
    """
    with needs_extra("sim", "jantrick.adapters.observation"):
        from ._tensor import Tensor

    numbers = Tensor(as_view(view).rules)
    if picked is not None:
        passable = view.playable if view.phase is Phase.PASSING else ()
        if not isinstance(picked, Card):
            raise wrong_type("picked", 'a Card, such as parse_card("S8")', picked)
        if picked not in passable:
            raise InvalidValue(f"picked must be a card that the seat may pass now, not {picked}")
    numbers.fill(view, picked)
    return numbers.tensor


def as_bot(policy: Policy) -> Bot:
    """A bot that makes the policy's moves. It pickles if the policy does.

    Args:
        policy: Given an observation and an action mask, it returns an action. It is asked twice
            for a pass: for the next seat's card, and then for the previous seat's.
    """
    if not callable(policy):
        raise wrong_type("policy", "a function of an observation and an action mask", policy)
    return PolicyBot(policy)


@frozen
class PolicyBot:
    policy: Policy

    def __call__(self, view: View, rng: Random) -> Move:
        seat = as_view(view).seat
        if seat is None or not view.playable:
            who = "a spectator" if seat is None else f"seat {seat}"
            raise InvalidValue(f"{who} has no move to make: ask a bot only for a seat in `to_act`")
        first = self._ask(view, None)
        if view.phase is Phase.PLAYING:
            return Play(seat, first)
        # After a card that the seat lacks there is nothing to ask: `apply` will refuse the pass.
        return Pass(seat, first, self._ask(view, first) if first in view.hand else min(view.hand))

    def _ask(self, view: View, picked: Card | None) -> Card:
        numbers = observation(view, picked)  # first, as it says how to get NumPy
        import numpy as np

        mask = np.array([card in view.playable and card != picked for card in CARDS], np.int8)
        return card_of(self.policy(numbers, mask))
