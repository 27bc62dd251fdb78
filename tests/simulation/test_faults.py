"""The three fast loops follow a change to the kernel, and their tests notice a planted fault.

Each runs on a changed copy of the package, and in CPython, as compiling each would take too long.
"""

import pytest

from tests.simulation.copies import change, copy_package, run

pytestmark = pytest.mark.slow

SIMULATE = """
import jantrick as jt
from tests.simulation import test_playout as tests
tests.test_the_compiled_loop_agrees_with_apply_under_each_reading(jt.Rules(3))
tests.test_the_compiled_loop_agrees_with_apply_under_each_reading(jt.Rules(4, bomb_points=-20))
tests.test_the_compiled_loop_gives_the_bonus_as_apply_does()
"""
BATCH = """
import jantrick as jt
from tests.adapters import test_batch as tests
tests.follow_the_engine(jt.Rules(3, deals=2, breaking=False), 0)
tests.test_the_bonus_is_in_the_rewards_and_the_totals()
"""
SOLVE = """
from tests.analysis import test_solve as tests
tests.test_solve_agrees_with_minimax_where_the_bonus_is_in_reach()
"""
# The reference model wouldn't follow the kernel, so here the solver is held to `apply`.
SOLVE_AS_APPLY = """
from random import Random
import jantrick as jt
from jantrick.analysis import solve
from tests.analysis.minimax import ending

def value(state):
    if not isinstance(state, jt.Playing):
        return state.result.scores[0]
    values = [value(jt.apply(state, move)) for move in jt.legal_moves(state)]
    return max(values) if jt.to_act(state) == (0,) else min(values)

for seed in range(60):
    state = ending(Random(seed), jt.Rules(3 + seed % 2), 3)
    assert solve(state, 0).value == value(state)
"""


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("options.bomb_points *", "(options.bomb_points - 16) *"),
        ("if options.last_wins_tie:", "if not options.last_wins_tie:"),
    ],
)
def test_every_loop_follows_the_kernel(tmp_path, old, new):
    package = copy_package(tmp_path)
    change(package, "_rules/kernel.py", old, new)
    simulate = SIMULATE.rpartition("tests.test_the_compiled_loop_gives")[0]
    batch = BATCH.rpartition("tests.test_the_bonus")[0]
    run(package, simulate + batch + SOLVE_AS_APPLY, NUMBA_DISABLE_JIT="1")


def test_with_no_fault_the_same_checks_pass(tmp_path):
    run(copy_package(tmp_path), SIMULATE + BATCH + SOLVE, NUMBA_DISABLE_JIT="1")


FAULTS = {
    "no bonus in a simulation": (
        SIMULATE, "simulation/_playout.py", "kernel.gain(options, 0,", "kernel.points_of(options,"
    ),
    "a tally too small": (SIMULATE, "simulation/_tally.py", "max(-lowest, highest,", "max(0,"),
    "no bonus in a batch": (
        BATCH, "adapters/_stepping.py", "kernel.gain(options, 0,", "kernel.points_of(options,"
    ),
    "a batch that always starts unbroken": (
        BATCH, "adapters/batch.py", "kernel.first_stage(options_of(self._rules), False)", "0"
    ),
    "a pile that isn't kept": (SOLVE, "analysis/_frames.py", "pile |= trick", "pass"),
    "earlier tricks forgotten": (SOLVE, "analysis/_solver.py", "sum(won)", "0"),
    "a key without the bonus": (
        SOLVE, "analysis/_keys.py", " + bonus_is_open(options, work, at)", ""
    ),
    "a bound without the bonus": (
        SOLVE, "analysis/_search.py", "if bonus_is_open(options, work, at):", "if False:"
    ),
    "an upper bound for which a bomb's trick never pays": (
        SOLVE, "analysis/_search.py", " + mildest * spoilt", ""
    ),
    "a lower bound for which a bomb's trick never pays": (
        SOLVE, "analysis/_search.py", "(work[PER_TRICK] - mildest)", "work[PER_TRICK]"
    ),
    "a first guess below the bonus": (SOLVE, "analysis/_solver.py", "UNKNOWN - 1", "36"),
}  # fmt: skip


@pytest.mark.parametrize("fault", FAULTS)
def test_a_planted_fault_is_caught(tmp_path, fault):
    program, *edit = FAULTS[fault]
    package = copy_package(tmp_path)
    change(package, *edit)
    error = run(package, program, status=1, NUMBA_DISABLE_JIT="1").stderr.splitlines()[-1]
    assert error.startswith(("AssertionError", "IndexError"))
