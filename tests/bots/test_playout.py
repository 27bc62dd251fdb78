"""Playouts on masks agree with `apply`."""

from random import Random

import pytest

import jantrick as jt
from jantrick.bots._playout import playout_from
from tests.helpers import first, walk


def played_out(state, move, orders):
    """The points that the mover takes from this trick on, if each seat keeps to its order."""
    before, state = len(state.tricks), jt.apply(state, move)
    while isinstance(state, jt.Playing):
        order = orders[jt.to_act(state)[0]]
        state = jt.apply(state, min(jt.legal_moves(state), key=lambda m: order.index(m.card._bit)))
    return sum(each.points for each in state.result.tricks[before:] if each.winner == move.seat)


@pytest.mark.parametrize("players", [3, 4])
def test_a_playout_from_any_card_of_a_deal_scores_as_the_engine_does(players):
    rng = Random(players)
    for seed, rules in enumerate(jt.Rules(players, deals=1).readings()):
        for state in walk(first(jt.Playing, jt.new_match(rules, seed=seed)), seed):
            if not isinstance(state, jt.Playing):
                break
            hands = [hand._mask for hand in state.hands]
            orders = [rng.sample([card._bit for card in hand], len(hand)) for hand in state.hands]
            move = rng.choice(jt.legal_moves(state))
            playout = playout_from(jt.view(state, move.seat))
            assert playout(move.card._bit, hands, orders) == played_out(state, move, orders)
            assert hands == [hand._mask for hand in state.hands]
