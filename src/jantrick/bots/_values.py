"""What each legal card is worth to a seat, from playouts on sampled layouts of the hidden hands."""

from collections.abc import Iterator, Mapping, Sequence
from math import fsum, inf, sqrt
from random import Random
from typing import Never, SupportsIndex, TypeVar, final

from attrs import frozen

from .. import Card, InvalidValue, Phase, View
from .._support import int_between, made
from ._players import acting_seat
from ._playout import Playouts

_T_co = TypeVar("_T_co", covariant=True)
SAMPLES = 400


@final
@frozen(init=False, match_args=False, repr=False)
class Estimate:
    """A number of points that was found by sampling.

    Attributes:
        mean: The mean of the sample.
        error: The standard error of that mean. It is infinite for a sample of one.
    """

    mean: float
    error: float

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only the library makes estimates: use evaluate(view, rng)")

    def __repr__(self) -> str:
        return f"<Estimate: {self.mean:+.2f} ± {self.error:.2f}>"


@final
@frozen(init=False, match_args=False, repr=False, eq=False)
class CardValues(Mapping[Card, _T_co]):
    """An immutable mapping from cards, in the order of the deck. It equals a `dict` of the same."""

    _values: dict[Card, _T_co]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only the library makes card values: use evaluate or solve")

    def __getitem__(self, card: Card) -> _T_co:
        return self._values[card]

    def __iter__(self) -> Iterator[Card]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"CardValues({self._values})"


def evaluate(view: View, rng: Random, *, samples: SupportsIndex = SAMPLES) -> CardValues[Estimate]:
    """The points that the seat can expect from the current trick on, after each legal card.

    Every card is played out on the same layouts of the hidden hands, drawn from those that fit the
    view. A fitted network plays for all seats, and early in a deal estimates the later tricks.

    Args:
        view: The view of the seat that is to play a card.
        rng: The only source of chance: the same view and generator state give the same values.
        samples: How many playouts to share among the legal cards, from 1 to 10,000,000. Each
            card gets at least one.

    Raises:
        InvalidValue: The seat has no card to play now.
    """
    return estimates(sample_points(view, rng, samples))


def as_samples(samples: SupportsIndex) -> int:
    return int_between(samples, "samples", 1, 10**7)


def sample_points(view: View, rng: Random, samples: SupportsIndex) -> dict[Card, Sequence[float]]:
    """For each legal card, the seat's points on each layout."""
    seat, budget = acting_seat(view, rng), as_samples(samples)
    if view.phase is Phase.PASSING:
        raise InvalidValue(f"seat {seat} is to pass, and only cards to play have values")
    return Playouts(view).compare(rng, budget)


def estimates(points: Mapping[Card, Sequence[float]]) -> CardValues[Estimate]:
    return made(CardValues, values={card: estimate(sample) for card, sample in points.items()})


def estimate(sample: Sequence[float]) -> Estimate:
    size, mean = len(sample), fsum(sample) / len(sample)
    squares = fsum((each - mean) ** 2 for each in sample)
    return made(Estimate, mean=mean, error=sqrt(squares / (size - 1) / size) if size > 1 else inf)
