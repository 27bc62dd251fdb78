import pickle
import statistics
from collections import Counter
from math import hypot, inf, isnan

import numpy as np
import pytest

import jantrick as jt
from jantrick._rules.closed import made
from jantrick.bots import careful_bot, play_match, random_bot
from jantrick.simulation import Distribution, Proportion, Statistics, _chunks, simulate


def histogram(values):
    return made(Distribution, counts=tuple(sorted(Counter(values).items())))


def break_of(result, rules):
    """Its trick and its cause, straight from the wording of the rules."""
    for number, trick in enumerate(result.tricks, 1):
        for card in trick.cards:
            if card.suit != trick.cards[0].suit and (card.is_bomb or rules.break_on == "void"):
                return number, "bomb-discarded" if card.is_bomb else "void"
            if card.is_bomb:
                return number, "bomb-led" if card == trick.cards[0] else "bomb-followed"
    raise AssertionError("every deal has bombs")


@pytest.mark.parametrize(
    "rules", [jt.Rules(3), jt.Rules(4, break_on="void", break_timing="next-trick")], ids=repr
)
def test_every_statistic_is_that_of_the_deals_played(rules, monkeypatch):
    results, seats = [], range(rules.players)

    def spy(*args, **kwargs):
        match = play_match(*args, **kwargs)
        results.extend(match.results)
        return match

    monkeypatch.setattr(_chunks, "play_match", spy)
    found = simulate(rules, 205, seed=1, bots=[random_bot] * rules.players)
    assert (found.rules, found.deals, len(set(results))) == (rules, 205, 205)
    for n in seats:
        assert found.scores[n] == histogram(each.scores[n] for each in results)
        assert found.mean_scores[n] == statistics.mean(each.scores[n] for each in results)
        by_position = (each.scores[(each.tricks[0].leader + n) % len(seats)] for each in results)
        assert found.scores_by_position[n] == histogram(by_position)
    tricks, causes = zip(*(break_of(each, rules) for each in results), strict=True)
    assert found.break_trick == histogram(tricks)
    assert found.mean_break_trick == statistics.mean(tricks)
    assert found.break_causes == {
        cause: Proportion(causes.count(cause), 205)
        for cause in ("bomb-led", "bomb-followed", "bomb-discarded", "void")
    }
    assert len(set(causes)) == 3 + (rules.break_on == "void")
    assert len(found.trick_kinds) == 4
    for clause, counted in found.trick_kinds.items():
        assert counted == histogram(
            sum(trick.verdict.clause == clause for trick in each.tricks) for each in results
        )


def test_random_play_without_the_pass_is_like_random_bots_that_pass():
    quick = simulate(jt.Rules(), 100_000, seed=0)
    slow = simulate(jt.Rules(), 600, seed=0, bots=[random_bot] * 4)
    ours, theirs = (
        [*each.scores_by_position, each.break_trick, *each.trick_kinds.values()]
        for each in (quick, slow)
    )
    for a, b in zip(ours, theirs, strict=True):
        assert abs(a.mean - b.mean) < 4 * hypot(a.stdev / 100_000**0.5, b.stdev / 600**0.5)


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
    margin = 1.959964 * statistics.stdev(values) / 7**0.5
    assert counted.interval == pytest.approx((1 - margin, 1 + margin))
    assert counted.proportion(2, 8, 99) == Proportion(4, 7)
    with pytest.raises(TypeError, match="each value must be an int, not range"):
        counted.proportion(range(3))


def test_one_deal_says_nothing_of_the_spread():
    assert isnan(histogram([3]).stdev)
    assert histogram([3]).interval == (-inf, inf)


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
