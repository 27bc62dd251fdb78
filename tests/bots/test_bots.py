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
@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("passing", [True, False])
def test_bots_finish_a_match_under_every_reading(players, passing):
    table = [careful_bot, quick_search, random_bot, careful_bot][:players]
    for seed, rules in enumerate(jt.Rules(players, deals=2, passing=passing).readings()):
        assert sum(play_match(table, rules, seed=seed).totals) == -18


@each_bot
@pytest.mark.parametrize("players", [3, 4])
def test_bots_play_positions_with_cards_out_of_play(bot, players):
    rng = Random(0)
    for rules in jt.Rules(players).readings():
        deck = rng.sample(list(jt.DECK), 3 * players)
        hands = [deck[seat::players] for seat in range(players)]
        state = jt.position(hands, broken=rng.random() < 0.5, rules=rules)
        while jt.to_act(state):
            state = jt.apply(state, bot(acting_view(state), rng))
        assert len(state.result.tricks) == 3


@each_bot
@pytest.mark.parametrize("phase", [jt.Passing, jt.Playing])
def test_a_pickled_bot_makes_the_same_move_from_the_same_generator(bot, phase):
    copy = pickle.loads(pickle.dumps(bot))
    for seed in range(10):
        view = acting_view(first(phase, jt.new_match(seed=seed)))
        assert copy(view, Random(seed)) == bot(view, Random(seed))


def test_the_random_bot_makes_each_legal_move_about_equally_often():
    view, rng = acting_view(position("R1 R2 S4", "R4 R5 S5", "R7 R8 S7")), Random(0)
    counts = Counter(random_bot(view, rng) for _ in range(900))
    assert set(counts) == set(view.legal_moves())
    assert min(counts.values()) > 250


@each_thinker
@pytest.mark.parametrize(
    ("hands", "trick", "best"),
    [
        pytest.param(("R5 S12", "R7 S11", "R1 R10"), "R5 R7", "R10", id="takes a clean trick"),
        pytest.param(("R5 S12", "R6 S11", "R1 R10"), "R5 R6", "R1", id="ducks a bomb"),
        pytest.param(("R5 S12", "R7 S11", "S9 S4"), "R5 R7", "S9", id="sheds a bomb"),
        pytest.param(("R5 P2", "S6 P4", "P1 P10"), "R5 S6", "P10", id="three suits: low wins"),
    ],
)
def test_plain_choices(bot, hands, trick, best):
    view = acting_view(play(position(*hands), trick))
    assert bot(view, Random(0)) == jt.Play(2, card(best))


@each_thinker
def test_the_pass_empties_a_short_suit(bot):
    hand = jt.CardSet(jt.parse_cards("R1 R2 R5 R12 S4 S7 S8 P5 P10"))
    rest = list(jt.DECK - hand)
    state = jt.apply(jt.new_match(seed=0), jt.Deal([hand, rest[::3], rest[1::3], rest[2::3]]))
    move = bot(jt.view(state, 0), Random(0))
    assert {move.to_next, move.to_previous} == {card("P5"), card("P10")}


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
