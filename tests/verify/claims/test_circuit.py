"""Each gate has exactly one output, the right one, for every value of some small inputs."""

from itertools import product

import pytest

from jantrick.verify._claims.circuit import FALSE, TRUE, Circuit, Number
from tests.verify.claims.deals import Solver

# The values that a number may take: constants, flags, runs, gaps and negatives.
RANGES = [(0,), (3,), (0, 1), (0, 1, 2, 3), (-4, 1), (-5, -2, 0, 4)]


def unknown(circuit, values):
    return Number(values, (TRUE, *[circuit.variable() for _ in values[1:]]))


def pins(number, value):
    return [bit if each <= value else -bit for each, bit in zip(*number, strict=True)]


def check(circuit, inputs, outputs):
    """With those inputs true, the outputs can all be true, and none can be false."""
    required = [*[(bit,) for bit in inputs], *[(bit, -bit) for bit in outputs]]
    with Solver(bootstrap_with=circuit.cnf(required)) as solver:
        assert solver.solve(outputs)
        assert not any(solver.solve([-bit]) for bit in outputs)


@pytest.mark.parametrize("first", RANGES)
def test_arithmetic_and_comparison(first):
    for second in RANGES:
        circuit = Circuit()
        a, b = unknown(circuit, first), unknown(circuit, second)
        for x, y in product(first, second):
            outputs = [circuit.at_most(a, b) * (1 if x <= y else -1)]
            outputs.append(circuit.equal(a, b) * (1 if x == y else -1))
            for factor in (1, 0, -1, 3, -5):
                total = circuit.add(a, b.times(factor))
                assert x + factor * y in total.values
                outputs += pins(total, x + factor * y)
            check(circuit, pins(a, x) + pins(b, y), outputs)


@pytest.mark.parametrize("values", RANGES)
@pytest.mark.parametrize("function", [abs, lambda x: -5 * x, lambda x: 50 * (x == 1) - x])
def test_a_function_of_a_number(values, function):
    circuit = Circuit()
    number = unknown(circuit, values)
    result = circuit.mapped(number, function)
    for value in values:
        assert function(value) in result.values
        check(circuit, pins(number, value), pins(result, function(value)))


def test_logic_and_choice_among_constants_repeats_and_negations():
    circuit = Circuit()
    a, b, *cases = (circuit.variable() for _ in range(5))
    for bits in product([TRUE, FALSE, a, -a, b], repeat=3):
        for x, y, chosen in product([a, -a], [b, -b], range(3)):
            values = [bit in (TRUE, x, y) for bit in bits]
            gates = {
                "all": (circuit.all(bits), all(values)),
                "any": (circuit.any(bits), any(values)),
                "pick": (circuit.pick(cases, bits), values[chosen]),
            }
            one_case = [case if place == chosen else -case for place, case in enumerate(cases)]
            check(circuit, [x, y, *one_case], [bit if is_ else -bit for bit, is_ in gates.values()])


def test_a_count_with_a_limit_stops_there():
    circuit = Circuit()
    bits = [circuit.variable() for _ in range(5)]
    count = circuit.count(bits, most=3)
    for signs in product([1, -1], repeat=5):
        inputs = [sign * bit for sign, bit in zip(signs, bits, strict=True)]
        check(circuit, inputs, pins(count, min(signs.count(1), 3)))
