"""Asks a SAT solver for a deal on which a claim has a given value.

It is Glucose: PySAT's CaDiCaL is no faster on `benchmarks/claims.py`.
"""

from collections import deque
from collections.abc import Sequence
from functools import cache
from time import monotonic

from ..._extras import needs_extra
from ..._old import CARDS, Card, Rules
from .checking import Claim
from .circuit import Bit, Circuit, Cnf, TooLarge
from .encoding import encode
from .lemmas import lemmas
from .model import Model
from .syntax import Unfit
from .table import Table

MAX_WORK = 250_000  # clauses, and steps of unrolling
# The solver hands back control after this many conflicts. That is when the clock is read, when
# Python acts on Ctrl-C, and when the next case gets its turn.
SLICE = 1000


def search(
    claim: Claim, value: bool, rules: Rules, deadline: float
) -> tuple[int, list[Card]] | None:
    """The first leader and the plays of such a deal, or `None` if no legal deal is one.

    Raises:
        TimeoutError: The deadline, by `time.monotonic`, came first.
    """
    table, known = table_with_lemmas(rules.players)
    model = Model(table, rules)
    circuit = Circuit(model.circuit, MAX_WORK)
    try:
        wanted = encode(claim, circuit, model.facts) * (1 if value else -1)
    except TooLarge:
        raise Unfit(claim.tree, "unfit.clauses", limit=MAX_WORK).within(claim.text) from None
    # Taking an `any` case by case keeps the solver's mind on one trick or play at a time.
    cases = sorted((-part for part in circuit.parts(-wanted)), key=abs)
    true = satisfy(circuit.cnf([*known, *model.required, (wanted,)]), cases, deadline)
    if true is None:
        return None
    leader = next(seat for seat, bit in enumerate(table.first_leader) if bit in true)
    plays = [zip(CARDS, play.facts["card"].which, strict=True) for play in model.facts["plays"]]
    return leader, [card for play in plays for card, bit in play if bit in true]


@cache
def table_with_lemmas(players: int) -> tuple[Table, Cnf]:
    """The table, and all that the solver is told of it."""
    table = Table(players)
    return table, [*table.required, *[(lemma,) for lemma in lemmas(table)]]


def satisfy(cnf: Cnf, cases: Sequence[Bit], deadline: float) -> set[Bit] | None:
    """The true bits of a solution in which one of the cases is true, if there is any."""
    with needs_extra("proof", "deciding a claim"):
        from pysat.solvers import Glucose42

    waiting = deque(cases)
    with Glucose42(bootstrap_with=cnf) as solver:
        while waiting:
            if monotonic() >= deadline:
                raise TimeoutError
            case = waiting.popleft()
            solver.conf_budget(SLICE)
            # `expect_interrupt` lets other threads run, and leaves Ctrl-C to Python.
            answer = solver.solve_limited([case], expect_interrupt=True)
            if answer:
                return set(solver.get_model())
            if answer is None:
                waiting.append(case)
            else:
                solver.add_clause([-case])
    return None
