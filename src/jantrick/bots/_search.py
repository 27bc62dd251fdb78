"""A bot that tries its cards on sampled layouts of the hidden hands."""

from random import Random
from typing import SupportsIndex

from .._perspective import View, hand_sampler
from .._rules import Move, Pass, Phase, Play, indexes_in, int_between
from ._careful import careful_pass
from ._players import acting_seat
from ._playout import Order, playout_from

_MAX_SAMPLES = 10**7


def search_bot(view: View, rng: Random, *, samples: SupportsIndex = 2000) -> Move:
    """Plays the deal out from each of its legal cards, and picks the best on average.

    Every card is tried on the same layouts of the hidden hands, drawn from those that fit the
    view. It passes as `careful_bot` does.

    Args:
        view: The view of a seat that is to act.
        rng: The only source of chance: the same view and generator state give the same move.
        samples: How many playouts to share among the legal cards, from 1 to 10,000,000. Each
            card gets at least one. Set it with `functools.partial(search_bot, samples=200)`.
    """
    seat, budget = acting_seat(view, rng), int_between(samples, "samples", 1, _MAX_SAMPLES)
    if view.phase is Phase.PASSING:
        return Pass(seat, *careful_pass(view.hand))
    totals = dict.fromkeys(view.playable, 0)
    if len(totals) > 1:
        draw_hands, playout = hand_sampler(view), playout_from(view)
        for _ in range(max(1, budget // len(totals))):
            hands = draw_hands(rng)
            orders = [None if at == seat else _style(hand, rng) for at, hand in enumerate(hands)]
            for card in totals:
                totals[card] += playout(card._bit, hands, orders)
    return Play(seat, max(totals, key=totals.__getitem__))


def _style(hand: int, rng: Random) -> Order:
    """An opponent may be sensible or erratic, so it is imagined as each half of the time.

    An erratic one keeps its shuffled order for all the cards tried, which steadies the comparison.
    """
    if rng.getrandbits(1):
        return None
    return sorted([1 << index for index in indexes_in(hand)], key=lambda _: rng.random())
