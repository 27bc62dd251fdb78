import subprocess
import sys

import pytest

LIBRARIES = {"openspiel": ["pyspiel", "open_spiel"], "pettingzoo": ["pettingzoo", "gymnasium"]}
RESEARCH = [name for names in LIBRARIES.values() for name in names]


def run_without(missing, code):
    code = f"import sys; sys.modules.update(dict.fromkeys({missing}))\n{code}"
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.parametrize(("adapter", "other"), [tuple(LIBRARIES), tuple(LIBRARIES)[::-1]])
def test_each_adapter_needs_its_own_extra_and_no_other(adapter, other):
    pytest.importorskip(LIBRARIES[adapter][0])
    code = f"import jantrick.adapters.{adapter}"
    assert run_without([*LIBRARIES[other], "numba", "hypothesis"], code).returncode == 0
    assert f"'{adapter}' extra" in run_without([*LIBRARIES[adapter], "numpy"], code).stderr


def test_a_batch_needs_only_the_sim_extra():
    code = "import jantrick.adapters.batch"
    assert run_without(RESEARCH, code).returncode == 0
    assert "'sim' extra" in run_without(["numba"], code).stderr


def test_a_policy_needs_only_numpy_and_not_until_it_plays():
    code = """
from jantrick.adapters import *
from jantrick.bots import play_match
bot = as_bot(lambda observation, mask: mask.argmax())
print("seated")
play_match([bot] * 3, seed=1)"""
    assert run_without([*RESEARCH, "numba"], code).returncode == 0
    bare = run_without(["numpy"], code)
    assert bare.stdout == "seated\n"
    assert "observation needs numpy. To get it, install jantrick's 'sim' extra" in bare.stderr
