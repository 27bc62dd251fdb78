"""`simulate` under a `Reading`."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import jantrick as jt
from examples.house_rules import ranked_bombs
from jantrick.bots import random_bot
from jantrick.simulation import simulate
from jantrick.verify import Reading

THREE = jt.Rules(3)


def usual_points(taken):
    return sum(card.points for card in taken)


@pytest.mark.parametrize("rules", [THREE, jt.Rules(break_on="void", void_bomb="forced")], ids=repr)
def test_functions_that_restate_the_rules_play_the_compiled_loops_deals(rules):
    restated = Reading(
        rules,
        legal=lambda hand, trick, free: jt.legal_cards(hand, trick, broken=free, rules=rules),
        judge=lambda trick: jt.judge_trick(trick).index,
        score=usual_points,
    )
    assert simulate(restated, 20, seed=4) == simulate(rules, 20, seed=4)


def test_a_reading_without_functions_is_its_rules():
    assert simulate(Reading(THREE), 5000, seed=1) == simulate(THREE, 5000, seed=1)


def test_a_score_changes_the_points_and_nothing_else():
    scaled = Reading(THREE, score=lambda taken: np.int16(1000 * min(usual_points(taken), 30)))
    usual = simulate(THREE, 8, seed=0)
    found = simulate(scaled, 8, seed=0)
    assert (found.break_trick, found.trick_kinds) == (usual.break_trick, usual.trick_kinds)
    for field in "scores", "scores_by_position":
        for ours, theirs in zip(getattr(found, field), getattr(usual, field), strict=True):
            assert ours.counts == tuple((1000 * points, n) for points, n in theirs.counts)
            assert ours.stdev == pytest.approx(1000 * theirs.stdev)  # squares overflow an int16


def test_what_the_functions_leave_follows_the_house_rules_beneath():
    rules = jt.Rules(bomb_points=-9, tie="last", breaking=False)
    reading = Reading(
        rules, legal=lambda hand, trick, free: jt.legal_cards(hand, trick, broken=free)
    )
    assert simulate(reading, 40, seed=0) == simulate(rules, 40, seed=0)


def test_a_judge_decides_who_takes_and_leads():
    found = simulate(Reading(THREE, judge=lambda trick: 0), 30, seed=0)
    assert [each.counts for each in found.scores_by_position] == [((n, 30),) for n in (-9, 0, 0)]


def test_if_any_card_may_be_played_the_first_trick_holds_a_bomb_as_any_four_cards_do():
    free = Reading(jt.Rules(), legal=lambda hand, trick, broken: hand)
    low, high = simulate(free, 300, seed=0).break_trick.proportion(1).interval
    assert low < 1 - (27 * 26 * 25 * 24) / (36 * 35 * 34 * 33) < high


def test_an_executor_changes_nothing():
    steps = []
    with ThreadPoolExecutor(2) as pool:
        found = simulate(ranked_bombs, 1010, seed=0, executor=pool, progress=steps.append)
    assert (found, steps) == (simulate(ranked_bombs, 1010, seed=0), [1000, 10])


@pytest.mark.parametrize("role", ["legal", "judge", "score"])
def test_bots_can_not_play_by_a_function(role):
    with pytest.raises(jt.InvalidValue, match=rf"functions \({role}\): give house rules as Rules"):
        simulate(Reading(THREE, **{role: len}), 1, seed=0, bots=[random_bot] * 3)
