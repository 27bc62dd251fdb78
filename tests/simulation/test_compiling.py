"""Numba's cache, and doing without Numba, each in a new interpreter on a copy of the package."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import jantrick as jt
from jantrick.simulation import simulate

PROGRAM = """
import jantrick as jt
from jantrick.simulation import _compiled, simulate
print(simulate(jt.Rules(), 300, seed=4).scores[0].counts)
play = _compiled.compiled()
print("plain" if play is None else "loaded" if play.stats.cache_hits else "compiled")
"""


@pytest.fixture
def expected():
    return str(simulate(jt.Rules(), 300, seed=4).scores[0].counts)


@pytest.fixture
def package(tmp_path):
    skip = shutil.ignore_patterns("__pycache__")
    return shutil.copytree(Path(jt.__file__).parent, tmp_path / "jantrick", ignore=skip)


def run(package, before="", **settings):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("NUMBA_")}
    done = subprocess.run(
        [sys.executable, "-c", before + PROGRAM],
        cwd=package.parent,
        env=kept | {"PYTHONDONTWRITEBYTECODE": "1"} | settings,
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    return *done.stdout.splitlines(), done.stderr


def test_the_cache_is_used_until_the_kernel_changes(package, expected):
    assert run(package) == (expected, "compiled", "")
    assert run(package) == (expected, "loaded", "")
    kernel = package / "_rules" / "kernel.py"
    kernel.write_text(kernel.read_text("utf-8").replace("return -4 if", "return -3 if"), "utf-8")
    counts, how, _ = run(package)
    assert (counts != expected, how) == (True, "compiled")


def test_it_compiles_with_nowhere_to_write(package, expected):
    # A file in the way stops even root, whom permissions would not.
    blocked = package / "simulation" / "__pycache__"
    blocked.touch()
    assert run(package, HOME=str(blocked), XDG_CACHE_HOME=str(blocked)) == (
        expected,
        "compiled",
        "",
    )
    assert not list(package.parent.rglob("*.nbi"))


def test_without_numba_the_result_is_the_same_and_comes_with_a_warning(package, expected):
    counts, how, warning = run(package, "import sys; sys.modules.update(numba=None, numpy=None)")
    assert (counts, how) == (expected, "plain")
    assert "RuntimeWarning: without Numba, random play is over 100 times slower" in warning
    assert "'sim' extra" in warning
