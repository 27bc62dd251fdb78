"""House rules in `difference` and `impact`, and what a `Reading` is refused by."""

from itertools import product

import pytest
from attrs import evolve

import jantrick as jt
from examples import house_rules
from jantrick import bots, simulation, verify
from tests.helpers import cards


def as_functions(rules):
    """The same house rules, written out with no help from the library's."""

    def legal(hand, trick, broken):
        return jt.legal_cards(hand, trick, broken=broken or not rules.breaking)

    def judge(trick):
        verdict = jt.judge_trick(trick)
        if verdict.clause != "trick.tie" or rules.tie == "first":
            return verdict.index
        return max(place for place, card in enumerate(trick) if card.rank == verdict.card.rank)

    def score(taken):
        bombs = sum(card.is_bomb for card in taken)
        return len(taken) - bombs + bombs * rules.bomb_points + (bombs == 9) * rules.all_bombs

    return verify.Reading(jt.Rules(rules.players), legal=legal, judge=judge, score=score)


def answer(about, state):
    if about == "cards":
        return {move.card for move in jt.legal_moves(state)}
    return (state.result.tricks[-1].winner,) if about == "winner" else state.result.scores


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize(
    ("name", "about", "size"),
    [
        ("mild_bombs", "score", 1),
        ("all_nine", "score", 3),
        ("ties_to_last", "winner", 1),
        ("no_break", "cards", 2),
    ],
)
def test_each_house_rule_gets_a_smallest_case_that_the_engine_confirms(players, name, about, size):
    pair = jt.Rules(players), evolve(getattr(house_rules, name), players=players)
    for a, b in pair, pair[::-1]:
        case = verify.difference(a, b)
        assert (case.about, case.cards_per_hand, case.exact) == (about, size, True)
        ends = [jt.read_record(case.record, rules=each) for each in (a, b)]
        assert [case.a, case.b] == [answer(about, end) for end in ends]
        assert case.a != case.b


@pytest.mark.parametrize("players", [3, 4])
def test_the_bonus_is_told_apart_under_every_reading(players):
    for rules, tie in product(jt.Rules(players).readings()[::3], ("first", "last")):
        a = evolve(rules, tie=tie)
        case = verify.difference(a, evolve(a, all_bombs=7))
        assert (case.cards_per_hand, case.b[0] - case.a[0]) == (3, 7)


def test_with_no_break_the_readings_of_the_break_are_the_same():
    other = evolve(house_rules.no_break, break_on="void", void_bomb="forced")
    assert verify.difference(house_rules.no_break, other) is None
    assert verify.impact(house_rules.no_break, other, deals=20, seed=0).affected == 0


def test_the_message_names_the_house_rules():
    case = verify.difference(jt.Rules(3), jt.Rules(3, tie="last", bomb_points=-3, breaking=False))
    assert case.message().splitlines() == [
        "The trick is R1 S1 P1, led by seat 0.",
        "A (the default reading): seat 0 takes it with R1. [trick.tie]",
        "B (bomb_points=-3, tie=last, breaking=false): seat 2 takes it with P1. [trick.tie]",
    ]
    assert "B（バクダンの得点を-3点、" in case.message("ja")


def test_a_field_that_a_function_overrides_is_not_named():
    own = verify.Reading(jt.Rules(3, tie="last", void_bomb="forced"), judge=lambda trick: 0)
    assert "B (void_bomb=forced, judge=<lambda>)" in verify.difference(jt.Rules(3), own).message()


@pytest.mark.parametrize(
    "name",
    ["mild_bombs", pytest.param("all_nine", marks=pytest.mark.slow), "ties_to_last", "no_break"],
)
def test_a_house_rule_has_the_impact_of_the_function_that_restates_it(name):
    rules, usual = evolve(getattr(house_rules, name), players=3), jt.Rules(3)
    deals = 1500 if name == "all_nine" else 100
    found = verify.impact(usual, rules, deals=deals, seed=1)
    assert found == verify.impact(usual, as_functions(rules), deals=deals, seed=1)
    assert found.affected > 0


def test_the_readings_keep_the_house_rules():
    house = jt.Rules(bomb_points=-3, all_bombs=50, tie="last", breaking=False)
    kept = [(it.bomb_points, it.all_bombs, it.tie, it.breaking) for it in set(house.readings())]
    assert kept == [(-3, 50, "last", False)] * 36


@pytest.mark.parametrize(
    "playing",
    [
        jt.new_match,
        lambda own: jt.position([cards(each) for each in ("R1", "R2", "R3", "R4")], rules=own),
        lambda own: jt.legal_cards(cards("R1"), rules=own),
        lambda own: jt.judge_trick(cards("R1 R2 R3 R4"), rules=own),
        lambda own: jt.read_record("jantrick 1\nplayers: 4\n", rules=own),
        lambda own: verify.prove("True", own),
        lambda own: verify.frequency("True", own, deals=1, seed=0),
        lambda own: simulation.simulate(own, 1, seed=0, bots=[bots.random_bot] * 4),
    ],
)
def test_whatever_plays_refuses_a_reading_and_points_to_rules(playing):
    with pytest.raises((TypeError, jt.InvalidValue), match="Rules"):
        playing(house_rules.ranked_bombs)
