import statistics
from collections import defaultdict
from math import inf, sqrt

import pytest

import jantrick as jt
from jantrick.analysis import Estimate
from jantrick.bots import careful_bot, random_bot
from jantrick.simulation import duel
from jantrick.verify import Reading


def other_random_bot(view, rng):
    """As strong as `random_bot`, but in the same seat it doesn't make the same draws."""
    rng.random()
    return random_bot(view, rng)


@pytest.mark.parametrize("rules", [jt.Rules(3), jt.Rules(4, bomb_points=-20, tie="last")], ids=repr)
def test_the_estimate_is_that_of_each_deal_played_from_both_sides(rules):
    points = defaultdict(dict)  # by deal, then by the bot's name and its seat
    last_views = []

    def watched(name, bot):
        def playing(view, rng):
            if view.phase is jt.Phase.PASSING:
                assert view.rules.bomb_points == rules.bomb_points
                hands.append(view.hand)
            elif len(view.hand) == 1:
                last_views.append((name, view))
            move = bot(view, rng)
            if len(last_views) == rules.players:
                trick = jt.Trick(view.leader, [*view.current_trick, move.card], rules=rules)
                scores = jt.DealResult([*view.tricks, trick]).scores
                points[tuple(hands)] |= {(who, at.seat): scores[at.seat] for who, at in last_views}
                hands.clear()
                last_views.clear()
            return move

        return playing

    hands = []
    found = duel(watched("a", careful_bot), watched("b", random_bot), rules, deals=9, seed=3)
    seats = range(rules.players)
    leads = [statistics.mean(of["a", n] - of["b", n] for n in seats) for of in points.values()]
    assert (type(found), len(leads)) == (Estimate, 9)
    assert found.mean == pytest.approx(statistics.mean(leads))
    assert found.error == pytest.approx(statistics.stdev(leads) / sqrt(9))


def test_the_rivals_lead_is_the_opposite():
    one, other = (
        duel(a, b, deals=30, seed=1)
        for a, b in [(careful_bot, random_bot), (random_bot, careful_bot)]
    )
    assert one.mean > 3 * one.error
    assert (other.mean, other.error) == (-one.mean, one.error)
    assert duel(careful_bot, random_bot, deals=30, seed=2) != one


def test_only_a_bot_against_itself_has_no_error():
    level = duel(random_bot, random_bot, deals=5, seed=0)
    assert (level.mean, level.error) == (0, 0)
    assert duel(random_bot, lambda *seen: random_bot(*seen), deals=5, seed=0).error == inf
    assert duel(careful_bot, random_bot, deals=1, seed=0).error == inf


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_the_error_covers_the_true_lead_as_often_as_it_should(players):
    rules, runs = jt.Rules(players), 300
    found = [duel(random_bot, other_random_bot, rules, deals=10, seed=n) for n in range(runs)]
    # Student's quantiles for ten deals. The first would show an error that is too large.
    for errors, share in (0.703, 0.5), (2.262, 0.95):
        covered = sum(abs(each.mean) <= errors * each.error for each in found) / runs
        assert covered == pytest.approx(share, abs=3 * sqrt(share * (1 - share) / runs))


@pytest.mark.parametrize(
    ("wrong", "error", "message"),
    [
        ({"a": "careful"}, TypeError, "a must be a bot"),
        ({"b": None}, TypeError, "b must be a bot"),
        ({"rules": Reading(jt.Rules(), score=len)}, TypeError, "must be a Rules"),
        ({"deals": 0}, jt.InvalidValue, "deals must be from 1"),
        ({"seed": None}, TypeError, "seed must be an int"),
        ({"executor": 2}, TypeError, "executor must be an Executor"),
    ],
)
def test_bad_input_is_named(wrong, error, message):
    with pytest.raises(error, match=message):
        duel(**{"a": random_bot, "b": random_bot, "deals": 1, "seed": 0} | wrong)
