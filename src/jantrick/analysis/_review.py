"""A seat's choices of card, each graded by what the seat knew."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import groupby
from operator import sub
from random import Random
from typing import Never, SupportsIndex, TypeVar, final

from attrs import frozen

from .. import Card, CardSet, Play, Playing, State, View, history, legal_moves, timeline, view
from .._support import as_seat, as_state, made, wrong_type
from ..bots import _SAMPLES, _as_samples, _estimate, _estimates, _sample_points
from ..bots import _CardValues as CardValues
from ..bots import _Estimate as Estimate
from ._solver import TooHard, compiled, escapes, solve

_T = TypeVar("_T")
# The best card is picked from the sample that measures the loss, which flatters it. Three standard
# errors allow for that, given enough layouts to know the error.
_CLEAR_ERRORS, _FEWEST_LAYOUTS = 3, 30
_LEAST_LOSS = 0.5  # less says more about how the playouts play than about the card
_NODES_COMPILED, _NODES_PLAIN = 1_000_000, 25_000  # for each question to the solver


@final
@frozen(init=False, match_args=False, repr=False)
class Choice:
    """A turn at which the seat had more than one legal card.

    Attributes:
        view: What the seat knew, with its hand and the trick so far.
        card: What it played.
        estimates: What `evaluate` makes of each legal card.
        best: The card with the highest estimate, which is `card` if that ties for it.
        loss: By how many points `best` beat `card`, on the same layouts.
        is_mistake: Whether the loss is over half a point and over three standard errors, on 30
            layouts or more.
        exact: What `solve` makes of each legal card, or `None` if the deal isn't over or that was
            too hard.
        escapes: The cards that let the seat take no bomb from this trick on, with all cards open
            and whatever the others do. It may be `None` as `exact` may.
    """

    view: View
    card: Card
    estimates: CardValues[Estimate]
    best: Card
    loss: Estimate
    is_mistake: bool
    exact: CardValues[int] | None
    escapes: CardSet | None

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only a review makes choices: use review(state, seat, rng)")

    @property
    def deal(self) -> int:
        """The number of the deal, from 1."""
        return self.view.deal_number

    @property
    def trick(self) -> int:
        """The number of the trick, from 1."""
        return len(self.view.tricks) + 1

    def __repr__(self) -> str:
        loss = f"loss {self.loss.mean:.2f} ± {self.loss.error:.2f}"
        return f"<Choice: deal {self.deal}, trick {self.trick}, played {self.card}, {loss}>"


def review(
    state: State,
    seat: SupportsIndex,
    rng: Random,
    *,
    samples: SupportsIndex = _SAMPLES,
    progress: Callable[[int], object] | None = None,
) -> tuple[Choice, ...]:
    """Each choice of card that the seat has made, in the order played.

    The grades use only the seat's view at the time. `exact` and `escapes` use every hand, so they
    are given only for a deal that is over, from its end back to where the solver finds it too hard.

    Args:
        state: The match, finished or not.
        seat: The seat to review.
        rng: The only source of chance.
        samples: The playouts for each choice, as for `evaluate`.
        progress: Called with 1 for each card that the seat has played, forced or not.
    """
    hero, budget = as_seat(seat, as_state(state).rules.players), _as_samples(samples)
    if not isinstance(rng, Random):
        raise wrong_type("rng", "a random.Random", rng)
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function that takes a number of cards", progress)
    turns = [
        (before, move.card)
        for before, move in zip(timeline(state), history(state), strict=False)
        if isinstance(before, Playing) and isinstance(move, Play) and move.seat == hero
    ]
    choices = []
    for scored, group in groupby(turns, lambda turn: len(turn[0].results)):
        played = dict(group)
        free = [before for before in played if len(legal_moves(before)) > 1]
        under_way = isinstance(state, Playing) and scored == len(state.results)
        shown = [] if under_way else free
        exact = _from_the_end(shown, lambda before, nodes: solve(before, max_nodes=nodes).cards)
        ways_out = _from_the_end(shown, escapes)
        for before, card in played.items():
            if before in free:
                known = exact.get(before), ways_out.get(before)
                choices.append(_graded(view(before, hero), card, rng, budget, *known))
            if progress is not None:
                progress(1)
    return tuple(choices)


def _from_the_end(
    states: Sequence[Playing], question: Callable[[Playing, int], _T]
) -> dict[Playing, _T]:
    answers = {}
    with suppress(TooHard):
        for state in reversed(states):
            answers[state] = question(state, _NODES_COMPILED if compiled() else _NODES_PLAIN)
    return answers


def _graded(
    seen: View,
    card: Card,
    rng: Random,
    samples: int,
    exact: CardValues[int] | None,
    ways_out: CardSet | None,
) -> Choice:
    points = _sample_points(seen, rng, samples)
    estimates = _estimates(points)
    best = max([card, *estimates], key=lambda each: estimates[each].mean)
    loss = _estimate(list(map(sub, points[best], points[card])))
    clear = len(points[card]) >= _FEWEST_LAYOUTS and loss.mean > _CLEAR_ERRORS * loss.error
    return made(
        Choice,
        view=seen,
        card=card,
        estimates=estimates,
        best=best,
        loss=loss,
        is_mistake=clear and loss.mean > _LEAST_LOSS,
        exact=exact,
        escapes=ways_out,
    )
