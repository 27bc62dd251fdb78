"""`simulate` under a `Reading`."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import jantrick as jt
from examples import house_rules
from jantrick.bots import random_bot
from jantrick.simulation import simulate
from jantrick.verify import Reading
from tests.simulation.test_playout import each_reading

THREE = jt.Rules(3)


def usual_points(taken):
    return sum(card.points for card in taken)


@each_reading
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


@pytest.mark.parametrize("bots", [None, [random_bot] * 3])
def test_a_score_changes_the_points_and_nothing_else(bots):
    scaled = Reading(THREE, score=lambda taken: np.int16(1000 * min(usual_points(taken), 30)))
    usual = simulate(THREE, 8, seed=0, bots=bots)
    found = simulate(scaled, 8, seed=0, bots=bots)
    assert (found.break_trick, found.trick_kinds) == (usual.break_trick, usual.trick_kinds)
    for field in "scores", "scores_by_position":
        for ours, theirs in zip(getattr(found, field), getattr(usual, field), strict=True):
            assert ours.counts == tuple((1000 * points, n) for points, n in theirs.counts)
            assert ours.stdev == pytest.approx(1000 * theirs.stdev)  # squares overflow an int16


def test_bombs_at_minus_three_sum_to_nothing():
    assert sum(simulate(house_rules.mild_bombs, 30, seed=0).mean_scores) == pytest.approx(0)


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
        found = simulate(house_rules.all_nine, 1010, seed=0, executor=pool, progress=steps.append)
    assert (found, steps) == (simulate(house_rules.all_nine, 1010, seed=0), [1000, 10])


@pytest.mark.parametrize("house", [house_rules.no_break, house_rules.ties_to_last])
def test_bots_can_not_play_by_other_rules(house):
    with pytest.raises(jt.InvalidValue, match="bots play by the built-in rules"):
        simulate(house, 1, seed=0, bots=[random_bot] * 4)
