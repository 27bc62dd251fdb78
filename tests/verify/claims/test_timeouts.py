"""Each stage of a question stops when time is up. Only a made-up clock is read."""

import signal
import threading
from itertools import count

import pytest

from jantrick import verify
from jantrick.verify._claims import clock, evaluation, questions, sat, solving
from tests.verify.claims.deals import Solver

HARD = "sum(c.rank for c in hands[0]) + sum(c.rank for c in DECK - hands[0]) == 234"  # and true


@pytest.fixture
def time_is_up_in(monkeypatch):
    """Makes the time run out as a function is entered."""

    def patch(owner, name):
        function = getattr(owner, name)

        def late(*arguments):
            monkeypatch.setattr(clock, "monotonic", lambda: 1e18)
            return function(*arguments)

        monkeypatch.setattr(owner, name, late)

    return patch


@pytest.fixture
def stuck_solver(monkeypatch):
    """A slice that ends only with the test, as Glucose's may run far past its budget."""
    began, released = threading.Event(), threading.Event()

    def solve_limited(*arguments, **options):
        began.set()
        released.wait(600)
        return False

    monkeypatch.setattr(Solver, "solve_limited", solve_limited)
    yield began
    released.set()


def test_a_slice_that_overruns_is_not_waited_for(stuck_solver, monkeypatch):
    monkeypatch.setattr(clock, "monotonic", lambda: 0)  # so that only the wait can run out
    assert verify.prove("break_trick <= 7", timeout=0.2).outcome == "unknown"
    assert stuck_solver.wait(600)


def test_ctrl_c_ends_the_wait_and_harms_no_later_question(stuck_solver, monkeypatch):
    def press():
        stuck_solver.wait(600)
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)  # a shell may ignore it
    try:
        threading.Thread(target=press).start()
        with pytest.raises(KeyboardInterrupt):
            verify.prove("break_trick <= 7", timeout=600)
    finally:
        signal.signal(signal.SIGINT, handler)
    monkeypatch.undo()
    assert verify.find("break_trick == 7")


def test_a_solver_that_is_cut_short_has_not_ruled_anything_out(monkeypatch):
    attempt, slices = sat.Solver.attempt, count()

    def only_twice(solver, bit):
        if next(slices) == 2:
            raise TimeoutError
        return attempt(solver, bit)

    monkeypatch.setattr(sat, "SLICE", 10)
    monkeypatch.setattr(sat.Solver, "attempt", only_twice)
    assert verify.prove(HARD).outcome == "unknown"


def test_unrolling_reads_the_clock(time_is_up_in):
    time_is_up_in(solving, "encode")
    too_large = "sum(100 * p.card.rank + p.seat for p in plays) > 0"  # which is found out last
    assert verify.prove(too_large).outcome == "unknown"


def test_a_witness_that_there_is_no_time_to_check_is_no_answer(time_is_up_in):
    time_is_up_in(evaluation.Evaluator, "passes")
    assert verify.find("any(t.bombs == 2 for t in tricks)").outcome == "unknown"


def test_a_witness_that_there_is_no_time_to_explain_is_still_an_answer(time_is_up_in):
    time_is_up_in(questions, "evidence")
    answer = verify.find("any(t.bombs == 2 for t in tricks)")
    assert answer.message() == "Found: the claim is true of this deal."


@pytest.mark.slow
@pytest.mark.parametrize(("sign", "low", "high"), [("", None, 1), ("-", -1, None)])
def test_one_bound_is_kept_when_time_runs_out_on_the_other(time_is_up_in, sign, low, high):
    never = "all(len(p.legal) == 1 for p in plays if p.seat == 0)"  # which is slow to rule out
    time_is_up_in(questions, "_witness")
    found = verify.bounds(f"{sign}(1 if R1 in hands[0] else -{never})", timeout=3600)
    assert (found.low, found.high) == (low, high)
    assert (found.lowest is None, found.highest is None) == (low is None, high is None)
    assert "Time ran out" in found.message()


def test_bounds_with_no_time_are_unknown():
    found = verify.bounds("scores[0]", timeout=0)
    assert (found.low, found.high, found.lowest, found.highest) == (None,) * 4
    assert found.message().startswith("Unknown")
