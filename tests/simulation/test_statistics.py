import pickle
import statistics
from math import hypot, inf, isnan

import numpy as np
import pytest

import jantrick as jt
from jantrick.bots import careful_bot, random_bot
from jantrick.simulation import Distribution, Proportion, Statistics, simulate
from jantrick.verify import Reading
from tests.simulation.expected import assert_counts


def histogram(values):
    """The distribution of a seat that scores those values."""
    scores = iter([value for value in values for _ in range(3)])
    scripted = Reading(jt.Rules(3), score=lambda taken: next(scores))
    return simulate(scripted, len(values), seed=0).scores[0]


@pytest.mark.parametrize(
    "rules",
    [
        jt.Rules(3),
        jt.Rules(4, break_on="void", break_timing="next-trick"),
        jt.Rules(3, bomb_points=-20, tie="last", breaking=False),
    ],
    ids=repr,
)
def test_every_statistic_is_that_of_the_deals_that_the_bots_played(rules):
    results = []

    def watched(view, rng):
        move = random_bot(view, rng)
        if sum(view.hand_sizes) == 1:
            last = jt.Trick(view.leader, [*view.current_trick, move.card], rules=rules)
            results.append(jt.DealResult([*view.tricks, last]))
        return move

    found = simulate(rules, 101, seed=1, bots=[watched] * rules.players)
    assert_counts(found, results, rules)
    assert len(set(results)) == 101
    by_seat = zip(*(each.scores for each in results), strict=True)
    assert found.mean_scores == tuple(map(statistics.mean, by_seat))


def test_random_play_without_the_pass_is_like_random_bots_that_pass():
    quick = simulate(jt.Rules(), 100_000, seed=0)
    slow = simulate(jt.Rules(), 300, seed=0, bots=[random_bot] * 4)
    ours, theirs = (
        [*each.scores_by_position, each.break_trick, *each.trick_kinds.values()]
        for each in (quick, slow)
    )
    for a, b in zip(ours, theirs, strict=True):
        assert abs(a.mean - b.mean) < 4 * hypot(a.stdev / 100_000**0.5, b.stdev / 300**0.5)


@pytest.mark.parametrize(("players", "last_break"), [(3, 10), (4, 7)])
def test_known_answers(players, last_break):
    found = simulate(jt.Rules(players), 200_000, seed=0)
    assert sum(found.mean_scores) == pytest.approx(-9)
    assert [trick for trick, _ in found.break_trick.counts] == list(range(1, last_break + 1))
    assert sum(each.mean for each in found.trick_kinds.values()) == pytest.approx(36 / players)


def test_bots_sit_where_they_are_listed():
    found = simulate(jt.Rules(3), 60, seed=0, bots=iter([random_bot, careful_bot, random_bot]))
    assert found.scores[1].interval[0] > max(found.scores[n].interval[1] for n in (0, 2))


def test_a_distribution_gives_the_textbook_estimates():
    values = [-4, -4, 1, 2, 2, 2, 8]
    counted = histogram(values)
    assert (counted.mean, counted.stdev) == pytest.approx((1, statistics.stdev(values)))
    margin = 2.446912 * statistics.stdev(values) / 7**0.5
    assert counted.interval == pytest.approx((1 - margin, 1 + margin))
    assert counted.proportion(2, 8, 99) == Proportion(4, 7)
    with pytest.raises(TypeError, match="each value must be an int, not range"):
        counted.proportion(range(3))


@pytest.mark.parametrize(
    ("deals", "scipys"),
    [
        *enumerate([12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646, 2.306, 2.2622], 2),
        *[(11, 2.2281), (31, 2.0423), (201, 1.9719)],
    ],
)
def test_a_means_interval_is_students(deals, scipys):
    counted = histogram(range(deals))
    margin = counted.interval[1] - counted.mean
    assert margin / (counted.stdev / deals**0.5) == pytest.approx(scipys, abs=1e-4)


def test_a_means_interval_holds_the_truth_as_often_as_it_says_at_five_deals():
    runs = [simulate(jt.Rules(), 5, seed=seed).scores[0].interval for seed in range(2000)]
    assert 0.93 < statistics.mean(low < -9 / 4 < high for low, high in runs) < 0.97


def test_one_value_says_nothing_of_the_spread():
    assert isnan(histogram([3]).stdev)
    assert histogram([3]).interval == histogram([3] * 5).interval == (-inf, inf)


@pytest.mark.parametrize(
    ("count", "deals", "scipys"),
    [(0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718)), (81, 263, (0.2553, 0.3662))],
)
def test_a_proportion_has_wilsons_interval(count, deals, scipys):
    assert Proportion(count, deals).interval == pytest.approx(scipys, abs=5e-5)


def test_the_result_is_a_value():
    found = simulate(jt.Rules(), 1000, seed=2**200)
    assert {found, pickle.loads(pickle.dumps(found))} == {simulate(jt.Rules(), 1000, seed=2**200)}
    assert found != simulate(jt.Rules(), 1000, seed=2**200 + 1)
    assert len(repr(found)) < 80
    with pytest.raises(AttributeError):
        found.deals = 1


@pytest.mark.parametrize("kind", [Distribution, Statistics])
def test_only_a_simulation_makes_its_results(kind):
    with pytest.raises(TypeError, match="only simulate makes"):
        kind([(1, 2)])


@pytest.mark.parametrize(
    ("count", "deals", "message"),
    [(0, 0, "deals must be from 1"), (3, 2, "count must be from 0 to 2"), (-1, 2, "not -1")],
)
def test_an_impossible_proportion_is_refused(count, deals, message):
    with pytest.raises(jt.InvalidValue, match=message):
        Proportion(count, deals)


def test_one_deal_is_singular():
    assert repr(simulate(jt.Rules(), 1, seed=0)).startswith("<Statistics of 1 deal: ")


@pytest.mark.parametrize("kind", [np.int32, np.uint32, np.int64])
def test_a_proportion_of_numpy_integers_does_not_overflow(kind):
    found = Proportion(kind(70_000), kind(140_000))
    assert found.interval == pytest.approx((0.4974, 0.5026), abs=5e-5)
    assert (type(found.count), type(found.deals), type(found.share)) == (int, int, float)
