"""That the model scores any pile as the kernel does, whatever a bomb and the bonus are worth."""

from types import SimpleNamespace
from unittest.mock import patch

import z3

import jantrick as jt
from jantrick._support import kernel, options_of
from jantrick.verify._claims import points
from jantrick.verify._claims.circuit import Circuit, constant
from tests.verify.claims.deals import Solver
from tests.verify.claims.proofs.prover import Counterexample
from tests.verify.claims.proofs.words import Machine

# What the gates that `points` uses mean, as `test_circuit.py` checks.
ARITHMETIC = SimpleNamespace(add=lambda a, b: a + b, mapped=lambda count, function: function(count))


class Count(int):
    def times(self, factor):
        return int(self) * factor


def prove_points():
    """Follows each path of the kernel's source on a pile of unknown cards.

    A SAT solver shows that a path settles how many safe cards and bombs there are. Z3 shows that
    what the kernel gives there is what the model gives for those numbers.
    """
    options = options_of(jt.Rules())._replace(bomb_points=z3.Int("bomb"), all_bombs=z3.Int("bonus"))
    with patch.object(points, "options_of", lambda rules: options):
        ours = points.to_a_trick(None), points.to_a_seat(None)
    circuit = Circuit()
    machine, bits = Machine(circuit), {card: circuit.variable() for card in jt.DECK}
    pile = machine.word(list(bits.values()))
    paths = machine.paths(lambda: (kernel.points_of(options, pile), kernel.gain(options, 0, pile)))
    for (safe, bombs), theirs in _with_counts(circuit, bits, paths):
        for worth, term in zip(ours, theirs, strict=True):
            prover = z3.Solver()
            prover.add(points.points(ARITHMETIC, worth, Count(safe + bombs), bombs) != term)
            if prover.check() != z3.unsat:
                raise Counterexample(f"{safe} safe cards and {bombs} bombs")


def _with_counts(circuit, bits, paths):
    """For each path that some pile takes, that pile's two counts and what the path gives."""
    kinds = [[bits[card] for card in jt.DECK if card.is_bomb == kind] for kind in (False, True)]
    counts = [circuit.count(each) for each in kinds]
    equal = [{n: circuit.equal(count, constant(n)) for n in count.values} for count in counts]
    needed = [*[taken for taken, _ in paths], *[bit for each in equal for bit in each.values()]]
    with Solver(bootstrap_with=circuit.cnf([(bit, -bit) for bit in needed])) as solver:
        for taken, result in paths:
            if solver.solve([taken]):
                true = set(solver.get_model())
                found = [len(true.intersection(each)) for each in kinds]
                if any(solver.solve([taken, -bit[n]]) for bit, n in zip(equal, found, strict=True)):
                    raise Counterexample("piles of other sizes take the same path")
                yield found, result
