"""A bot that plays the card with the best estimate."""

from random import Random
from typing import SupportsIndex

from .._old import Move, Pass, Phase, Play
from .._perspective import View
from ._careful import careful_pass
from ._players import acting_seat
from ._values import SAMPLES, as_samples, evaluate


def search_bot(view: View, rng: Random, *, samples: SupportsIndex = SAMPLES) -> Move:
    """Plays the card that `analysis.evaluate` values most, and passes as `careful_bot` does.

    Args:
        view: The view of a seat that is to act.
        rng: The only source of chance: the same view and generator state give the same move.
        samples: How many playouts to share among the legal cards, from 1 to 10,000,000. Each
            card gets at least one. Set it with `functools.partial(search_bot, samples=200)`.
    """
    seat, budget = acting_seat(view, rng), as_samples(samples)
    if view.phase is Phase.PASSING:
        return Pass(seat, *careful_pass(view.hand))
    if len(view.playable) == 1:
        return Play(seat, *view.playable)
    values = evaluate(view, rng, samples=budget)
    return Play(seat, max(values, key=lambda card: values[card].mean))
