"""`impact`: its share against the reference model, its interval against the binomial law."""

import pickle
import random
from math import comb, sqrt

import numpy as np
import pytest

import jantrick as jt
from jantrick import _reference as ref
from jantrick import verify


def parts(a, b, rng):
    """Whether the readings part in one deal of the reference model, passes and draw included."""
    deck = rng.sample(list(ref.DECK), 36)
    ours, theirs = matches = [ref.Model(ref.Rules.like(each)) for each in (a, b)]
    move = "deal", [deck[seat :: a.players] for seat in range(a.players)]
    while True:
        for match in matches:
            match.apply(move)
        if ours.phase == "leader":
            move = "leader", rng.randrange(a.players)
        elif ours.phase == "pass":
            seat = ours.to_act()[0]
            move = "pass", seat, *rng.sample(ours.hands[seat], 2)
        elif (moves := ours.legal_moves()) != theirs.legal_moves():
            return True
        elif not moves:
            return False
        else:
            move = rng.choice(moves)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("a", "b"),
    [
        (jt.Rules(3), jt.Rules(3, void_bomb="forced")),
        (jt.Rules(4), jt.Rules(4, break_timing="next-trick")),
        (jt.Rules(4, break_on="void"), jt.Rules(4)),
    ],
)
def test_the_share_agrees_with_the_reference_model(a, b):
    rng, deals = random.Random(1), 1000
    expected = sum(parts(a, b, rng) for _ in range(deals)) / deals
    error = sqrt(expected * (1 - expected) * (1 / deals + 1 / 3000))
    assert verify.impact(a, b, deals=3000, seed=1).share == pytest.approx(expected, abs=3 * error)


def test_a_seed_fixes_the_result():
    pair = jt.Rules(), jt.Rules(void_bomb="forced")
    assert [verify.impact(*pair, deals=200, seed=seed).affected for seed in (0, 1, 0)] == [
        54,
        59,
        54,
    ]


def test_a_function_that_restates_a_reading_has_its_impact():
    forced = jt.Rules(void_bomb="forced")
    own = verify.Reading(
        jt.Rules(),
        legal=lambda hand, trick, free: jt.legal_cards(hand, trick, broken=free, rules=forced),
    )
    found = [verify.impact(jt.Rules(), b, deals=200, seed=3) for b in (forced, own)]
    assert found[0] == found[1]


@pytest.mark.parametrize(
    ("b", "share"),
    [
        (jt.Rules(), 0),
        (jt.Rules(first_leader="rotate"), 0),
        (verify.Reading(jt.Rules(), judge=lambda trick: (jt.judge_trick(trick).index + 1) % 4), 1),
    ],
)
def test_the_ends_of_the_range(b, share):
    found = verify.impact(jt.Rules(), b, deals=50, seed=0)
    assert found.share == found.interval[share] == share
    assert found.interval[1] - found.interval[0] == pytest.approx(0.0713, abs=1e-4)


def test_own_functions_are_asked_long_after_the_break():
    def legal(hand, trick, broken):
        allowed = jt.legal_cards(hand, trick, broken=broken)
        return [min(allowed)] if len(hand) == 2 and not trick else allowed

    own = verify.Reading(jt.Rules(), legal=legal)
    assert verify.impact(jt.Rules(), own, deals=50, seed=0).share == 1


@pytest.mark.parametrize("truth", [0.02, 0.2, 0.5, 0.97])
def test_the_interval_holds_the_truth_95_times_in_100(truth):
    deals, held = 500, 0
    for hits in range(deals + 1):
        low, high = verify.Impact(hits, deals).interval
        held += (
            (low <= truth <= high) * comb(deals, hits) * truth**hits * (1 - truth) ** (deals - hits)
        )
    assert held == pytest.approx(0.95, abs=0.015)


def test_an_impact_is_a_checked_value():
    found = verify.Impact(20, 100)
    assert {pickle.loads(pickle.dumps(found))} == {found}
    assert repr(found) == "<Impact: 20.0% of 100 deals, 13.3% to 28.9%>"
    with pytest.raises(jt.InvalidValue, match="must be from 0 to 100, not 101"):
        verify.Impact(101, 100)


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"deals": 0}, jt.InvalidValue, "deals must be from 1"),
        ({"deals": 10**9 + 1}, jt.InvalidValue, "deals must be from 1"),
        ({"deals": 1e3}, TypeError, "deals must be an int"),
        ({"seed": -1}, jt.InvalidValue, "seed must be from 0"),
        ({"seed": None}, TypeError, "seed must be an int"),
        ({"b": jt.Rules(3)}, jt.InvalidValue, "for 4 and 3 players"),
    ],
)
def test_bad_arguments_are_refused(options, error, message):
    with pytest.raises(error, match=message):
        verify.impact(**{"a": jt.Rules(), "b": jt.Rules(), "deals": 1, "seed": 0} | options)


def test_numpy_integers_become_ints():
    made = verify.Impact(np.int32(70_000), np.int32(140_000))
    assert made.interval == pytest.approx((0.4974, 0.5026), abs=5e-5)
    found = verify.impact(jt.Rules(), jt.Rules(), deals=np.int8(3), seed=np.uint8(0))
    assert {type(n) for each in (made, found) for n in (each.affected, each.deals)} == {int}
