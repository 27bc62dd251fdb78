"""Numba's cache, and doing without Numba, each in a new interpreter on a copy of the package."""

import os
import shutil
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest

import jantrick as jt
from jantrick._compiling import compile_function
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


@pytest.mark.slow
def test_the_cache_is_used_until_the_kernel_changes(package, expected):
    assert run(package) == (expected, "compiled", "")
    assert run(package) == (expected, "loaded", "")
    kernel = package / "_rules" / "kernel.py"
    kernel.write_text(kernel.read_text("utf-8").replace("return -4 if", "return -3 if"), "utf-8")
    counts, how, _ = run(package)
    assert (counts != expected, how) == (True, "compiled")


def test_numbas_switch_for_debugging_gives_the_same_result(expected):
    program = PROGRAM.partition("play = ")[0]
    environment = os.environ | {"NUMBA_DISABLE_JIT": "1"}
    done = subprocess.run([sys.executable, "-c", program], env=environment, capture_output=True)
    assert (done.stdout.decode().strip(), done.stderr) == (expected, b"")


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("kept", [0, 100])
def test_a_damaged_cache_is_repaired(tmp_path, monkeypatch, pattern, kept):
    (tmp_path / f"{tmp_path.name}.py").write_text("def double(number): return 2 * number")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    module = import_module(tmp_path.name)

    def answer_and_hits():
        double = compile_function(module.double, (0,), [module])
        return double(21), len(double.stats.cache_hits)

    assert answer_and_hits() == (42, 0)
    [file] = tmp_path.rglob(pattern)
    file.write_bytes(file.read_bytes()[:kept])
    assert [answer_and_hits(), answer_and_hits()] == [(42, 0), (42, 1)]


@pytest.mark.slow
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
