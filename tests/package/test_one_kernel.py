"""A rule that is changed in the kernel alone is changed in every tool.

So a copy with that change gives under the standard rules what ours gives under the house rule.
The claims' model states the tie for itself, and there the change fails a proof instead.
"""

import os
import shutil
import subprocess
import sys
from random import Random

import pytest

import jantrick as jt
from jantrick import analysis, bots, simulation, verify
from tests.helpers import ROOT, walk

CHANGES = {
    "bomb": ("options.bomb_points *", "(options.bomb_points + 1) *", {"bomb_points": -3}),
    "tie": ("if options.last_wins_tie:", "if not options.last_wins_tie:", {"tie": "last"}),
}


def results(**house):
    from jantrick.adapters.batch import Batch

    rules = jt.Rules(3, deals=1, **house)
    matches = [list(walk(jt.new_match(rules, seed=seed), seed)) for seed in range(40)]
    endings = [match[-11] for match in matches]
    views = [jt.view(state, *jt.to_act(state)) for state in endings]
    tables = Batch(rules, 20, seed=1)
    shown, rewards = tables.reset(), []
    for _ in range(42):
        shown = tables.step(shown.action_mask.argmax(axis=1))
        rewards.append(shown.rewards.tolist())
    return {
        "engine": [match[-1].totals for match in matches],
        "records": [verify.judge_record(jt.write_record(match[-1])).totals for match in matches],
        "simulate": simulation.simulate(rules, 100, seed=1).mean_scores,
        "solve": [dict(analysis.solve(state).cards) for state in endings],
        "evaluate": [dict(analysis.evaluate(view, Random(1), samples=5)) for view in views],
        "bots": [bots.search_bot(view, Random(1), samples=5) for view in views],
        "batch": rewards,
        "frequency": verify.frequency("scores[0] > scores[1]", rules, deals=200, seed=1).count,
    }, verify.prove("sum(scores) == -9", rules).outcome


@pytest.mark.slow
@pytest.mark.parametrize("name", CHANGES)
def test_every_tool_follows_a_change_to_the_kernel(name, tmp_path):
    pytest.importorskip("numba")
    old, new, house = CHANGES[name]
    copy = shutil.copytree(ROOT / "src" / "jantrick", tmp_path / "jantrick")
    kernel = copy / "_rules" / "kernel.py"
    kernel.write_text(kernel.read_text("utf-8").replace(old, new), "utf-8")
    code = "from tests.package.test_one_kernel import results; print(results())"
    env = os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}", "NUMBA_DISABLE_JIT": "1"}
    changed = subprocess.check_output([sys.executable, "-c", code], env=env, text=True)
    (expected, outcome), (standard, _) = results(**house), results()
    assert changed == f"{expected, outcome}\n"
    assert [tool for tool in expected if expected[tool] == standard[tool]] == []
