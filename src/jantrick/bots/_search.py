"""A bot that tries its cards on sampled layouts, and plays the one that does best."""

from collections.abc import Sequence
from math import exp, sqrt
from operator import add
from random import Random
from typing import SupportsIndex

from .. import Move, Phase, Play, View
from .._support import kernel, options_of
from ._careful import fitted_pass
from ._network import bits_of
from ._players import acting_seat
from ._playout import Goal, Playouts, piles_of
from ._values import as_samples

_SAMPLES = 100
# What a point counts for, as a share of a win. A chance from a few layouts is rough, and points
# steady it. At the last choice they only break ties.
_POINT, _LAST_POINT = 0.02, 0.0001


def search_bot(view: View, rng: Random, *, samples: SupportsIndex = _SAMPLES) -> Move:
    """Plays the card that `analysis.evaluate` values most, and passes as `careful_bot` does.

    In the last deal of a match of several, it plays to win the match and not for points.

    Args:
        view: The view of a seat that is to act.
        rng: The only source of chance: the same view and generator state give the same move.
        samples: How many playouts to share among the legal cards, from 1 to 10,000,000. Each
            card gets at least one. Set it with `functools.partial(search_bot, samples=10)`.
    """
    seat, budget = acting_seat(view, rng), as_samples(samples)
    if view.phase is Phase.PASSING:
        return fitted_pass(view, seat)
    if len(view.playable) == 1:
        return Play(seat, *view.playable)
    if not 1 < view.deal_number == view.rules.deal_count:
        results = Playouts(view).compare(rng, budget)
    elif len(view.hand) > 2:
        results = Playouts(view, _winning(view, seat, _POINT)).compare(rng, budget)
    else:
        # These playouts are short, so there is time to tell a certain win from a likely one.
        playouts = Playouts(view, _winning(view, seat, _LAST_POINT), erratic=0.5)
        results = playouts.compare(rng, 10 * budget)
    return Play(seat, max(results, key=lambda card: sum(results[card])))


def _winning(view: View, seat: int, per_point: float) -> Goal:
    """The chance that the seat wins the match, alone or not, and a little for its points."""
    options, standings = options_of(view.rules), list(map(add, view.totals, view.deal_scores))
    to_win = bits_of(kernel.DECK ^ sum(piles_of(view)))
    # An estimated lead is the less safe, the more points are still to be won.
    doubt = 0.3 * sqrt(sum(kernel.points_of(options, card) ** 2 for card in to_win))

    def chance(points: Sequence[float], estimated: bool) -> float:
        totals = list(map(add, standings, points))
        highest = max(totals)
        odds = [exp((total - highest) / doubt) for total in totals]
        wins = odds[seat] / sum(odds) if estimated else totals[seat] == highest
        return wins + per_point * points[seat]

    return chance
