"""The whole matches meet every rule of the flow, and a wrong answer about one is placed."""

import json
from itertools import pairwise, product

import pytest
from attrs import evolve

import jantrick as jt
from jantrick._audit import EngineFailure, matches, question_data, read_answer
from tests.audit.running import audit_engine
from tests.audit.wrong_engines import Engine

MIXED = jt.Rules(3, first_leader="last-trick", passing=False, all_bombs=200, tie="last")
RULES = [
    jt.Rules(3),
    jt.Rules(4),
    MIXED,
    jt.Rules(break_on="void", first_leader="rotate", deals=2, bomb_points=-20),
]
# Every value of a bomb, with the readings and the other fields taking turns.
MANY_RULES = [
    evolve(
        jt.Rules(players).readings()[(7 * points + players) % 36],
        bomb_points=points,
        all_bombs=[0, 1, 200][points % 3],
        tie=["first", "last"][points % 2],
        breaking=points % 7 != 0,
        deals=2,
    )
    for players, points in product([3, 4], range(-20, 0))
]


def break_trick(deal):
    """The first trick that any reading could take for the break, from 1."""
    return next(
        number
        for number, trick in enumerate(deal.tricks, 1)
        if any(card.is_bomb or card.suit != trick.cards[0].suit for card in trick.cards)
    )


@pytest.mark.parametrize(
    "rules", [*RULES, *[pytest.param(each, marks=pytest.mark.slow) for each in MANY_RULES]], ids=str
)
def test_each_rule_of_the_flow_is_met(rules):
    ends, seats = matches(rules), set(range(rules.players))
    deals = [deal for end in ends for deal in end.results]
    followed = [pair for end in ends for pair in pairwise(end.results)]
    assert {(end.rules, len(end.results)) for end in ends} == {(rules, rules.deal_count)}
    assert {end.results[0].tricks[0].leader for end in ends} == seats
    assert seats == {
        (deal.tricks[-1].winner - deal.tricks[0].leader) % rules.players
        for deal, _ in followed
        if deal.tricks[-1].winner != deal.tricks[-1].leader
    }
    assert any(break_trick(one) == 1 and break_trick(other) > 3 for one, other in followed)
    assert any(trick.verdict.clause == "trick.tie" for deal in deals for trick in deal.tricks)
    assert {8, 9} <= {max(deal.bombs) for deal in deals}
    assert any(len(end.winners) > 1 for end in ends)
    last_scores = [(end.results[-1].scores, end.winners[0]) for end in ends]
    assert any(scores[winner] < max(scores) for scores, winner in last_scores)
    assert rules.bomb_points > -4 or any(max(end.totals) < 0 for end in ends)


def test_a_question_leaves_out_what_the_rules_do():
    drawn, fixed = (question_data(matches(rules)[0])["deals"] for rules in (jt.Rules(3), MIXED))
    assert [list(deal) for deal in drawn] == [["hands", "passes", "leader", "plays"]] * 3
    assert None not in [deal["leader"] for deal in drawn]
    assert [list(deal) for deal in fixed] == [["hands", "leader", "plays"]] * 3
    assert [deal["leader"] for deal in fixed] == [0, None, None]


def first_parting(engine, rules):
    found = audit_engine(engine, rules, [rules.players], whole=True)
    assert (found.mistakes, found.agrees, found.follows) == ((), False, None)
    parting = found.partings[0]
    assert not parting.explain("ja")[1].isascii()
    return parting.place.deal, parting.place.trick, parting.explain()[0]


@pytest.mark.parametrize(("asked", "other"), [("rotate", "last-trick"), ("last-trick", "rotate")])
def test_the_first_leader_is_the_readings(asked, other):
    rules = jt.Rules(3, first_leader=asked, deals=2, passing=False)
    assert audit_engine(Engine(first_leader=asked), rules, [3], whole=True).agrees
    assert first_parting(Engine(first_leader=other), rules) == (2, 1, "lead.first")


def test_a_bonus_that_only_the_match_forgets():
    class Forgets(Engine):
        def scores(self, piles):
            return Engine().scores(piles)

    assert first_parting(Forgets(all_bombs=1), jt.Rules(3, all_bombs=1)) == (1, None, "score.cards")


@pytest.mark.parametrize(
    ("kept", "place"),
    [
        ({"legal": 4, "winners": 1}, (1, 2, "turn.order")),
        ({"legal": 3, "winners": 1}, (1, 2, "trick.winner-leads")),
        ({"scores": 0}, (1, None, "score.cards")),
        ({"hands": 0}, (1, None, "pass.exchange")),
    ],
)
def test_an_engine_may_stop_short_and_is_told_where(kept, place):
    class Stops(Engine):
        def match(self, players, deals):
            deal = super().match(players, deals)["deals"][0]
            return {"deals": [{key: deal[key][: kept.get(key)] for key in deal}]}

    assert first_parting(Stops(), jt.Rules(3)) == place


@pytest.mark.slow
def test_the_answer_about_the_longest_match_fits_a_line():
    for end in matches(jt.Rules(3, deals=100, breaking=False)):
        assert len(json.dumps(Engine(breaking=False).answer(**question_data(end)))) < 262_144


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ({"error": "no"}, 'must look like {"deals"'),
        ([], 'must look like {"deals"'),
        ({"deals": [{}] * 4}, "at deals, but that must be a list of at most 3"),
        ({"deals": [3]}, "'3' at deals[0], but that must be an object"),
        (
            {"deals": [{"legal": [[]] * 37}]},
            "deals[0].legal, but that must be a list of at most 36",
        ),
        ({"deals": [{}, {"hands": [["S5", "S5"]]}]}, "deals[1].hands[0], but that must be a list"),
        ({"deals": [{"scores": [0, "1"]}]}, "deals[0].scores[1], but that must be a whole number"),
        ({"deals": [], "winners": 2}, "at winners, but that must be a list of different seats"),
        ({"deals": [], "winners": [2, 2]}, "a list of different seats"),
    ],
)
def test_an_answer_of_the_wrong_shape_is_refused_by_its_place(answer, words):
    with pytest.raises(EngineFailure) as caught:
        read_answer(matches(jt.Rules(3))[0], json.dumps(answer).encode())
    assert words in caught.value.message()
    assert not caught.value.message("ja").isascii()
