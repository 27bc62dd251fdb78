"""A model that is too tight proves anything, and one that is too loose finds what can't happen."""

import random

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import verify
from jantrick.verify._claims import circuit, encoding, kinds, lemmas, model, solving, symbols, table
from tests.verify.claims.deals import HOUSES, READINGS, check_admitted, in_python, name_of, played
from tests.verify.claims.generated import agree, expression, expressions


@pytest.mark.parametrize("rules", [READINGS[-1], HOUSES[0]], ids=name_of)
def test_the_model_admits_played_deals(rules):
    check_admitted(rules, range(20))


@pytest.mark.slow
@pytest.mark.parametrize("rules", READINGS[::5] + HOUSES, ids=name_of)
def test_the_model_admits_many_more_played_deals(rules):
    check_admitted(rules, range(40))


@pytest.mark.parametrize(
    ("function", "right", "wrong"),
    [
        (model._legal_cards, "[free, excused,", "[excused,"),
        (table.Table._one_of, "one(bits)", "one(bits[:35])"),
        (lemmas.lemmas, "won.times(table.players)", "won"),
    ],
)
def test_played_deals_show_up_a_model_that_is_too_tight(function, right, wrong, plant):
    plant(function, right, wrong)
    with pytest.raises(AssertionError, match="shut out"):
        check_admitted(READINGS[0], range(20))


@pytest.mark.slow
@settings(max_examples=15)
@given(expressions(), st.sampled_from(READINGS + HOUSES), st.integers(0, 9))
def test_what_a_played_deal_shows_is_never_found_impossible(text, rules, seed):
    state = played(rules, seed)
    try:
        verify.holds(f"({text}) == ({text})", state)
        answer = verify.find(f"({text}) == {in_python(text, state)!r}", rules, timeout=10)
    except jt.InvalidValue:
        reject()
    assert answer.outcome != "impossible"


def test_a_loose_models_witness_is_refused_by_the_engine(plant):
    plant(model._legal_cards, "[free, excused,", "[free, -FALSE,")
    with pytest.raises(jt.IllegalMove):
        verify.find("plays[0].card.is_bomb and R1 in plays[0].hand")


def test_a_witness_that_doesnt_fit_what_was_given_is_never_returned(plant):
    plant(solving.Problem.__init__, " (fits,),", "")
    with pytest.raises(RuntimeError, match="isn't one that was given"):
        verify.find("True", given=jt.advance(jt.new_match(seed=1)))


def test_a_witness_that_doesnt_bear_out_the_claim_is_never_returned(plant):
    plant(encoding._Encoder._arithmetic, "b.times(-1)", "b")
    with pytest.raises(RuntimeError, match="doesn't bear out the claim"):
        verify.find("bombs[0] - bombs[1] == 9 and bombs[1] > 0")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "right", "wrong"),
    [
        (symbols.less, "-circuit.at_most(b, a)", "circuit.at_most(a, b)"),
        (symbols.at_most, "[-x, y]", "[x, -y]"),
        (symbols.difference, "[x, -y]", "[x, y]"),
        (symbols.extreme, "[-found, better]", "[better]"),
        (symbols.truth, "-circuit.equal(number, constant(0))", "number.at_least(1)"),
        (encoding._Encoder._passes, "[reached, present,", "[present,"),
        (encoding._Encoder._and_or, "true if is_or else -true", "true"),
        (encoding._Encoder.value, "node, *map(id, inputs)", "node"),
        (circuit.Number.times, "value + 1", "value"),
        (
            kinds.product,
            "for x in (a.low, a.high) for y in (b.low, b.high)",
            "for x, y in [(a.low, b.low)]",
        ),
    ],
)
def test_generated_claims_show_up_a_fault_in_a_claims_meaning(function, right, wrong, plant):
    rules, rng = READINGS[0], random.Random(0)
    plant(function, right, wrong)
    claims = (expression(rng, rng.choice(["bool", "number", "card"]), {}, 3) for _ in range(3000))
    assert any(agree(claim, played(rules, rng.randrange(10))) is False for claim in claims)
