"""Runs the shipped kernel on ints whose bits are a circuit's, down every path of its source."""

from functools import lru_cache

from jantrick.verify._claims.circuit import FALSE, TRUE

WIDTH = 64  # the kernel's own proofs show that none of its values needs more


class Word:
    """An int in two's complement, lowest bit first."""

    def __init__(self, machine, bits):
        self.machine, self.bits = machine, (*bits, *[FALSE] * WIDTH)[:WIDTH]

    def __and__(self, other):
        machine = self.machine
        return Word(machine, _both(machine.circuit, self.bits, machine.word(other).bits))

    def __invert__(self):
        return Word(self.machine, [-bit for bit in self.bits])

    def __or__(self, other):
        return ~(~self & ~self.machine.word(other))

    def __xor__(self, other):
        return self & ~self.machine.word(other) | ~self & other

    __rand__, __ror__ = __and__, __or__

    def __lshift__(self, count):
        return Word(self.machine, (FALSE,) * count + self.bits)

    def __rshift__(self, count):
        return Word(self.machine, self.bits[count:] + self.bits[-1:] * count)

    def __sub__(self, other):
        assert other == 1
        return Word(self.machine, _one_less(self.machine.circuit, self.bits))

    def __neg__(self):
        return ~(self - 1)

    def __eq__(self, other):
        return Word(self.machine, [-(self ^ other).truth])

    def __ne__(self, other):
        return Word(self.machine, [-(self == other).truth])

    @property
    def truth(self):
        return self.machine.circuit.any(self.bits)

    def __bool__(self):
        return self.machine.branch(self.truth)

    def __int__(self):
        *places, negative = map(self.machine.branch, self.bits)
        return sum(bit << place for place, bit in enumerate(places)) - (negative << WIDTH - 1)


def _and(circuit, a, b):
    """It sees that a bit and its negation are never both true, which ends the kernel's loop."""
    return FALSE if a == -b else circuit.all([a, b])


@lru_cache(maxsize=1000)
def _both(circuit, a, b):
    return [_and(circuit, x, y) for x, y in zip(a, b, strict=True)]


@lru_cache(maxsize=1000)
def _one_less(circuit, bits):
    result, borrow = [], TRUE
    for bit in bits:
        result.append(circuit.any([_and(circuit, bit, -borrow), _and(circuit, -bit, borrow)]))
        borrow = _and(circuit, borrow, -bit)
    return result


class Machine:
    def __init__(self, circuit):
        self.circuit = circuit

    def word(self, value):
        """From an int, a word, or bits."""
        if isinstance(value, int):
            value = [TRUE if value >> place & 1 else FALSE for place in range(WIDTH)]
        return value if isinstance(value, Word) else Word(self, value)

    def branch(self, bit):
        """Whether the bit is true on this path. At a new fork, the other way is left for later."""
        if bit not in self.path and -bit not in self.path:
            self.waiting.append({*self.path, -bit})
            self.path.add(bit)
        return bit in self.path

    def paths(self, function, *arguments):
        """For each path, the bit that says that it is taken, and what the function gives."""
        self.waiting, results = [{TRUE}], []
        while self.waiting:
            self.path = self.waiting.pop()
            result = function(*arguments)
            results.append((self.circuit.all(self.path), result))
        return results

    def run(self, function, *arguments):
        """What the function gives, as one word."""
        circuit = self.circuit
        paths = [(taken, self.word(result)) for taken, result in self.paths(function, *arguments)]
        columns = [
            [circuit.all([taken, word.bits[place]]) for taken, word in paths]
            for place in range(WIDTH)
        ]
        return Word(self, map(circuit.any, columns))
