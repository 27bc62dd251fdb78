"""What the three bots choose."""

import pickle
from collections import Counter
from functools import partial
from random import Random

import pytest

import jantrick as jt
from jantrick.bots import careful_bot, play_match, random_bot, search_bot
from jantrick.simulation import duel
from tests.helpers import card, first, play, position

quick_search = partial(search_bot, samples=5)
each_bot = pytest.mark.parametrize(
    "bot", [random_bot, careful_bot, quick_search], ids=["random", "careful", "search"]
)
each_thinker = pytest.mark.parametrize("bot", [careful_bot, search_bot])


def acting_view(state):
    return jt.view(state, jt.to_act(state)[0])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "samples", "deals", "seed"),
    [
        (jt.Rules(), 20, 60, 0),
        (jt.Rules(3, bomb_points=-1, tie="last", void_bomb="forced"), 20, 60, 0),
        # Stakes this high need the whole budget: 20 playouts showed no lead.
        (jt.Rules(bomb_points=-20, all_bombs=50, breaking=False), 100, 30, 1_000_000),
    ],
    ids=repr,
)
def test_each_bot_beats_the_one_below_it(rules, samples, deals, seed):
    searching = partial(search_bot, samples=samples)
    for bot, rival in (careful_bot, random_bot), (searching, careful_bot):
        lead = duel(bot, rival, rules, deals=deals, seed=seed)
        assert lead.mean > 2 * lead.error


@each_bot
@pytest.mark.parametrize(("seat", "who"), [(1, "seat 1"), (None, "a spectator")])
def test_a_bot_refuses_a_view_with_no_move(bot, seat, who):
    with pytest.raises(jt.InvalidValue, match=f"^{who} has no move to make"):
        bot(jt.view(position("R1", "R2", "R4"), seat), Random(0))


@each_bot
def test_a_bot_refuses_a_state_or_a_seed(bot):
    state = position("R1", "R2", "R4")
    with pytest.raises(TypeError, match=r"^view must be a View.*not Playing$"):
        bot(state, Random(0))
    with pytest.raises(TypeError, match=r"^rng must be a random\.Random, not int$"):
        bot(jt.view(state, 0), 7)


@pytest.mark.parametrize(
    ("samples", "error"), [(0, jt.InvalidValue), (10**7 + 1, jt.InvalidValue), (0.5, TypeError)]
)
def test_search_refuses_a_bad_budget(samples, error):
    with pytest.raises(error, match=r"^samples must be"):
        search_bot(acting_view(position("R1", "R2", "R4")), Random(0), samples=samples)
