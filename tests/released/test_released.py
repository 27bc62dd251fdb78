"""What release 1.0 stored opens whole, and what its manual promised still holds."""

import json
import pickle
import re
import shutil
import subprocess
import sys

import pytest

import jantrick as jt
from tests.released import playthroughs as released
from tests.released.playthroughs import COMMANDS, GOLDEN, TEXTS

# The manual promises neither the bots' moves, nor which of several smallest cases is given.
BOTS_MOVES = re.compile(r"^simulate .* 3\n(  .*\n)+", re.MULTILINE)
CHOSEN_CASE = re.compile(r"^(  impact .*\n)(  .*\n|\n)+", re.MULTILINE)
UNPROMISED_KEYS = {"message"}


def needs_adapters():
    pytest.importorskip("pyspiel")
    pytest.importorskip("pettingzoo")


def opened(name):
    return pickle.loads((GOLDEN / f"{name}.pickle").read_bytes())


@pytest.mark.parametrize("name", TEXTS)
def test_a_playthrough_is_reproduced(name):
    if name == "observations":
        needs_adapters()
    golden = (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")
    if name == "seeded":
        golden = BOTS_MOVES.sub("", CHOSEN_CASE.sub(r"\1", golden))
    assert "\n".join([*TEXTS[name](), ""]).splitlines() == golden.splitlines()


def as_released(now, then):
    """`now` without the keys that it has gained, and with the words of `then`."""
    if isinstance(now, dict) and isinstance(then, dict):
        kept = {key: as_released(now[key], then[key]) for key in then if key in now}
        if "stdev" in then:
            kept["interval"] = then["interval"]  # a mean's is now Student's, and so wider
        return kept | {key: then[key] for key in kept if key in UNPROMISED_KEYS}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_released, now, then))
    return now


@pytest.mark.slow
@pytest.mark.parametrize("words", COMMANDS, ids=" ".join)
def test_a_command_gives_the_same_json_and_status(words):
    if "node" in words and not shutil.which("node"):
        pytest.skip("needs Node")
    then = json.loads((GOLDEN / "commands.json").read_text())[" ".join(words)]
    assert as_released(released.command_output(words), then) == then


def test_pickled_values_open_whole():
    then, now = opened("kept_values"), released.kept_values()
    case, _ = then.pop("difference"), now.pop("difference")
    assert then == now
    assert case.a == {move.card for move in jt.legal_moves(jt.read_record(case.record))}
    assert case.b < case.a
    assert str(case.b) in case.message()


def test_pickled_errors_open_whole():
    for then, now in zip(opened("kept_errors"), released.kept_errors(), strict=True):
        assert (isinstance(then, type(now)), str(then)) == (True, str(now))
        assert getattr(then, "refusal", None) == getattr(now, "refusal", None)


def test_pickled_environments_go_on():
    needs_adapters()
    (table, state), (new_table, new_state) = (
        opened("kept_environments"),
        released.kept_environments(),
    )
    for each in table, new_table:
        each.step(each.observe("player_0")["action_mask"].argmax())
    for each in state, new_state:
        each.apply_action(each.legal_actions()[0])
    assert table.view("player_0") == new_table.view("player_0")
    assert state.view(0) == new_state.view(0)
    assert state.view(0).passed


def test_a_pickle_opens_before_jantrick_is_imported():
    code = "import pickle, sys; print(pickle.load(sys.stdin.buffer)['position'])"
    stored = (GOLDEN / "kept_values.pickle").read_bytes()
    shown = subprocess.check_output([sys.executable, "-c", code], input=stored)
    assert shown.startswith(b"<Playing: deal 1 of 1, trick 2")
