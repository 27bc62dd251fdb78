"""Uses one extra of an installed jantrick. With `none`, checks what each missing one says."""

import subprocess
import sys

import jantrick

USES = {
    "cli": "import sys; from jantrick.__main__ import main; sys.argv[1:] = ['rules']; exit(main())",
    "testing": """
from jantrick.testing import check_invariants, states
from hypothesis import given
given(states())(lambda state: check_invariants(state))()""",
    "sim": """
import warnings; from jantrick import Rules; from jantrick.simulation import simulate
with warnings.catch_warnings(action="error", category=RuntimeWarning):
    assert simulate(Rules(), 100, seed=1).deals == 100
from jantrick.adapters.batch import Batch
batch = Batch(Rules(), 8, seed=1)
assert len(batch.step(batch.reset().action_mask.argmax(axis=1)).observation) == 8""",
    "proof": """
from jantrick import verify
assert verify.prove("break_trick <= 7") and not verify.prove("break_trick <= 6")""",
    "pettingzoo": """
from jantrick.adapters.pettingzoo import env
table = env(); table.reset(seed=1)
assert table.last()[0]["action_mask"].sum() == 9""",
    "openspiel": """
import jantrick.adapters.openspiel, pyspiel
pyspiel.random_sim_test(pyspiel.load_game("python_jantrick"), 1, True, False)""",
}

assert "site-packages" in jantrick.__file__, "this must not run on the source tree"
for extra, code in USES.items():
    if sys.argv[1] in (extra, "none"):
        done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
        if sys.argv[1] == extra:
            assert done.returncode == 0, done.stderr
        else:
            assert f"pip install '.[{extra}]'" in done.stderr, done.stderr
