"""What a simulation found, as exact counts, and the estimates that follow from them."""

from math import inf, nan, sqrt
from statistics import NormalDist
from typing import Never, SupportsIndex, final

from attrs import field, frozen

from .. import Clause, Rules
from .._support import as_int, int_between, kernel, made
from . import _tally

MAX_DEALS = 10**15  # keeps every count exact in any JSON reader
_Z = NormalDist().inv_cdf(0.975)
# The same quantile of Student's t, for 1 to 9 degrees of freedom.
_T = 12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157
_TRICK_CLAUSES = {
    kernel.ONE_SUIT: Clause.TRICK_ONE_SUIT,
    kernel.TWO_SUITS: Clause.TRICK_TWO_SUITS,
    kernel.THREE_SUITS: Clause.TRICK_THREE_SUITS,
    kernel.TIE: Clause.TRICK_TIE,
}


def as_deals(deals: SupportsIndex) -> int:
    return int_between(deals, "deals", 1, MAX_DEALS)


@frozen
class Proportion:
    """How often something happened.

    Attributes:
        count: The deals in which it happened.
        deals: The deals played.
    """

    count: int
    deals: int = field(converter=as_deals)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "count", int_between(self.count, "count", 0, self.deals))

    @property
    def share(self) -> float:
        """From 0 to 1."""
        return self.count / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `share`: Wilson's, which holds near 0 and 1 too."""
        misses = self.deals - self.count
        return _lower_limit(self.count, self.deals), 1 - _lower_limit(misses, self.deals)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"<Proportion: {self.share:.2%}, {low:.2%} to {high:.2%}>"


def _lower_limit(hits: int, tries: int) -> float:
    spread = _Z * sqrt(hits * (tries - hits) / tries + _Z**2 / 4)
    return (hits + _Z**2 / 2 - spread) / (tries + _Z**2) if hits else 0.0


def _students_t(freedom: int) -> float:
    """Past the table, Fisher's series in 1 / `freedom` is right to five figures."""
    if freedom <= len(_T):
        return _T[freedom - 1]
    terms = (
        _Z,
        (_Z**3 + _Z) / 4,
        (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96,
        (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3 - 15 * _Z) / 384,
        (79 * _Z**9 + 776 * _Z**7 + 1482 * _Z**5 - 1920 * _Z**3 - 945 * _Z) / 92160,
    )
    return sum(term / float(freedom) ** power for power, term in enumerate(terms))


@final
@frozen(init=False, match_args=False)
class Distribution:
    """The values of a whole number that each deal yields once, such as a seat's score.

    Attributes:
        counts: Each value that came up, in rising order, with its number of deals.
    """

    counts: tuple[tuple[int, int], ...]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only simulate makes distributions")

    @property
    def mean(self) -> float:
        """The mean of the values."""
        return self._moment(1) / self._moment(0)

    @property
    def stdev(self) -> float:
        """The sample standard deviation, or NaN for a single deal."""
        deals, total, squares = map(self._moment, range(3))
        return sqrt((deals * squares - total**2) / (deals * (deals - 1))) if deals > 1 else nan

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% confidence interval of `mean`, by Student's t.

        It is infinite if only one value came up, as that says nothing of how far off others lie.
        """
        if len(self.counts) == 1:
            return -inf, inf
        margin = _students_t(self._moment(0) - 1) * self.stdev / sqrt(self._moment(0))
        return self.mean - margin, self.mean + margin

    def proportion(self, *values: int) -> Proportion:
        """How often the number was one of these."""
        wanted = {as_int(value, "each value") for value in values}
        hits = sum(count for value, count in self.counts if value in wanted)
        return Proportion(hits, self._moment(0))

    def _moment(self, power: int) -> int:
        return sum(int(value**power) * count for value, count in self.counts)

    def __repr__(self) -> str:
        low, high = self.interval
        return f"<Distribution: mean {self.mean:.3f}, {low:.3f} to {high:.3f}>"


@final
@frozen(init=False, match_args=False)
class Statistics:
    """The result of `simulate`.

    Attributes:
        rules: The rules that were given, or those beneath the `Reading`.
        deals: How many deals were played.
        scores: Each seat's score in a deal.
        scores_by_position: The score of the first leader, then of the seat after it, and so on.
        break_trick: The trick, from 1, that holds the card that sets off the break, or
            `None` under `breaking=False`.
    """

    rules: Rules
    deals: int
    scores: tuple[Distribution, ...]
    scores_by_position: tuple[Distribution, ...]
    break_trick: Distribution | None
    _break_causes: tuple[int, ...]
    _trick_kinds: tuple[Distribution, ...]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only simulate makes statistics")

    @property
    def mean_scores(self) -> tuple[float, ...]:
        """Each seat's mean score in a deal."""
        return tuple(each.mean for each in self.scores)

    @property
    def mean_break_trick(self) -> float | None:
        """The mean of `break_trick`, or `None` under `breaking=False`."""
        return None if self.break_trick is None else self.break_trick.mean

    @property
    def break_causes(self) -> dict[str, Proportion]:
        """How the break came. It is empty under `breaking=False`.

        A bomb was led (`"bomb-led"`), followed suit (`"bomb-followed"`), or came from a seat that
        couldn't follow (`"bomb-discarded"`); or such a seat played another card (`"void"`).
        """
        if self.break_trick is None:
            return {}
        counts = zip(_tally.BREAK_CAUSES, self._break_causes, strict=True)
        return {cause: Proportion(count, self.deals) for cause, count in counts}

    @property
    def trick_kinds(self) -> dict[Clause, Distribution]:
        """For each clause that can decide a trick, how many tricks of a deal it decided."""
        return {clause: self._trick_kinds[rule] for rule, clause in _TRICK_CLAUSES.items()}

    def __repr__(self) -> str:
        means = ", ".join(f"{mean:.2f}" for mean in self.mean_scores)
        return f"<Statistics of {self.deals:,} deal{'s' * (self.deals > 1)}: mean scores {means}>"


def distribution_of(counts: _tally.Counts, wanted: int) -> Distribution:
    found = [(value, count) for (row, value), count in counts.items() if row == wanted]
    return made(Distribution, counts=tuple(sorted(found)))


def statistics_of(rules: Rules, deals: int, counts: _tally.Counts) -> Statistics:
    def histograms(first: int, rows: int) -> tuple[Distribution, ...]:
        return tuple(distribution_of(counts, first + row) for row in range(rows))

    causes = range(len(_tally.BREAK_CAUSES))
    return made(
        Statistics,
        rules=rules,
        deals=deals,
        scores=histograms(_tally.BY_SEAT, rules.players),
        scores_by_position=histograms(_tally.BY_POSITION, rules.players),
        break_trick=distribution_of(counts, _tally.BREAK_TRICK) if rules.breaking else None,
        break_causes=tuple(counts[_tally.BREAK_CAUSE, cause] for cause in causes),
        trick_kinds=histograms(_tally.TRICK_KINDS, _tally.TRICK_RULES),
    )
