"""Numba's cache, and doing without Numba, mostly in a new interpreter on a copy of the package."""

import sys
from importlib import import_module
from types import ModuleType

import pytest

import jantrick as jt
from jantrick._compiling import compile_function
from jantrick.simulation import simulate
from tests.simulation.copies import change, copy_package, run

PROGRAM = """
import jantrick as jt
from jantrick.simulation import simulate
rules = jt.Rules(3, bomb_points=-20, tie="last"), jt.Rules(4, break_on="void")
print([simulate(each, 300, seed=4).scores[0].counts for each in rules])
"""
BROKEN_LLVMLITE = """
import sys
class Broken:
    def find_spec(name, *_):
        if name == "llvmlite.binding":
            raise OSError("Could not find/load shared object file")
sys.meta_path.insert(0, Broken)
"""
BATCH = """
from jantrick.adapters.batch import Batch
batch = Batch(jt.Rules(deals=1, all_bombs=9), 2, seed=0)
step = batch.reset()
while not step.terminated.all():
    step = batch.step(step.action_mask.argmax(axis=1))
print(step.rewards.tolist())
"""


@pytest.fixture
def expected():
    rules = jt.Rules(3, bomb_points=-20, tie="last"), jt.Rules(4, break_on="void")
    return str([simulate(each, 300, seed=4).scores[0].counts for each in rules])


@pytest.fixture
def package(tmp_path):
    return copy_package(tmp_path)


@pytest.mark.slow
def test_the_cache_is_used_until_the_kernel_changes(package, expected):
    def counts_and_loaded():
        *notes, counts = run(package, PROGRAM, NUMBA_DEBUG_CACHE="1").stdout.splitlines()
        return counts == expected, any("data loaded" in note for note in notes)

    assert [counts_and_loaded(), counts_and_loaded()] == [(True, False), (True, True)]
    change(package, "_rules/kernel.py", "options.bomb_points *", "(options.bomb_points + 1) *")
    assert counts_and_loaded() == (False, False)


KERNEL = """
from typing import NamedTuple
ONE, TWO = 1, 2
class Pair(NamedTuple):
    left: int
    right: int
def rule(number, times=1):
    return Pair(ONE, 0).left * times * number
"""


@pytest.fixture
def compile_loop(tmp_path, monkeypatch):
    """Compiles a loop whose own file never changes, over a kernel that is given as text."""
    (tmp_path / f"{tmp_path.name}.py").write_text("def loop(number): return kernel.rule(number)")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr("numba.config.CACHE_DIR", "")
    module = import_module(tmp_path.name)

    def answer_and_hits(source):
        module.kernel = ModuleType("toy_kernel")
        monkeypatch.setitem(sys.modules, "toy_kernel", module.kernel)
        exec(source, vars(module.kernel))
        loop = compile_function(module.loop, (0,), [module.kernel])
        return loop(21), len(loop.stats.cache_hits)

    return answer_and_hits


@pytest.mark.parametrize(
    ("old", "new", "answer"),
    [
        ("* number", "* -number", -21),
        ("times=1", "times=3", 63),
        ("= 1, 2", "= 4, 2", 84),
        ("ONE, TWO", "TWO, ONE", 42),
        ("left: int\n    right: int", "right: int\n    left: int", 0),
    ],
)
def test_no_kind_of_change_is_answered_from_the_cache(compile_loop, old, new, answer):
    assert [compile_loop(KERNEL), compile_loop(KERNEL)] == [(21, 0), (21, 1)]
    assert compile_loop(KERNEL.replace(old, new)) == (answer, 0)


@pytest.mark.parametrize("pattern", ["*.nbi", "*.nbc"])
@pytest.mark.parametrize("kept", [0, 100])
def test_a_damaged_cache_is_repaired(tmp_path, compile_loop, pattern, kept):
    assert compile_loop(KERNEL) == (21, 0)
    [file] = tmp_path.rglob(pattern)
    file.write_bytes(file.read_bytes()[:kept])
    assert [compile_loop(KERNEL), compile_loop(KERNEL)] == [(21, 0), (21, 1)]


def test_a_numba_without_its_private_option_gets_a_clear_error(compile_loop, monkeypatch):
    monkeypatch.setattr("jantrick._compiling._OPTIONS", {"_nrt_renamed": False})
    with pytest.raises(RuntimeError, match=r"private option _nrt, .* pip install 'numba<"):
        compile_loop(KERNEL)


def test_numbas_switch_for_debugging_gives_the_same_result(package, expected):
    done = run(package, PROGRAM, NUMBA_DISABLE_JIT="1")
    assert (done.stdout.strip(), done.stderr) == (expected, "")


@pytest.mark.slow
def test_it_compiles_with_nowhere_to_write(package, expected):
    # A file in the way stops even root, whom permissions would not.
    blocked = package / "simulation" / "__pycache__"
    blocked.touch()
    done = run(package, PROGRAM, HOME=str(blocked), XDG_CACHE_HOME=str(blocked))
    assert (done.stdout.strip(), done.stderr) == (expected, "")
    assert not list(package.parent.rglob("*.nbi"))


def test_without_numba_the_result_is_the_same_and_comes_with_a_warning(package, expected):
    done = run(package, "import sys; sys.modules.update(numba=None, numpy=None)" + PROGRAM)
    assert done.stdout.strip() == expected
    assert "RuntimeWarning: without Numba, random play is over 100 times slower" in done.stderr
    assert "'sim' extra" in done.stderr


def test_where_llvmlite_can_not_load_all_runs_plainly(package, expected, capsys):
    exec(BATCH, {"jt": jt})
    done = run(package, BROKEN_LLVMLITE + PROGRAM + BATCH)
    assert done.stdout == f"{expected}\n{capsys.readouterr().out}"
    assert "random play is over 100 times slower" in done.stderr
    assert "Numba is installed but fails to load" in done.stderr
