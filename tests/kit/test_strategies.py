"""The strategies: only reachable values, the rare cases often, and short failures."""

import re
import subprocess
import sys
from collections import abc
from functools import reduce
from importlib import import_module
from typing import get_args

import pytest
from hypothesis import Phase, find, given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import testing
from tests.helpers import card, play, position, walk


def drawn(strategy, count):
    values = []
    settings(max_examples=count)(given(strategy)(lambda value: values.append(value)))()
    return values


def rare_cases(state):
    """What is rare about the decision at hand, the deal so far, or the result."""
    if isinstance(state, jt.Finished):
        return {"shared win"} if len(state.winners) > 1 else set()
    hand = state.hands[jt.to_act(state)[0]]
    following = [c for c in hand if state.current_trick and c.suit == state.current_trick[0].suit]
    cases = {
        "only bombs": not state.broken and all(c.is_bomb for c in hand),
        "forced by following": not state.broken and following and all(c.is_bomb for c in following),
        "tie": any(trick.verdict.clause is jt.Clause.TRICK_TIE for trick in state.tricks),
    }
    return {case for case, holds in cases.items() if holds}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("phase", "count", "least"),
    [
        (jt.Phase.PLAYING, 400, {"only bombs": 0.03, "forced by following": 0.06, "tie": 0.06}),
        (jt.Phase.FINISHED, 100, {"shared win": 0.2}),
    ],
)
def test_rare_cases_come_often(phase, count, least):
    found = [rare_cases(state) for state in drawn(testing.states(phase=phase), count)]
    shares = {case: sum(case in cases for cases in found) / len(found) for case in least}
    print(shares)
    assert all(shares[case] >= least[case] for case in least), shares


def test_states_are_reachable():
    for state in drawn(testing.states(), 150):
        start = jt.new_match(state.rules, seed=state.seed)
        assert reduce(jt.apply, jt.history(state), start) == state
        testing.check_invariants(state)


@pytest.mark.slow
def test_states_are_of_every_kind():
    states = drawn(testing.states(), 800)  # many, since Hypothesis draws near copies in runs
    assert {jt.view(state, None).phase for state in states} == set(jt.Phase)
    assert {len(state.results) for state in states} >= {0, 1, 2}


@pytest.mark.parametrize("phase", jt.Phase)
def test_states_stop_in_the_phase_asked_for(phase):
    for rules in (None, jt.Rules(players=3, void_bomb="forced"), testing.rules()):
        for state in drawn(testing.states(rules=rules, phase=phase), 5):
            assert jt.view(state, None).phase is phase
            assert state.rules == rules or not isinstance(rules, jt.Rules)


@pytest.mark.parametrize("kind", get_args(jt.State))
def test_a_class_of_state_stands_for_its_phase(kind):
    for strategy in testing.states(phase=kind), st.from_type(kind):
        assert {type(state) for state in drawn(strategy, 5)} == {kind}


@pytest.mark.parametrize(
    "kind",
    [
        jt.Card,
        jt.CardSet,
        jt.Rules,
        jt.Move,
        jt.Trick,
        jt.Verdict,
        jt.DealResult,
        jt.State,
        jt.View,
        jt.Event,
        jt.Refusal,
    ],
)
def test_from_type_gives_values_that_load_again(kind):
    """Loading checks a value, and replays a state."""
    values = drawn(st.from_type(kind), 40)
    assert all(isinstance(value, kind) for value in values)
    assert len(set(values)) > 10
    assert [jt.loads(jt.dumps(value), kind) for value in values] == values


@pytest.mark.parametrize("kind", get_args(jt.Event))
def test_from_type_gives_each_kind_of_event(kind):
    assert {type(event) for event in drawn(st.from_type(kind), 5)} == {kind}


def test_from_type_gives_moves_that_some_table_could_take():
    for deal in drawn(st.from_type(jt.Deal), 20):
        assert jt.check(jt.new_match(jt.Rules(len(deal.hands))), deal) is None
    assert all(move.to_next != move.to_previous for move in drawn(st.from_type(jt.Pass), 60))
    for kind in jt.Pass, jt.ChooseLeader, jt.Play:
        assert {move.seat for move in drawn(st.from_type(kind), 60)} == {0, 1, 2, 3}


@pytest.mark.parametrize("kind", [abc.Set[int], abc.Collection[int], abc.Iterable[int]])
def test_from_type_gives_no_cards_for_a_users_own_collections(kind):
    assert not any(isinstance(value, jt.CardSet) for value in drawn(st.from_type(kind), 100))


WITHOUT_INTERNALS = """
import sys
from importlib import import_module
from types import ModuleType

from hypothesis import find, stateful

for path, name in [
    ("hypothesis.control", "current_build_context"),
    ("hypothesis.stateful", "INVARIANT_MARKER"),
    ("hypothesis.vendor.pretty", "for_type_by_name"),
]:
    copy = ModuleType(path)  # Hypothesis itself keeps the whole module
    vars(copy).update(vars(import_module(path)))
    delattr(copy, name)
    sys.modules[path] = copy

from jantrick import testing

print(find(testing.states(), lambda state: True))
machine = testing.MatchMachine
for run in (machine.TestCase().runTest, lambda: machine.replay("jantrick 1\\nplayers: 3")):
    try:
        run()
    except ImportError as error:
        print(error)
"""


@pytest.mark.slow
def test_a_rename_inside_hypothesis_spares_the_strategies_and_is_named_by_the_machine(tmp_path):
    command = [sys.executable, "-c", WITHOUT_INTERNALS]
    state, *errors = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    assert state.startswith("<Dealing")
    for error, name in zip(errors, ["current_build_context", "INVARIANT_MARKER"], strict=True):
        assert re.match(f"MatchMachine needs a private name .*{name}.* It works with Hyp", error)


def test_the_longest_match_passes_hypothesiss_health_checks():
    ends = drawn(testing.states(jt.Rules(deals=100), jt.Phase.FINISHED), 3)
    assert [len(end.results) for end in ends] == [100] * 3


def test_a_failure_shrinks_to_a_short_readable_game():
    quick = settings(phases=[Phase.generate, Phase.shrink])
    state = find(testing.states(), lambda state: getattr(state, "tricks", ()), settings=quick)
    assert (state.rules.players, state.seed, state.results) == (3, 0, ())
    assert (len(state.tricks), state.current_trick) == (1, ())
    assert find(testing.deals(3), lambda _: True).hands[0] == {c for c in jt.DECK if c < card("S1")}


def test_a_failure_prints_cards_by_name_and_a_state_as_the_call_that_makes_it():
    failed = []

    @settings(phases=[Phase.generate])
    @given(deal=testing.deals(3), card=testing.cards(), state=testing.states(phase="playing"))
    def fails(deal, card, state):
        failed[:] = deal, card, state
        raise AssertionError

    with pytest.raises(AssertionError) as caught:
        fails()
    printed, (deal, card, state) = "\n".join(caught.value.__notes__), failed
    assert f"card={card}," in printed
    assert repr(deal.hands[0]) in printed
    call = re.search(r"jt\.read_record\(.*seed=\d+\)", printed, re.DOTALL)
    assert eval(call[0]) == state


def test_cards_rules_and_deals():
    assert set(drawn(testing.cards(), 100)) == jt.DECK
    assert find(testing.cards(), lambda _: True) == card("R1")
    rules = drawn(testing.rules(), 400)
    assert len({(r.break_on, r.void_bomb, r.break_timing, r.first_leader) for r in rules}) == 36
    assert len({(r.players, r.deals, r.passing) for r in rules}) == 12
    for players in (3, 4):
        deals = drawn(testing.deals(players), 300)
        assert len(set(deals)) > 200
        assert not any(jt.check(jt.new_match(jt.Rules(players)), deal) for deal in deals)


def test_house_rules_are_drawn_only_when_asked_for():
    def house_rules(strategy):
        return {(r.bomb_points, r.all_bombs, r.tie, r.breaking) for r in drawn(strategy, 200)}

    for plain in (testing.rules(), st.from_type(jt.Rules), testing.MatchMachine.match_rules):
        assert house_rules(plain) == {(-4, 0, "first", True)}
    points, bonuses, ties, breaks = map(
        set, zip(*house_rules(testing.rules(house_rules=True)), strict=True)
    )
    assert (ties, breaks) == ({"first", "last"}, {True, False})
    assert min(len(points), len(bonuses)) > 10
    assert find(testing.rules(house_rules=True), bool) == find(testing.rules(), bool)


def test_invariants_hold_in_states_under_house_rules():
    states = drawn(testing.states(testing.rules(house_rules=True)), 80)
    assert any(not state.rules.breaking and isinstance(state, jt.Playing) for state in states)
    for state in states:
        testing.check_invariants(state)


def test_seeded_draws_do_not_depend_on_what_was_imported(tmp_path, monkeypatch):
    before = drawn(st.integers(0, 2**64), 300)
    (tmp_path / "constants_of_a_user.py").write_text(f"NUMBERS = {[*range(5000, 5100)]}")
    monkeypatch.syspath_prepend(tmp_path)
    import_module("constants_of_a_user")
    assert drawn(st.integers(0, 2**64), 300) == before


def test_invariants_hold_in_positions_and_without_a_seed():
    ending = position("R3 R2", "S1 S9", "P1 P2", leader=1, broken=True)
    seedless = [jt.read_record(jt.write_record(s)) for s in list(walk(jt.new_match(seed=1)))[:8]]
    for state in [*walk(ending), play(ending, "S9"), *seedless]:
        assert testing.check_invariants(state) is None


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: testing.deals(5), jt.InvalidValue, "players must be from 3 to 4, not 5"),
        (lambda: testing.deals("3"), TypeError, "players must be an int"),
        (lambda: testing.states(rules=3), TypeError, "rules must be a Rules, or a strategy"),
        (lambda: testing.states(phase="play"), jt.InvalidValue, "one of 'dealing', 'passing'"),
        (lambda: testing.states(phase=jt.Play), TypeError, "phase must be a Phase, or a class"),
        (lambda: testing.states(phase=[]), TypeError, "phase must be a Phase, or a class"),
        (lambda: drawn(testing.states(st.just(3)), 1), TypeError, "rules must be a Rules"),
        (
            lambda: testing.states(jt.Rules(passing=False), jt.Phase.PASSING),
            jt.InvalidValue,
            "never in the passing phase",
        ),
        (lambda: testing.check_invariants(None), TypeError, "state must be a State"),
    ],
)
def test_bad_input_says_what_to_pass(call, error, message):
    with pytest.raises(error, match=message):
        call()
