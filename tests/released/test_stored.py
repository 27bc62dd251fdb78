"""What release 1.1 stored opens whole."""

import json
import pickle

import pytest

import jantrick as jt
from jantrick import verify
from tests.released import stored
from tests.released.stored import FOLDER, JSON_KINDS, described

THEN = json.loads((FOLDER / "values.json").read_text())


def opened(name):
    return pickle.loads((FOLDER / f"{name}.pickle").read_bytes())


def as_released(now, then):
    """`now` without the attributes that it has gained."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_released(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


def without_wording(facts):
    """A message may be reworded, but one that was in two languages still is."""
    if isinstance(facts, list):
        return list(map(without_wording, facts))
    if not isinstance(facts, dict):
        return facts
    kept = {key: without_wording(each) for key, each in facts.items()}
    if "messages" in kept:
        kept["messages"] = len(set(kept["messages"]))
    if "stdev" in kept:
        del kept["interval"]  # a mean's is worked out afresh, by Student's t
    return kept


@pytest.mark.parametrize("name", THEN)
def test_a_pickled_value_shows_all_that_it_did(name):
    now = as_released(described(opened("values")[name]), THEN[name])
    assert without_wording(now) == without_wording(THEN[name])


@pytest.mark.parametrize("name", [name for name in THEN if name not in ("errors", "fits")])
def test_a_pickled_value_can_be_stored_again(name):
    value = opened("values")[name]
    assert pickle.loads(pickle.dumps(value)) == value


def test_pickled_rules_and_tricks_have_no_house_rules():
    values = opened("values")
    result, trick, verdict = values["tricks"]
    assert values["rules"] == [jt.Rules(), *stored.MATCHES.values()]
    assert {trick} == {jt.Trick(trick.leader, trick.cards)}
    assert result == jt.DealResult(jt.Trick(each.leader, each.cards) for each in result.tricks)
    assert verdict == jt.judge_trick(verdict.cards)


@pytest.mark.parametrize("name", JSON_KINDS)
def test_json_opens_and_is_written_the_same(name):
    text = (FOLDER / f"{name}.json").read_text()
    value = jt.loads(text, JSON_KINDS[name])
    assert value == opened("values")[name]
    assert jt.dumps(value) == text


def test_records_with_names_open_and_are_written_the_same():
    for label, names, end in stored.named_matches():
        record = (FOLDER / f"record-{label}.txt").read_bytes()
        assert jt.history(jt.read_record(record)) == jt.history(end)
        assert list(verify.judge_record(record).names) == names
        assert jt.write_record(end, names=names).encode() == record


def test_a_pickled_batch_goes_on():
    pytest.importorskip("numba")
    old, new = opened("batch"), stored.batch()
    states = [old.state(table) for table in range(3)]
    assert states == [new.state(table) for table in range(3)]
    actions = [list(jt.DECK).index(jt.legal_moves(state)[0].card) for state in states]
    for _ in range(80):  # into the next match
        shown = old.step(actions)
        assert shown == new.step(actions)
        actions = shown.action_mask.argmax(axis=1)


def test_pickled_environments_go_on():
    pytest.importorskip("pyspiel")
    pytest.importorskip("pettingzoo")
    table, state = opened("environments")
    table.step(table.observe("player_0")["action_mask"].argmax())
    state.apply_action(state.legal_actions()[0])
    assert table.view("player_0").passed
    assert state.view(0).passed
