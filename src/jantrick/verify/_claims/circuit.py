"""Logic and arithmetic as clauses for a SAT solver.

A gate only names a value: whatever its inputs are in a real deal, exactly one value of its output
meets its clauses. So no gate can rule a deal out, and one that nothing uses can be left out.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import combinations, groupby, pairwise, product
from math import inf
from typing import NamedTuple, TypeAlias

from .clock import NO_LIMIT, Clock

Bit: TypeAlias = int
"""A variable's number, or minus that for its negation."""
Cnf: TypeAlias = list[tuple[Bit, ...]]
TRUE, FALSE = 1, -1


class TooLarge(Exception):
    """The circuit has used up its allowance of work."""


class Number(NamedTuple):
    """An int or a bool: the values that it may take, rising, and whether it reaches each."""

    values: tuple[int, ...]
    reaches: tuple[Bit, ...]  # the first is always TRUE

    def at_least(self, value: int) -> Bit:
        place = bisect_left(self.values, value)
        return self.reaches[place] if place < len(self.values) else FALSE

    def capped(self, limit: float) -> "Number":
        """The largest of its values that is at most the number itself and the limit."""
        count = max(bisect_right(self.values, limit), 1)
        return Number(self.values[:count], self.reaches[:count])

    def times(self, factor: int) -> "Number":
        if factor < 0:
            falls_short = [-self.at_least(value + 1) for value in reversed(self.values)]
            negated = Number(tuple(-value for value in reversed(self.values)), tuple(falls_short))
            return negated.times(-factor)
        if factor == 0:
            return constant(0)
        return Number(tuple(value * factor for value in self.values), self.reaches)


def constant(value: int) -> Number:
    return Number((int(value),), (TRUE,))


def flag(bit: Bit) -> Number:
    """1 if the bit is true, and else 0."""
    return constant(bit == TRUE) if abs(bit) == TRUE else Number((0, 1), (TRUE, bit))


def exactly_one(bits: Sequence[Bit]) -> Cnf:
    return [tuple(bits), *[(-a, -b) for a, b in combinations(bits, 2)]]


class Circuit:
    """Gates. Asking for the same gate again gives the same output."""

    def __init__(
        self, base: "Circuit | None" = None, allowance: float = inf, clock: Clock = NO_LIMIT
    ) -> None:
        self.allowance, self._clock = allowance, clock
        # By variable, the clauses of the gate that it is an output of.
        self._gates: list[Cnf] = list(base._gates) if base else [[], [(TRUE,)]]
        self._outputs: dict[object, tuple[Bit, ...]] = dict(base._outputs) if base else {}
        self._inputs: dict[Bit, frozenset[Bit]] = {}  # of each `all` that is not the base's

    def spend(self, work: int) -> None:
        self.allowance -= work
        if self.allowance < 0:
            raise TooLarge
        self._clock.check()

    def variable(self) -> Bit:
        self._gates.append([])
        return len(self._gates) - 1

    def cnf(self, required: Iterable[tuple[Bit, ...]]) -> Cnf:
        """These clauses, and those of every gate that they depend on."""
        clauses = [(TRUE,), *required]
        variables, gates = {TRUE}, set()
        for clause in clauses:  # which grows meanwhile
            for variable in map(abs, clause):
                if variable not in variables:
                    variables.add(variable)
                    if id(gate := self._gates[variable]) not in gates:
                        gates.add(id(gate))
                        clauses += gate
        return clauses

    def parts(self, bit: Bit) -> list[Bit]:
        """Bits that are all true just when this one is."""
        parts, seen = [bit], {bit}
        for part in parts:  # which grows meanwhile
            parts += [each for each in self._inputs.get(part, ()) if each not in seen]
            seen.update(self._inputs.get(part, ()))
        return [part for part in parts if part not in self._inputs]

    def _define(self, key: object, outputs: Sequence[Bit], clauses: Cnf) -> None:
        self.spend(len(clauses))
        gate = [clause for clause in clauses if TRUE not in clause]
        for output in outputs:
            self._gates[output] = gate
        self._outputs[key] = tuple(outputs)

    def all(self, bits: Iterable[Bit]) -> Bit:
        inputs = frozenset(bits) - {TRUE}
        if FALSE in inputs:
            return FALSE
        if len(inputs) <= 1:
            return next(iter(inputs), TRUE)
        if inputs not in self._outputs:
            out = self.variable()
            self._inputs[out] = inputs
            clauses: Cnf = [(-out, bit) for bit in inputs]
            self._define(inputs, [out], [*clauses, (out, *[-bit for bit in inputs])])
        return self._outputs[inputs][0]

    def any(self, bits: Iterable[Bit]) -> Bit:
        return -self.all([-bit for bit in bits])

    def pick(self, cases: Sequence[Bit], bits: Sequence[Bit]) -> Bit:
        """The bit whose case is true. Exactly one case must be."""
        self.spend(len(cases))
        options = tuple((case, bit) for case, bit in zip(cases, bits, strict=True) if case != FALSE)
        if len({bit for _, bit in options}) == 1:
            return options[0][1]
        for sign in (1, -1):
            possible = [(case, sign * bit) for case, bit in options if sign * bit != FALSE]
            if len(possible) == 1:
                return sign * self.all(possible[0])
        key = "pick", options
        if key not in self._outputs:
            out = self.variable()
            clauses: Cnf = []
            for sign in (1, -1):
                clauses += [(-case, -sign * bit, sign * out) for case, bit in options]
                # Implied, but it lets the solver reason before it knows the case.
                reasons = [case if sign * bit == TRUE else sign * bit for case, bit in options]
                clauses.append((-sign * out, *reasons))
            self._define(key, [out], clauses)
        return self._outputs[key][0]

    def pick_number(self, cases: Sequence[Bit], numbers: Sequence[Number]) -> Number:
        values = sorted({value for number in numbers for value in number.values})
        reaches = [self.pick(cases, [each.at_least(value) for each in numbers]) for value in values]
        return Number(tuple(values), tuple(reaches))

    def mapped(self, number: Number, function: Callable[[int], int]) -> Number:
        """The function's value at the number. One that only rises or only falls needs no gate."""
        results = {value: function(value) for value in number.values}

        def reaches(least: int) -> Bit:
            runs = groupby(number.values, key=lambda value: results[value] >= least)
            spans = [list(run) for is_enough, run in runs if is_enough]
            return self.any(
                self.all([number.at_least(span[0]), -number.at_least(span[-1] + 1)])
                for span in spans
            )

        values = sorted(set(results.values()))
        return Number(tuple(values), tuple(map(reaches, values)))

    def add(self, a: Number, b: Number) -> Number:
        if len(b.values) == 1:
            a, b = b, a
        if len(a.values) == 1:
            self.spend(len(b.values))
            return Number(tuple(a.values[0] + value for value in b.values), b.reaches)
        self.spend(len(a.values) * len(b.values))
        values = tuple(sorted({x + y for x, y in product(a.values, b.values)}))
        key = "add", a, b
        if key not in self._outputs:
            outputs = [self.variable() for _ in values[1:]]
            clauses: Cnf = [(lower, -higher) for lower, higher in pairwise(outputs)]
            total = Number(values, (TRUE, *outputs))
            # The lower bounds add up. So do the upper ones, which are those of the negatives.
            for sign in (1, -1):
                x, y, z = (dict(zip(*each.times(sign), strict=True)) for each in (a, b, total))
                clauses += [(-x[i], -y[j], z[i + j]) for i, j in product(x, y)]
            self._define(key, outputs, clauses)
        return Number(values, (TRUE, *self._outputs[key]))

    def sum(self, numbers: Iterable[Number], most: float = inf) -> Number:
        """`most` saves work, where no running total can pass it."""
        return reduce(lambda a, b: self.add(a, b).capped(most), numbers, constant(0))

    def count(self, bits: Iterable[Bit], most: float = inf) -> Number:
        return self.sum(map(flag, bits), most)

    def at_most(self, a: Number, b: Number) -> Bit:
        if len(a.values) == 1:
            return b.at_least(a.values[0])
        if len(b.values) == 1:
            return -a.at_least(b.values[0] + 1)
        self.spend(len(a.values) + len(b.values))
        key = "at most", a, b
        if key not in self._outputs:
            out = self.variable()
            clauses: Cnf = [(-out, -a.at_least(value), b.at_least(value)) for value in a.values]
            clauses += [(out, -b.at_least(value), a.at_least(value + 1)) for value in b.values]
            self._define(key, [out], clauses)
        return self._outputs[key][0]

    def equal(self, a: Number, b: Number) -> Bit:
        return self.all([self.at_most(a, b), self.at_most(b, a)])
