"""A `Reading` that scores, in `difference` and `impact`."""

import random
from math import sqrt

import pytest
from attrs import evolve

import jantrick as jt
from examples import house_rules
from jantrick import verify
from jantrick.simulation import simulate
from jantrick.verify import Reading
from tests.helpers import cards

THREE = jt.Rules(3)


def usual(taken):
    return sum(card.points for card in taken)


def bonus_if(condition):
    return Reading(THREE, score=lambda taken: usual(taken) + 100 * condition(taken))


def piles_of(record):
    result = jt.read_record(record).result
    return [
        jt.CardSet(card for trick in result.tricks if trick.winner == seat for card in trick.cards)
        for seat in range(len(result.scores))
    ]


@pytest.mark.parametrize(
    ("house", "size"),
    [
        (house_rules.ranked_bombs, 1),
        (bonus_if(lambda taken: sum(card.is_bomb for card in taken) == 9), 3),
        (bonus_if(lambda taken: not taken), 1),
        (bonus_if(lambda taken: taken == set(cards("R12 S7 P7"))), 1),
        (bonus_if(lambda taken: len(taken) > 3), 2),
        (bonus_if(lambda taken: sum(card.suit == "paper" for card in taken) == 12), 4),
        (bonus_if(lambda taken: len(taken) == 36), 12),
    ],
)
def test_a_score_is_told_apart_with_the_fewest_cards(house, size):
    case = verify.difference(house.rules, house)
    piles = piles_of(case.record)
    assert (case.about, case.cards_per_hand, case.exact) == ("score", size, size <= 2)
    assert (case.a, case.b) == (tuple(map(usual, piles)), tuple(map(house.score, piles)))
    assert case.a != case.b
    assert "broken" not in case.record
    assert ("A smaller case may exist." in case.message()) == (size > 2)


def test_the_message_gives_each_readings_points():
    case = verify.difference(THREE, evolve(house_rules.ranked_bombs, rules=THREE))
    assert case.message().splitlines() == [
        "Seat 0 takes R1 R2 R3, and the others take nothing.",
        "A (the default reading): seat 0 scores -2, and the others 0. [score.cards]",
        "B (score=bombs_cost_their_rank): seat 0 scores -1, and the others 0.",
    ]
    assert "席0は-1点、ほかの席は0点です。" in case.message("ja")


def test_any_pile_that_is_found_gets_a_record():
    rng = random.Random(0)
    for _ in range(5):
        wanted = set(rng.sample(list(jt.DECK), 4))
        case = verify.difference(THREE, bonus_if(wanted.issubset))
        assert wanted <= piles_of(case.record)[0]


@pytest.mark.parametrize(("fewest_cards", "about"), [(3, "score"), (9, "cards")])
def test_the_smaller_of_two_kinds_of_case_is_given(fewest_cards, about):
    house = bonus_if(lambda taken: len(taken) >= fewest_cards)
    assert verify.difference(jt.Rules(3, void_bomb="forced"), house).about == about


def test_finding_nothing_says_how_far_the_search_went(caplog):
    asked = []
    restated = Reading(THREE, score=lambda taken: asked.append(taken) or usual(taken))
    assert verify.difference(THREE, restated) is None
    assert f"scored {len(asked):,} piles, of up to 36 cards" in caplog.text
    assert len({pile for pile in asked if len(pile) <= 3}) == 1 + 7140


def test_a_record_holds_no_score_that_the_readings_would_refuse():
    a, b = (Reading(jt.Rules(3, first_leader=who), score=len) for who in ("draw", "rotate"))
    case = verify.difference(a, b)
    assert (case.about, "score:" in case.record) == ("leader", False)
    assert verify.fits(case.record, [a, b]) == {a: None, b: None}


def test_impact_counts_the_deals_that_are_scored_otherwise():
    def share(house):
        return verify.impact(house.rules, house, deals=400, seed=0)

    assert share(Reading(THREE, score=usual)).share == 0
    assert share(house_rules.ranked_bombs).share == 1
    # At most one seat can take seven bombs, so the seats' shares add up.
    many = Reading(THREE, score=lambda taken: int(sum(card.is_bomb for card in taken) >= 7))
    expected = sum(simulate(many, 1000, seed=0).mean_scores)
    error = sqrt(expected * (1 - expected) * (1 / 1000 + 1 / 400))
    assert share(bonus_if(many.score)).share == pytest.approx(expected, abs=3 * error)


@pytest.mark.parametrize("answer", [0.5, None, "1", True, 10**6 + 1])
def test_a_faulty_score_is_reported_with_its_input(answer):
    with pytest.raises(jt.InvalidValue, match=r"^score\(taken=CardSet\(\)\) gave an impossible"):
        verify.difference(THREE, Reading(THREE, score=lambda taken: answer))
