"""What holds for every value: frozen, hashable, equal by value, picklable, short to print."""

import copy
import gc
import inspect
import pickle
import pickletools
import tracemalloc
from enum import Enum
from functools import reduce

import attrs
import pytest

import jantrick as jt
from tests.helpers import ROOT, card, cards, first, play, position, walk

SEED = 123456789123456789


def one_of_each():
    states = list(walk(jt.new_match(jt.Rules(3, deals=2), seed=SEED)))
    end, stuck = states[-1], play(position("S5 S7", "R1 S8", "S1 S2"), "S5")
    trick = end.results[0].tricks[0]
    values = [
        *states, *jt.history(end), *jt.events(end, 0), jt.view(states[60], 0), jt.DECK,
        card("S8"), end.rules, end.results[0], trick, trick.verdict,
        jt.check(stuck, jt.Play(1, card("R1"))),
    ]  # fmt: skip
    return {type(value).__name__: value for value in values} | {"position": stuck}


def assert_frozen(value):
    if isinstance(value, tuple):
        for item in value:
            assert_frozen(item)
    elif not isinstance(value, int | str | bytes | Enum | None):
        assert not hasattr(value, "__dict__")
        for field in attrs.fields(type(value)):
            with pytest.raises(AttributeError):
                setattr(value, field.name, None)
            assert_frozen(getattr(value, field.name))


@pytest.mark.parametrize("name", one_of_each())
def test_a_value(name):
    value, twin = one_of_each()[name], one_of_each()[name]
    assert_frozen(value)
    for same in twin, pickle.loads(pickle.dumps(value)), copy.copy(value), copy.deepcopy(value):
        assert (same, hash(same), type(same)) == (value, hash(value), type(value))
    assert value != object()
    assert len(repr(value)) < 200
    assert str(SEED) not in repr(value)


@pytest.mark.parametrize("name", one_of_each())
def test_a_pickle_names_public_paths_only(name):
    words = [word for _, word, _ in pickletools.genops(pickle.dumps(one_of_each()[name]))]
    assert {word for word in words if str(word).startswith("jantrick")} == {"jantrick"}


def test_states_that_differ_only_in_an_earlier_deal_are_unequal():
    start = jt.new_match(jt.Rules(3, deals=2), seed=1)
    dealt = jt.advance(start)
    # The same hands and cards played, but another seat was dealt the card that seat 0 passes.
    *_, one = walk(dealt)
    deal, given, *rest = jt.history(one)
    other_card = next(c for c in deal.hands[0] if c not in (given.to_next, given.to_previous))
    got = rest[0].to_previous
    hands = [set(hand) for hand in deal.hands]
    hands[0] ^= {other_card, got}
    hands[1] ^= {other_card, got}
    rest[0] = jt.Pass(1, rest[0].to_next, other_card)
    other = reduce(jt.apply, [jt.Deal(hands), given, *rest], start)
    assert (other.results, other.totals) == (one.results, one.totals)
    assert other != one


def test_the_timeline_has_every_state_from_the_start():
    for start in (
        jt.new_match(jt.Rules(3, deals=2, passing=False), seed=1),
        position("R1", "R2", "S4"),
    ):
        states = tuple(walk(start))
        assert jt.timeline(states[-1]) == states
        assert jt.timeline(start) == (start,)


def test_states_that_differ_are_unequal():
    hands, start = ("R1 R3", "S1 S3", "P1 P3"), jt.new_match(seed=1)
    dealt = jt.advance(start)
    states = [
        *walk(start), jt.new_match(seed=2), jt.new_match(jt.Rules(deals=4), seed=1),
        jt.apply(start, jt.Deal(dealt.hands[::-1])),
        position(*hands), position(*hands, leader=1), position(*hands, broken=True),
    ]  # fmt: skip
    assert len(set(states)) == len(set(map(hash, states))) == len(states)
    assert all(states.count(state) == 1 for state in states[-8:])


def test_a_pickled_position_keeps_its_start():
    rules = jt.Rules(3, void_bomb="forced")
    for state in walk(position("R1 R3", "S1 S3", "P1 P3", leader=2, broken=True, rules=rules)):
        assert pickle.loads(pickle.dumps(state)) == state


def test_errors_pickle():
    refusal, state = jt.Refusal(jt.Clause.TURN_STALE), jt.new_match(seed=1)
    for error in (
        jt.IllegalMove(refusal),
        jt.InvalidValue("no"),
        jt.FormatError("no", line=1, column=2, refusal=refusal, state=state),
    ):
        same = pickle.loads(pickle.dumps(error))
        assert (type(same), str(same), vars(same)) == (type(error), str(error), vars(error))
        assert isinstance(same, jt.JantrickError)
    assert issubclass(jt.JantrickError, ValueError)


def test_only_the_engine_makes_states():
    for state in {type(each): each for each in walk(jt.new_match(seed=1))}.values():
        with pytest.raises(TypeError) as raised:
            type(state)()
        assert str(raised.value) == "only the engine makes states: use new_match, position or apply"
        with pytest.raises(TypeError, match="only the engine"):
            attrs.evolve(state, core=())


def test_a_list_changed_later_changes_nothing():
    hands = [list(cards(hand)) for hand in ("R1", "R2", "R4")]
    trick = list(cards("R1 R2 R4"))
    made = [jt.position(hands), jt.Deal(hands), jt.CardSet(hands[0]), jt.judge_trick(trick)]
    before = copy.deepcopy(made)
    hands[0].clear(), hands.pop(), trick.reverse()
    assert made == before


def test_reprs():
    start = jt.new_match(jt.Rules(3), seed=7)
    *_, end = walk(start)
    assert repr(start) == "<Dealing: deal 1 of 3, totals (0, 0, 0)>"
    assert repr(end) == f"<Finished: deal 3 of 3, totals {end.totals}>"
    assert repr(first(jt.Passing, start, deal=2)).startswith("<Passing: deal 2 of 3, totals (")
    assert repr(play(position("R1 S1", "R2 S2", "R4 S4"), "R1 R2 R4 S4")) == (
        "<Playing: deal 1 of 1, trick 2, seat 0 to play, totals (0, 0, 0)>"
    )
    assert repr(jt.Rules()) == "Rules(players=4)"
    assert repr(jt.Rules(3, break_on="void")) == "Rules(players=3, break_on='void')"
    assert repr(jt.Play(0, card("S8"))) == "Play(seat=0, card=S8)"
    assert str(inspect.signature(jt.undo).parameters["seat"]).endswith(" = ...")


def test_a_finished_match_holds_under_50_kb():
    def finished(seed):
        *_, end = walk(jt.new_match(seed=seed))
        return end

    finished(0)  # fills the tables of moves, which all matches share
    tracemalloc.start()
    kept = [finished(seed) for seed in range(5)]
    gc.collect()
    size, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 5_000 < size / len(kept) < 50_000


def test_a_refusal_pickled_by_release_1_0_can_be_copied_and_pickled_again():
    stored = (ROOT / "tests" / "released" / "golden" / "kept_values.pickle").read_bytes()
    reasons = pickle.loads(stored)["reasons"]
    assert any(isinstance(reason, jt.Refusal) for reason in reasons)
    assert copy.deepcopy(reasons) == pickle.loads(pickle.dumps(reasons)) == reasons
