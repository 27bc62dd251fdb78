"""The bots play for the points of their table, and in the last deal for the match."""

from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import testing, verify
from jantrick.analysis import evaluate, review
from jantrick.bots import careful_bot, play_match, random_bot, search_bot
from tests.helpers import card, cards, first, play, position, walk

each_thinker = pytest.mark.parametrize("bot", [careful_bot, search_bot])


def seen(state):
    return jt.view(state, *jt.to_act(state))


def endings(state):
    """The state after the deal's last card, in every line of play."""
    if not isinstance(state, jt.Playing):
        yield state
        return
    for move in jt.legal_moves(state):
        yield from endings(jt.apply(state, move))


def dealt(rules, *hands):
    """A deal with no pass, led by seat 0. The last seat holds the cards that are left."""
    given = [jt.CardSet(cards(hand)) for hand in hands]
    rest = jt.DECK - {each for hand in given for each in hand}
    state = jt.apply(jt.new_match(rules, seed=0), jt.Deal([*given, rest]))
    return jt.apply(state, jt.ChooseLeader(0))


@settings(max_examples=40)
@given(testing.rules(house_rules=True), st.integers(0, 10**6), st.integers(1, 6))
def test_a_playout_of_an_ending_scores_as_some_line_of_the_engine(rules, seed, left):
    deal = walk(first(jt.Playing, jt.new_match(rules, seed=seed), seed), seed)
    state = next(each for each in deal if sum(map(len, each.hands)) == left)
    view, rng = seen(state), Random(seed)
    layouts = {each.hands: each for each in (jt.sample_state(view, rng) for _ in range(left**2))}
    for _ in range(3):
        for each, value in evaluate(view, rng, samples=1).items():
            outcomes = {
                end.result.scores[view.seat] - view.deal_scores[view.seat]
                for layout in layouts.values()
                for end in endings(jt.apply(layout, jt.Play(view.seat, each)))
            }
            assert value.mean in outcomes


@each_thinker
@pytest.mark.parametrize(("points", "best"), [(-4, "R1"), (-1, "R10")])
def test_a_cheap_bomb_is_worth_taking(bot, points, best):
    rules = jt.Rules(4, bomb_points=points)
    start = position("R5 S12", "R6 S11", "R2 S10", "R1 R10", broken=True, rules=rules)
    view = seen(play(start, "R5 R6 R2"))
    assert bot(view, Random(0)).card == card(best)


@each_thinker
@pytest.mark.parametrize(("tie", "best"), [("first", "P9"), ("last", "P2")])
def test_the_tie_decides_whether_a_clean_trick_can_be_won(bot, tie, best):
    start = position("R2 R5", "S4 S5", "P2 P9", broken=True, rules=jt.Rules(3, tie=tie))
    assert bot(seen(play(start, "R2 S4")), Random(0)).card == card(best)


@each_thinker
@pytest.mark.parametrize(("bonus", "best"), [(0, "P1"), (50, "P12")])
def test_the_ninth_bomb_is_taken_for_a_bonus(bot, bonus, best):
    hands = "R12 R11 S12 S11 P11 P12 P1 R1", "R3 R9 S3 S9 P3 R5 P4 P5", "R6 R4 S6 S1 P6 R2 P9 S2"
    start = position(*hands, broken=True, rules=jt.Rules(3, all_bombs=bonus))
    state = play(start, "R12 R3 R6 R11 R9 R4 S12 S3 S6 S11 S9 S1 P11 P3 P6 R1 R5 R2 P4 P9")
    assert bot(seen(state), Random(0)).card == card(best)


@pytest.mark.parametrize("bonus", [0, 200])
def test_a_hand_that_can_take_every_trick_hunts_the_bombs_only_for_a_bonus(bonus):
    rules = jt.Rules(3, deals=1, passing=False, all_bombs=bonus)
    top = "R12 R11 R10 R8 S12 S11 S10 S8 P12 P11 P10 P9"
    state = dealt(rules, top, "R1 R3 R5 R9 S1 S3 S5 S9 P1 P3 P5 P8")
    best = max(each.mean for each in evaluate(seen(state), Random(0), samples=220).values())
    assert best > 30 if bonus else best < 10


def test_estimates_count_this_tables_points():
    def outlook(points):
        state = first(jt.Playing, jt.new_match(jt.Rules(bomb_points=points), seed=1))
        return max(each.mean for each in evaluate(seen(state), Random(0), samples=100).values())

    assert outlook(-1) > 0 > outlook(-8) > outlook(-20) + 10


def test_a_review_grades_by_this_tables_points():
    def flagged(points):
        rules = jt.Rules(4, bomb_points=points)
        start = position("R5 S12", "R6 S11", "R2 S10", "R1 R10", broken=True, rules=rules)
        [choice] = review(play(start, "R5 R6 R2 R1"), 3, Random(0), samples=200)
        return choice.is_mistake

    assert (flagged(-4), flagged(-1)) == (False, True)


def before_the_end(deals, seed, moves):
    """The state that many moves before the end of deal 2, under random play."""
    rules = jt.Rules(3, deals=deals, bomb_points=-1)
    states = jt.timeline(play_match([random_bot] * 3, rules, seed=seed))
    scored = next(at for at, each in enumerate(states) if len(each.results) == 2)
    return states[scored - moves]


@pytest.mark.parametrize(("seed", "moves"), [(19, 7), (40, 7), (9, 6), (103, 6), (63, 5)])
def test_search_takes_the_one_card_that_is_certain_to_win_the_match(seed, moves):
    view, rng = seen(before_the_end(2, seed, moves)), Random(0)
    layouts = {each.hands: each for each in (jt.sample_state(view, rng) for _ in range(40))}

    def always_wins(move):
        ends = (end for each in layouts.values() for end in endings(jt.apply(each, move)))
        return all(view.seat in jt.advance(end).winners for end in ends)

    [certain] = filter(always_wins, view.legal_moves())
    assert {search_bot(view, rng) for _ in range(3)} == {certain}


def test_only_search_gives_up_points_for_the_match_and_only_in_the_last_deal():
    last, earlier = seen(before_the_end(2, 19, 7)), seen(before_the_end(3, 19, 7))
    assert search_bot(last, Random(0)).card == card("R2")
    assert search_bot(earlier, Random(0)).card == card("P9")
    values = evaluate(last, Random(0))
    assert values == evaluate(earlier, Random(0))
    assert values[card("P9")].mean > values[card("R2")].mean


def test_a_reading_cannot_be_played():
    with pytest.raises(TypeError, match=r"^rules must be a Rules.*not Reading$"):
        play_match([random_bot] * 4, verify.Reading(jt.Rules(), score=len))
