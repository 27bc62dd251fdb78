"""The built wheel plays a match in Pyodide, under Node."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import jantrick as jt
from tests.helpers import ROOT

PYODIDE = "pyodide@314.0.8"


@pytest.mark.slow
def test_the_wheel_plays_a_match_in_pyodide(npm_install, tmp_path):
    module = npm_install(PYODIDE) / "pyodide" / "pyodide.mjs"
    # npm's Pyodide comes with no wheels, so this collects our dependencies' as well.
    pip = [sys.executable, "-m", "pip"]
    subprocess.run([*pip, "wheel", "--quiet", "--no-deps", "-w", tmp_path, ROOT], check=True)
    portable = ["--quiet", "--platform", "any", "--only-binary", ":all:", "-d", tmp_path]
    subprocess.run([*pip, "download", *portable, *tmp_path.glob("*.whl")], check=True)
    script = Path(__file__).with_name("play_in_pyodide.mjs")
    command = ["node", script, module, *tmp_path.glob("*.whl")]
    report = json.loads(subprocess.check_output(command, cwd=tmp_path, timeout=600))

    assert (report["platform"], report["refusals"]) == ("emscripten", ["turn.stale"])
    state = jt.loads(report["state"], jt.State)
    assert isinstance(state, jt.Finished)
    assert report["spectator"] == jt.to_data(jt.view(state, None))
    assert report["record"] == jt.write_record(state)
    assert report["names"] == "佐藤 鈴木 田中"

    # The seed gives the same deals and draws there as here.
    here = jt.new_match(jt.Rules(players=3), seed=7)
    for move in jt.history(state):
        assert move in jt.legal_moves(here)
        here = jt.apply(here, move)
    assert here == state
