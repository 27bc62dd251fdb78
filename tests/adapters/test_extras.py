import subprocess
import sys

import pytest

LIBRARIES = {"openspiel": ["pyspiel", "open_spiel"], "pettingzoo": ["pettingzoo", "gymnasium"]}


def import_without(adapter, missing):
    code = f"import sys; sys.modules.update(dict.fromkeys({missing}))\n"
    code += f"import jantrick.adapters.{adapter}"
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.parametrize(("adapter", "other"), [tuple(LIBRARIES), tuple(LIBRARIES)[::-1]])
def test_each_adapter_needs_its_own_extra_and_no_other(adapter, other):
    pytest.importorskip(LIBRARIES[adapter][0])
    assert import_without(adapter, [*LIBRARIES[other], "numba", "hypothesis"]).returncode == 0
    assert f"'{adapter}' extra" in import_without(adapter, [*LIBRARIES[adapter], "numpy"]).stderr
