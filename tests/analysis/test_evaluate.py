"""`evaluate`, and `search_bot` on top of it."""

import math
import pickle
import statistics
from random import Random

import pytest

import jantrick as jt
from jantrick.analysis import CardValues, Estimate, evaluate
from jantrick.bots import search_bot
from tests.helpers import first, walk

OPENING = first(jt.Playing, jt.new_match(seed=5))


def seen(state):
    return jt.view(state, *jt.to_act(state))


def test_a_certain_outcome_has_no_error_and_counts_from_the_current_trick():
    found = set()
    for seed in range(12):
        *_, last, scoring, _ = walk(jt.new_match(jt.Rules(3, deals=1), seed=seed), seed)
        trick = scoring.result.tricks[-1]
        [value] = evaluate(seen(last), Random(0), samples=5).values()
        assert (value.mean, value.error) == (trick.points * (trick.winner in jt.to_act(last)), 0)
        found.add(value.mean)
    assert len(found) > 2


def test_the_error_is_the_spread_of_the_mean_over_runs():
    view, rng = seen(OPENING), Random(0)
    runs = [evaluate(view, rng, samples=10 * len(view.playable)) for _ in range(60)]
    for each in view.playable:
        spread = statistics.stdev(run[each].mean for run in runs)
        claimed = math.sqrt(statistics.fmean(run[each].error ** 2 for run in runs))
        assert claimed == pytest.approx(spread, rel=0.3)


def test_one_layout_gives_no_idea_of_the_error():
    assert {each.error for each in evaluate(seen(OPENING), Random(0), samples=1).values()} == {
        math.inf
    }


def test_search_bot_plays_the_best_card_and_draws_nothing_for_a_forced_one():
    for state in walk(first(jt.Playing, jt.new_match(jt.Rules(deals=1), seed=2))):
        if isinstance(state, jt.Playing):
            view, rng = seen(state), Random(1)
            values = evaluate(view, Random(1), samples=20)
            assert list(values) == list(view.playable)
            chosen = values[search_bot(view, rng, samples=20).card]
            assert chosen.mean == pytest.approx(max(each.mean for each in values.values()))
            assert (rng.getstate() == Random(1).getstate()) == (len(values) == 1)


def test_the_result_is_a_value():
    values, again = (evaluate(seen(OPENING), Random(3), samples=50) for _ in range(2))
    assert (values, hash(values)) == (again, hash(again))
    assert values == dict(again) == pickle.loads(pickle.dumps(values))
    assert values != evaluate(seen(OPENING), Random(4), samples=50)
    assert b"jantrick.bots" not in pickle.dumps(values)
    for kind in (Estimate, CardValues):
        with pytest.raises(TypeError, match="use evaluate"):
            kind()


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"view": OPENING}, TypeError, "view must be a View"),
        ({"view": jt.view(OPENING, None)}, jt.InvalidValue, "a spectator has no move"),
        ({"view": jt.view(OPENING, (OPENING.leader + 1) % 4)}, jt.InvalidValue, "has no move"),
        ({"view": jt.view(jt.advance(jt.new_match()), 0)}, jt.InvalidValue, "seat 0 is to pass"),
        ({"rng": 1}, TypeError, "rng must be a random.Random"),
        ({"samples": 0}, jt.InvalidValue, "samples must be from 1 to 10000000"),
    ],
)
def test_bad_arguments(options, error, text):
    with pytest.raises(error, match=text):
        evaluate(**{"view": seen(OPENING), "rng": Random(0)} | options)
