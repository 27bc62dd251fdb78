"""How often two readings part in random play."""

from collections.abc import Callable, Sequence
from random import Random
from typing import SupportsIndex, final

from ... import Rules
from ..._reading import Reading, as_pair, function_names
from ..._support import HOUSE_RULES, as_seed, int_between, wrong_type
from ...simulation import Proportion
from .chance import random_hands, random_play
from .tables import Tables

_MAX_DEALS = 10**9


@final
class Impact(Proportion):
    """The `Proportion` of random deals in which two readings part."""

    __slots__ = ()

    def __init__(self, affected: int, deals: SupportsIndex) -> None:
        super().__init__(affected, deals)

    @property
    def affected(self) -> int:
        """The deals in which they did: another name for `count`."""
        return self.count

    def __setstate__(self, fields: dict[str, int]) -> None:
        """Older pickles have `affected` in place of `count`."""
        Proportion.__init__(self, *fields.values())

    def __repr__(self) -> str:
        low, high = self.interval
        return f"<Impact: {self.share:.1%} of {self.deals} deals, {low:.1%} to {high:.1%}>"


def impact(
    a: Rules | Reading,
    b: Rules | Reading,
    *,
    deals: SupportsIndex,
    seed: SupportsIndex,
    progress: Callable[[int], object] | None = None,
) -> Impact:
    """The share of deals in which `b` would allow, judge or score otherwise than `a`.

    Each deal is dealt at random and played at random under `a`. Deals are independent, so
    `first_leader`, which acts only between them, affects none.

    Args:
        a: The reading that is played.
        b: The reading that is asked at every decision.
        deals: How many to play, from 1 to 10⁹.
        seed: From 0 to 2²⁵⁶ − 1. It gives the same result on every platform.
        progress: Called with the number of deals newly done.

    Raises:
        InvalidValue: The two are for different tables, or a function of a `Reading` failed.
    """
    pair, rng, affected = as_pair(a, b), Random(as_seed(seed)), 0
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function that takes a number of deals", progress)
    for _ in range(int_between(deals, "deals", 1, _MAX_DEALS)):
        affected += _parts(pair, rng)
        if progress is not None:
            progress(1)
    return Impact(affected, deals)


def _parts(pair: Sequence[Reading], rng: Random) -> bool:
    tables, settled_by_break = Tables(pair), _alike_after_the_break(*pair)
    # Random passes and a random leader would leave a random deal just as random.
    for card in random_play(tables, random_hands(pair[0].rules.players, rng), rng):
        if card is None:
            return True
        if settled_by_break and all(table.broken for table in tables):
            return False
    return tables[0].scores() != tables[1].scores()


def _alike_after_the_break(a: Reading, b: Reading) -> bool:
    """The 36 readings part only before the break, which spares playing the rest of the deal."""
    own_functions = function_names(a) or function_names(b)
    return not own_functions and all(
        getattr(a.rules, name) == getattr(b.rules, name) for name in HOUSE_RULES
    )
