"""How often two readings part in random play."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import SupportsIndex, final

from attrs import field, frozen

from ..._engine import as_seed
from ..._old import (
    CARDS,
    Card,
    Reading,
    Rules,
    as_pair,
    indexes_in,
    int_between,
    mask_of,
    wrong_type,
)
from ...simulation import Proportion
from ...simulation import _SharedPlay as SharedPlay

_MAX_DEALS = 10**9


def _as_deals(deals: SupportsIndex) -> int:
    return int_between(deals, "deals", 1, _MAX_DEALS)


@final
@frozen
class Impact:
    """In how many random deals two readings part.

    Attributes:
        affected: The deals in which they did.
        deals: The deals played.
    """

    affected: int
    deals: int = field(converter=_as_deals)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "affected", int_between(self.affected, "affected", 0, self.deals))

    @property
    def share(self) -> float:
        """The affected deals as a fraction of all, from 0 to 1."""
        return self.affected / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `share`: Wilson's, which holds near 0 and 1 too."""
        return Proportion(self.affected, self.deals).interval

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
    pair, rng, affected = as_pair(a, b), random.Random(as_seed(seed)), 0
    if progress is not None and not callable(progress):
        raise wrong_type("progress", "a function that takes a number of deals", progress)
    for _ in range(_as_deals(deals)):
        affected += _parts(pair, rng)
        if progress is not None:
            progress(1)
    return Impact(affected, deals)


def _parts(pair: Sequence[Reading], rng: random.Random) -> bool:
    table = SharedPlay(pair)
    built_in = not any(each.legal or each.judge or each.score for each in pair)
    # Random passes and a random leader would leave a random deal just as random.
    for card in random_play(table, random_hands(table.players, rng), rng):
        if card is None:
            return True
        if built_in and all(table.broken()):
            return False  # built-in readings differ only before the break
    return table.scores(pair[0]) != table.scores(pair[1])


# These draw with `random()` alone: Python promises its sequence, but not those of its helpers.


def random_hands(players: int, rng: random.Random) -> list[int]:
    deck = sorted(CARDS, key=lambda _: rng.random())
    return [mask_of(deck[seat::players]) for seat in range(players)]


def random_play(
    table: SharedPlay, hands: Iterable[int], rng: random.Random
) -> Iterator[Card | None]:
    """Each card as it is played. Where the table's readings part, it ends with `None`."""
    held = list(hands)
    # Drawn beforehand, so that a deal which stops early leaves the later ones as they were.
    for chance in [rng.random() for _ in CARDS]:
        allowed, *others = set(table.allowed(held[table.seat]))
        choices = indexes_in(allowed)
        card = CARDS[choices[int(chance * len(choices))]]
        held[table.seat] ^= card._bit
        if others or not table.play(card):
            yield None
            return
        yield card
