"""`review`."""

import pickle
from random import Random

import pytest
from rich.pretty import pretty_repr

import jantrick as jt
from jantrick.analysis import Choice, evaluate, review, solve
from jantrick.bots import play_match, random_bot
from tests.helpers import card, cards, play, position

MATCH = play_match([random_bot] * 4, jt.Rules(deals=2), seed=3)
# Seat 2 can duck a bomb with R1, but takes it with R12.
BLUNDER = play(position("R3 S1", "R4 S12", "R1 R12", broken=True), "R3 R4 R12 R1 S1 S12")


@pytest.fixture(autouse=True)
def small_budget(monkeypatch):
    monkeypatch.setattr("jantrick.analysis._review._NODES_COMPILED", 20_000)


def choosing(state, seat):
    playing = [each for each in jt.timeline(state) if isinstance(each, jt.Playing)]
    return [each for each in playing if len(jt.legal_moves(each, seat)) > 1]


def test_there_is_an_entry_for_each_choice_with_what_evaluate_gives():
    steps, rng = [], Random(1)
    found = review(MATCH, 2, Random(1), samples=40, progress=steps.append)
    assert steps == [1] * 18
    for choice, state in zip(found, choosing(MATCH, 2), strict=True):
        assert choice.view == jt.view(state, 2)
        assert choice.card in MATCH.results[choice.deal - 1].tricks[choice.trick - 1].cards
        assert choice.card in choice.estimates
        assert choice.estimates == evaluate(choice.view, rng, samples=40)
        means = {each: estimate.mean for each, estimate in choice.estimates.items()}
        assert means[choice.best] == max(means.values())
        assert choice.loss.mean == pytest.approx(means[choice.best] - means[choice.card])
        assert (choice.best == choice.card) == (choice.loss.mean == 0)


def test_exact_values_run_from_the_end_of_each_deal_to_where_it_is_too_hard():
    found = review(MATCH, 2, Random(1), samples=1)
    for choice, state in zip(found, choosing(MATCH, 2), strict=True):
        assert choice.exact is None or choice.exact == solve(state).cards
    for deal in (1, 2):
        solved = [each.exact is not None for each in found if each.deal == deal]
        assert (solved, solved[0], solved[-1]) == (sorted(solved), False, True)


def test_the_deal_under_way_has_nothing_that_rests_on_the_hidden_hands():
    *_, last_card, over, _ = jt.timeline(MATCH)
    for state, solved in (last_card, {1}), (over, {1, 2}):
        found = review(state, 2, Random(1), samples=1)
        assert {each.deal for each in found if each.exact is not None} == solved
        assert {each.deal for each in found if each.escapes is not None} == solved


def test_the_review_is_the_same_whatever_the_hidden_hands_were():
    state = choosing(MATCH, 1)[3]
    other = jt.sample_state(jt.view(state, 1), Random(0))
    assert other.hands != state.hands

    assert review(state, 1, Random(2), samples=50) == review(other, 1, Random(2), samples=50) != ()


def test_a_blunder_is_a_mistake_but_not_on_a_few_layouts():
    [choice] = review(BLUNDER, 2, Random(0), samples=60)
    assert (choice.card, choice.best, choice.is_mistake) == (card("R12"), card("R1"), True)
    assert (choice.exact, choice.escapes) == ({card("R1"): 3, card("R12"): 1}, set(cards("R1")))
    assert not review(BLUNDER, 2, Random(0), samples=58)[0].is_mistake


def test_a_loss_within_the_error_or_under_half_a_point_is_no_mistake():
    found = review(MATCH, 0, Random(0), samples=300)
    kinds = {
        (each.loss.mean > 3 * each.loss.error, each.loss.mean > 0.5, each.is_mistake)
        for each in found
    }
    assert kinds == {(a, b, a and b) for a in (False, True) for b in (False, True)}


def test_a_seat_that_has_not_chosen_has_an_empty_review():
    assert review(jt.new_match(), 0, Random(0)) == ()


def test_a_choice_is_a_value_that_shows_no_other_hand():
    found = review(BLUNDER, 2, Random(0), samples=60)
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, hash(copy)) == (found, hash(found))
    assert repr(found[0]).startswith("<Choice: deal 1, trick 1, played R12, loss 1.")
    assert "S1" not in pretty_repr(found)
    with pytest.raises(TypeError, match="use review"):
        Choice()


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"state": jt.view(MATCH, 0)}, TypeError, "state must be a State"),
        ({"seat": 4}, jt.InvalidValue, "seat must be from 0 to 3"),
        ({"seat": None}, TypeError, "seat must be an int"),
        ({"rng": 0}, TypeError, "rng must be a random.Random"),
        ({"samples": 0}, jt.InvalidValue, "samples must be from 1"),
        ({"progress": True}, TypeError, "progress must be a function"),
    ],
)
def test_bad_arguments_are_refused_even_with_nothing_to_review(options, error, text):
    with pytest.raises(error, match=text):
        review(**{"state": jt.new_match(), "seat": 0, "rng": Random(0)} | options)
