"""`solve` against plain minimax, and its limits."""

import pickle
import tracemalloc
from random import Random

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.pretty import pretty_repr

import jantrick as jt
from jantrick.analysis import Solution, TooHard, _solver, _table, solve
from tests.analysis.minimax import bombs, bonus_ending, card_values, ending, endings, points_along
from tests.helpers import card, cards, first, play, position

READINGS = [*jt.Rules(3).readings(), *jt.Rules(4).readings()]


def any_rules(rng, bonuses=(0,)):
    return evolve(
        rng.choice(READINGS),
        bomb_points=rng.choice([-1, -1, -2, -3, -4, -4, -20]),
        all_bombs=rng.choice(bonuses),
        tie=rng.choice(["first", "last"]),
        breaking=rng.random() < 0.7,
    )


def examples(count, size):
    rng = Random(size)
    return [ending(rng, any_rules(rng), size) for _ in range(count)]


@settings(max_examples=100)
@given(endings(), st.integers(0, 11))
def test_solve_agrees_with_minimax_over_the_reference_model(state, number):
    seat = number % state.rules.players
    found, expected = solve(state, seat), card_values(state, seat)
    assert found.cards == expected
    assert found.value == (max if jt.to_act(state) == (seat,) else min)(expected.values())
    assert points_along(state, found.line, seat) == found.value


def check_bonus_endings(count, most_cards):
    rng, earned = Random(0), 0
    for _ in range(count):
        rules = any_rules(rng, bonuses=(1, 10, 50, 200))
        state, seat = bonus_ending(rng, rules, most_cards // rules.players)
        found = solve(state, seat)
        assert found.cards == card_values(state, seat)
        assert points_along(state, found.line, seat) == found.value
        earned += found.value > 36
    assert earned


@pytest.mark.slow
def test_solve_agrees_with_minimax_where_the_bonus_is_in_reach():
    check_bonus_endings(100, most_cards=12)


@pytest.mark.slow
def test_solve_agrees_with_minimax_on_longer_endings_with_a_bonus():
    check_bonus_endings(25, most_cards=15)


def test_a_tie_among_three_seats_can_go_to_the_last_card():
    for tie, value in ("first", 0), ("last", 3):
        assert solve(position("R1", "S1", "P1", rules=jt.Rules(3, tie=tie)), 2).value == value


@given(endings())
def test_escapes_are_the_cards_after_which_minimax_takes_no_bomb(state):
    values = card_values(state, *jt.to_act(state), score=bombs)
    assert _solver.escapes(state, 10**6) == {each for each in values if values[each] == 0}


def test_a_cards_value_is_that_of_the_position_after_it():
    """Longer endings than minimax can manage. Each search has a table of its own."""
    for number, state in enumerate(examples(150, 5)):
        seat = number % state.rules.players
        for move in jt.legal_moves(state):
            after = jt.apply(state, move)
            taken = sum(trick.points for trick in after.tricks if trick.winner == seat)
            assert solve(state, seat).cards[move.card] == taken + solve(after, seat).value


def test_every_card_of_the_line_is_a_best_one():
    for state in examples(20, 5):
        found = solve(state, 0)
        for move in found.line:
            now = solve(state, 0)
            assert now.cards[move.card] == now.value
            state = jt.apply(state, move)


def test_neighbouring_cards_differ_when_another_suit_has_a_rank_between():
    state = play(position("S5 S6", "P7 P9", "R4 R7", broken=True), "S5 P7")
    assert solve(state).cards == {card("R4"): 3, card("R7"): -7}


def test_a_break_that_waits_for_the_end_of_the_trick_is_kept():
    rules = jt.Rules(3, break_on="void", break_timing="next-trick")
    state = play(position("R1 S1 S3", "S2 S4 P1", "R2 R3 S12", rules=rules), "R1 P1")
    assert not state.broken
    for seat in range(3):
        assert solve(state, seat).cards == card_values(state, seat)


def test_cpython_and_numba_give_the_same_solution_from_the_same_nodes(monkeypatch):
    states = examples(15, 4)
    assert _solver.compiled() is not None
    quick = [solve(state) for state in states]
    monkeypatch.setattr(_solver, "compiled", lambda: None)
    plain = [solve(state) for state in states]
    assert [(each, each.nodes) for each in plain] == [(each, each.nodes) for each in quick]


@pytest.mark.parametrize(("players", "words"), [(3, 400), (4, 2**16)])
def test_both_write_the_same_memory_on_a_whole_deal(monkeypatch, players, words):
    """Only CPython notices an index past the end, or a word that overflows."""
    state, memories = first(jt.Playing, jt.new_match(jt.Rules(players), seed=1)), []
    monkeypatch.setattr(_table, "MOST_WORDS", words)
    for search in None, _solver.compiled():
        monkeypatch.setattr(_solver, "compiled", lambda search=search: search)
        solver = _solver._Solver(state, 0, 20_000)
        solver.table[_table.END] = words - 100  # nearly full, so that it has to start again
        with pytest.raises(TooHard):
            solver.values()
        memories.append((solver.work, solver.table))
    assert memories[0] == memories[1]


def test_a_full_table_and_pauses_change_no_value(monkeypatch):
    states = examples(30, 5)
    roomy = [solve(state) for state in states]
    monkeypatch.setattr(_table, "MOST_WORDS", 256)
    monkeypatch.setattr(_solver, "_SLICE", 97)
    cramped = [solve(state) for state in states]
    assert [each.cards for each in cramped] == [each.cards for each in roomy]
    assert sum(each.nodes for each in cramped) > sum(each.nodes for each in roomy)


def test_the_budget_is_exact_and_past_it_there_is_no_answer():
    [state] = examples(1, 5)
    found = solve(state)
    assert solve(state, max_nodes=found.nodes) == found
    with pytest.raises(TooHard, match=f"max_nodes={found.nodes - 1:,}") as caught:
        solve(state, max_nodes=found.nodes - 1)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), jt.JantrickError)


def test_a_long_search_without_numba_says_how_to_speed_it_up(monkeypatch):
    monkeypatch.setattr(_solver, "compiled", lambda: None)
    monkeypatch.setattr(_solver, "_SLICE", 100)
    with pytest.warns(RuntimeWarning, match="'sim' extra"), pytest.raises(TooHard):
        solve(first(jt.Playing, jt.new_match(seed=1)), max_nodes=300)


def test_a_whole_deal_keeps_to_its_memory_and_comes_up_for_ctrl_c(monkeypatch):
    search, stretches = _solver.compiled(), []

    def watched(*arguments):
        stretches.append(search(*arguments))
        return stretches[-1]

    monkeypatch.setattr(_solver, "compiled", lambda: watched)
    tracemalloc.start()
    with pytest.raises(TooHard):
        solve(first(jt.Playing, jt.new_match(seed=1)), max_nodes=3_000_000)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 100_000_000
    assert max(stretches) == 500_000  # Python hears a signal between two of them


def test_a_solution_is_a_value_that_shows_no_hand():
    state = position("R1 S7", "R2 S8", "R11 S9")
    found = solve(state, 1)
    copy = pickle.loads(pickle.dumps(found))
    assert (copy, hash(copy)) == (found, hash(solve(state, 1)))
    assert b"jantrick.analysis." not in pickle.dumps(found)
    assert repr(found) == "<Solution: seat 1 is sure of 0>"
    assert not any(str(each) in pretty_repr(found) for each in cards("R1 S7 R11 S9"))
    with pytest.raises(TypeError, match="use solve"):
        Solution()
    with pytest.raises(TypeError):
        found.cards[card("R1")] = 5


@pytest.mark.parametrize(
    ("options", "error", "text"),
    [
        ({"state": jt.new_match(seed=1)}, TypeError, "state must be a Playing"),
        ({"seat": 3}, jt.InvalidValue, "seat must be from 0 to 2, not 3"),
        ({"seat": True}, TypeError, "seat must be an int"),
        ({"max_nodes": 0}, jt.InvalidValue, "max_nodes must be from 1"),
        ({"max_nodes": 1e6}, TypeError, "max_nodes must be an int"),
    ],
)
def test_bad_arguments(options, error, text):
    with pytest.raises(error, match=text):
        solve(**{"state": position("R1", "R2", "R4")} | options)
