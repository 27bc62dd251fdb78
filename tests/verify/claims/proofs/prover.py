"""Proves clauses about a circuit one after another, each with the help of those before it."""

from tests.verify.claims.deals import Solver

MAX_CONFLICTS = 300_000  # for one clause, so that a proof that has gone astray ends


class Counterexample(AssertionError):
    """Some way to play the cards makes a step false."""


def prove_in_turn(circuit, given, steps):
    """Each step is a name and some clauses. A gate is taken in only when a clause needs it."""
    variables, gates = set(), set()

    def take_gates(bits):
        waiting = list(bits)
        while waiting:
            if (variable := abs(waiting.pop())) not in variables:
                variables.add(variable)
                if id(gate := circuit._gates[variable]) not in gates:
                    gates.add(id(gate))
                    solver.append_formula(gate)
                    waiting += [bit for clause in gate for bit in clause]

    with Solver() as solver:
        for clause in given:
            take_gates(clause)
            solver.add_clause(clause)
        for name, clauses in steps:
            for clause in clauses:
                take_gates(clause)
                solver.conf_budget(MAX_CONFLICTS)
                answer = solver.solve_limited([-bit for bit in dict.fromkeys(clause)])
                if answer:
                    raise Counterexample(name)
                assert answer is False, f"no proof of {name}"
                solver.add_clause(clause)
        assert solver.solve(), "what is given has no solution, so anything would follow"
