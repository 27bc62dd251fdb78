"""The compiled loop against the engine, and the fairness of its random choices.

A `Reading` draws as the compiled loop does. So one that only watches shows that loop's deals, and
a single card offered or judged differently would send the two apart.
"""

from collections import Counter
from math import sqrt

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import testing
from jantrick.simulation import simulate
from jantrick.verify import Reading
from tests.simulation.expected import assert_counts

READINGS = [
    rules
    for players in (3, 4)
    for rules in jt.Rules(players).readings()
    if rules.first_leader == "draw"
]


def watched_deals(rules, deals, seed):
    """Each deal's first leader, and for each play the hand, the cards offered and the card."""
    offers, cards, piles = [], [], []

    def legal(hand, trick, broken):
        offers.append((hand, jt.legal_cards(hand, trick, broken=broken, rules=rules)))
        return offers[-1][1]

    def judge(trick):
        cards.extend(trick)
        return jt.judge_trick(trick, rules=rules).index

    def score(taken):
        piles.append(taken)
        return 0

    simulate(Reading(rules, legal=legal, judge=judge, score=score), deals, seed=seed)
    plays, seats = (
        [(*offer, card) for offer, card in zip(offers, cards, strict=True)],
        rules.players,
    )
    for number in range(deals):
        first = cards[36 * number :][:seats]
        winner = [first[0] in pile for pile in piles[seats * number :][:seats]].index(True)
        leader = (winner - jt.judge_trick(first, rules=rules).index) % seats
        yield leader, plays[36 * number : 36 * (number + 1)]


def hands_of(leader, plays, seats):
    return [plays[(seat - leader) % seats][0] for seat in range(seats)]


def replayed(rules, deals, seed):
    for leader, plays in watched_deals(rules, deals, seed):
        state = jt.new_match(evolve(rules, passing=False))
        state = jt.apply(state, jt.Deal(hands_of(leader, plays, rules.players)))
        state = jt.apply(state, jt.ChooseLeader(leader))
        for _, offered, card in plays:
            assert [move.card for move in jt.legal_moves(state)] == list(offered)
            state = jt.apply(state, jt.Play(*jt.to_act(state), card))
        yield state.result


@pytest.mark.parametrize("rules", READINGS, ids=repr)
def test_the_compiled_loop_agrees_with_apply_under_each_reading(rules):
    assert_counts(simulate(rules, 25, seed=4), list(replayed(rules, 25, 4)), rules)


@settings(max_examples=40)
@given(testing.rules(house_rules=True), st.integers(0, 2**256 - 1))
def test_the_compiled_loop_agrees_with_apply_under_house_rules(rules, seed):
    assert_counts(simulate(rules, 15, seed=seed), list(replayed(rules, 15, seed)), rules)


def test_the_compiled_loop_gives_the_bonus_as_apply_does():
    rules = jt.Rules(3, bomb_points=-1, all_bombs=200, breaking=False)
    results = list(replayed(rules, 150, 8))
    assert max(max(each.scores) for each in results) > 200
    assert_counts(simulate(rules, 150, seed=8), results, rules)


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize(("bomb", "bonus"), [(-20, 0), (-20, 200), (-1, 200), (-3, 0), (-4, 50)])
def test_no_score_is_too_far_out_to_be_counted(players, bomb, bonus):
    deals, rules = 200_000, jt.Rules(players, bomb_points=bomb, all_bombs=bonus)
    found = simulate(rules, deals, seed=0)
    # With a bonus of 200 and bombs at -1, just the seats that take all nine pass 100.
    marked = simulate(evolve(rules, bomb_points=-1, all_bombs=200), deals, seed=0)
    sweeps = sum(n for each in marked.scores for score, n in each.counts if score > 100)
    assert sweeps > 0
    for scores in found.scores, found.scores_by_position:
        assert [sum(n for _, n in each.counts) for each in scores] == [deals] * players
        total = sum(score * n for each in scores for score, n in each.counts)
        assert total == (27 + 9 * bomb) * deals + bonus * sweeps


def assert_even(counts, cells):
    """Pearson's statistic is within five standard deviations of its mean."""
    expected = sum(counts.values()) / cells
    assert len(counts) == cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < cells - 1 + 5 * sqrt(2 * (cells - 1))


@pytest.mark.slow
@pytest.mark.parametrize("players", [3, 4])
def test_deals_leaders_and_choices_are_even(players):
    deals = list(watched_deals(jt.Rules(players), 3000, seed=0))
    holders = [
        {card: seat for seat, hand in enumerate(hands_of(*deal, players)) for card in hand}
        for deal in deals
    ]
    assert_even(Counter(each for held in holders for each in held.items()), 36 * players)
    # The deck isn't sorted between deals, so a weak shuffle would tie each deal to the last.
    pairs = zip(holders[::2], holders[1::2], strict=True)
    assert_even(Counter((a[card], b[card]) for a, b in pairs for card in a), players**2)
    assert_even(Counter(leader for leader, _ in deals), players)
    choices = [(list(offered), card) for _, plays in deals for _, offered, card in plays]
    for size in range(2, 9):
        assert_even(Counter(of.index(card) for of, card in choices if len(of) == size), size)
