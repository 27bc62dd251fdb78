import pickle
from random import Random

import numpy as np
import pytest

import jantrick as jt
from jantrick.adapters import actions_of, as_bot, observation
from jantrick.bots import play_match, random_bot

PASSING = jt.advance(jt.new_match(seed=7))
PLAYING = jt.advance(jt.new_match(jt.Rules(passing=False), seed=7))
VIEW = jt.view(PASSING, 0)


def by_the_numbers(numbers, mask):
    """A choice that any change to the observation is likely to change."""
    allowed = np.flatnonzero(mask)
    return allowed[int(numbers @ np.arange(len(numbers))) % len(allowed)]


@pytest.mark.parametrize("rules", [jt.Rules(deals=2), jt.Rules(3, first_leader="rotate")], ids=repr)
def test_a_seated_policy_is_asked_what_pettingzoo_would_ask(rules):
    pytest.importorskip("pettingzoo")
    from jantrick.adapters.pettingzoo import env

    table, taken = env(rules), []
    table.reset(seed=3)

    def policy(numbers, mask):
        expected = table.last()[0]
        np.testing.assert_array_equal(numbers, expected["observation"], strict=True)
        np.testing.assert_array_equal(mask, expected["action_mask"], strict=True)
        taken.append(by_the_numbers(numbers, mask))
        table.step(taken[-1])
        return taken[-1]

    match = play_match([as_bot(policy)] * rules.players, rules, seed=3)
    moves = [move for move in jt.history(match) if isinstance(move, jt.Pass | jt.Play)]
    assert [action for move in moves for action in actions_of(move)] == taken
    assert all(table.terminations.values())


def test_a_bot_pickles_with_its_policy():
    bot = as_bot(by_the_numbers)
    assert pickle.loads(pickle.dumps(bot))(VIEW, Random()) == bot(VIEW, Random())


@pytest.mark.parametrize(
    ("policy", "clause"),
    [
        (lambda numbers, mask: mask.argmin(), "play.from-hand"),
        (lambda numbers, mask: numbers[:36].argmax(), "pass.exchange"),
    ],
)
def test_a_policy_that_ignores_the_mask_is_refused_with_its_seat_and_clause(policy, clause):
    with pytest.raises(jt.IllegalMove, match=rf"in seat 2 made an illegal move.*\[{clause}\]"):
        play_match([random_bot, random_bot, as_bot(policy)], seed=1)


@pytest.mark.parametrize("first_leader", ["draw", "rotate", "last-trick"])
def test_the_coming_leader_shows_in_the_pass_once_the_rules_fix_it(first_leader):
    for seed in range(3):
        match = play_match([random_bot] * 4, jt.Rules(first_leader=first_leader), seed=seed)
        passes = [state for state in jt.timeline(match) if isinstance(state, jt.Passing)]
        for state in passes:
            leader = match.results[len(state.results)].tricks[0].leader
            known = first_leader != "draw" and bool(state.results)
            leaders = observation(jt.view(state, 1))[936:972]
            assert np.flatnonzero(leaders).tolist() == ([(leader - 1) % 4] if known else [])


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: observation(PASSING), TypeError, "view must be a View"),
        (lambda: observation(VIEW, 3), TypeError, "picked must be a Card"),
        (lambda: observation(VIEW, min(PASSING.hands[1])), jt.InvalidValue, "may pass now"),
        (lambda: observation(jt.view(PLAYING, 0), min(VIEW.hand)), jt.InvalidValue, "may pass now"),
        (lambda: as_bot(None), TypeError, "policy must be a function"),
        (lambda: as_bot(lambda *_: 1.0)(VIEW, Random()), TypeError, "an int, not float"),
        (lambda: as_bot(lambda *_: 36)(VIEW, Random()), jt.InvalidValue, "0 to 35, not 36"),
        (lambda: as_bot(max)(jt.view(PASSING, None), Random()), jt.InvalidValue, "no move to make"),
    ],
)
def test_bad_input_is_named(call, error, message):
    with pytest.raises(error, match=message):
        call()
