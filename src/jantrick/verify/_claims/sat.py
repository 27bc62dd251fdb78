"""The SAT solver, in slices of work that can't hold up the caller.

It is Glucose, which decides the hardest claims of `benchmarks/claims.py` sooner than PySAT's other
solvers. It looks at its budget only when it restarts, which can be seconds away. So each slice has
a thread of its own, and is left to end unheard after a timeout or Ctrl-C.
"""

import sys
from concurrent.futures import Future
from threading import TIMEOUT_MAX, Thread

from ..._extras import needs_extra
from .circuit import Bit, Cnf
from .clock import Clock

SLICE = 1000  # conflicts
_LOAD = 20_000  # clauses between two looks at the clock


class Solver:
    def __init__(self, cnf: Cnf, clock: Clock) -> None:
        with needs_extra("proof", "deciding a claim"):
            from pysat.solvers import Glucose42

        self._glucose, self._clock = Glucose42(), clock
        for start in range(0, len(cnf), _LOAD):
            clock.check()
            self._glucose.append_formula(cnf[start : start + _LOAD])

    def attempt(self, bit: Bit) -> bool | None:
        """Whether some solution has the bit true, or `None` if one slice didn't tell."""
        self._clock.check()
        answer: Future[bool | None] = Future()
        thread = Thread(target=self._slice, args=(bit, answer), daemon=True)
        if sys.platform == "emscripten":  # which has no threads
            thread.run()
        else:
            thread.start()
        return answer.result(timeout=min(self._clock.left(), TIMEOUT_MAX))

    def solution(self) -> set[Bit]:
        """The true bits, after an attempt that found a solution."""
        return set(self._glucose.get_model())

    def rule_out(self, bit: Bit) -> None:
        self._glucose.add_clause([-bit])

    def _slice(self, bit: Bit, answer: Future[bool | None]) -> None:
        try:
            self._glucose.conf_budget(SLICE)
            # `expect_interrupt` lets the other threads run.
            answer.set_result(self._glucose.solve_limited([bit], expect_interrupt=True))
        except Exception as error:
            answer.set_exception(error)
