"""Runs plain Python functions on Z3 bit-vectors, down every path that an input can take.

A `Word` stands in for an int. When Python asks whether one is true, the `Prover` picks an answer
and later runs the function again with the other. Each operation that could leave a signed 64-bit
word adds a claim that it doesn't, so what is proved of the words holds for Python's ints.
"""

import operator

import z3

BITS = 64
MAX_FORKS = 100  # on one path: a function that needs more is taken not to end
TIMEOUT_MS = 300_000


class Counterexample(AssertionError):
    """The claim is false."""


class NoProof(AssertionError):
    """Z3 couldn't decide, or the assumptions rule out every input."""


def term(value):
    """The 64-bit term for an int, a bool, a `Word` or a Z3 term."""
    if isinstance(value, Word):
        return value.term
    if isinstance(value, int):
        if not -(2 ** (BITS - 1)) <= value < 2 ** (BITS - 1):
            raise Counterexample(f"the constant {value:#x} overflows 64 bits")
        return z3.BitVecVal(int(value), BITS)
    return z3.If(value, term(1), term(0)) if z3.is_bool(value) else value


def each_in(value, change):
    """The value changed, or a tuple of the same kind with each value within it changed."""
    if not isinstance(value, tuple):
        return change(value)
    return getattr(value, "_make", tuple)(each_in(each, change) for each in value)


def flat(value):
    return [leaf for each in value for leaf in flat(each)] if isinstance(value, tuple) else [value]


def _exact(operation, spare_bits):
    def fits(a, b):
        wide = operation(z3.SignExt(spare_bits, a), z3.SignExt(spare_bits, b))
        return wide == z3.SignExt(spare_bits, operation(a, b))

    return fits


def _floor_divide(a, b):
    # Z3's / rounds toward zero, while its % takes the divisor's sign as Python's does.
    return a / b - term(z3.SRem(a, b) != a % b)


def _divisible(a, b):
    return z3.And(b != 0, z3.BVSDivNoOverflow(a, b))


def _shiftable(a, b):
    return z3.ULT(b, BITS)


def _unknown_function(name):
    """What is proved of any function with values up to 127 holds of the true one."""
    function = z3.Function(name, z3.BitVecSort(BITS), z3.BitVecSort(7))
    return lambda word: z3.ZeroExt(BITS - 7, function(word))


BIT_COUNT, BIT_LENGTH = map(_unknown_function, ["bit_count", "bit_length"])


def _binary(operation, fits=None):
    def forward(self, other):
        a, b = self.term, term(other)
        if fits:
            self.prover.must_fit(fits(a, b))
        return Word(self.prover, operation(a, b))

    return forward, lambda self, other: forward(Word(self.prover, other), self)


class Word:
    """An int or a bool whose value is a Z3 term."""

    def __init__(self, prover, value):
        self.prover, self.term = prover, term(value)

    __and__, __rand__ = _binary(operator.and_)
    __or__, __ror__ = _binary(operator.or_)
    __xor__, __rxor__ = _binary(operator.xor)
    __add__, __radd__ = _binary(operator.add, _exact(operator.add, 1))
    __sub__, __rsub__ = _binary(operator.sub, _exact(operator.sub, 1))
    __mul__, __rmul__ = _binary(operator.mul, _exact(operator.mul, BITS))
    __floordiv__, __rfloordiv__ = _binary(_floor_divide, _divisible)
    __mod__, __rmod__ = _binary(operator.mod, _divisible)
    __rshift__, __rrshift__ = _binary(operator.rshift, _shiftable)
    __lshift__, __rlshift__ = _binary(
        operator.lshift, lambda a, b: z3.And(_shiftable(a, b), a << b >> b == a)
    )
    __lt__, __gt__ = _binary(operator.lt)
    __le__, __ge__ = _binary(operator.le)
    __eq__, _ = _binary(operator.eq)
    __ne__, _ = _binary(operator.ne)

    def __invert__(self):
        return Word(self.prover, ~self.term)

    def __neg__(self):
        return 0 - self

    def __pos__(self):
        return self

    def __abs__(self):
        return -self if self < 0 else self

    def __bool__(self):
        return self.prover.decide(self.term != 0)

    def __index__(self):
        """Forks for each value that it can have, as to index a table."""
        if self < 0:
            return ~operator.index(~self)
        value = bit = 0
        while self >> bit:
            value |= bool(self & 1 << bit) << bit
            bit += 1
        return value

    def __repr__(self):
        """Text can't hold a term, so the prover keeps a list of those that were written."""
        self.prover.written.append(self.term)
        return "<word>"

    def bit_count(self):
        return Word(self.prover, BIT_COUNT(self.term))

    def bit_length(self):
        return Word(self.prover, BIT_LENGTH(self.term))


def _check(solver, *conditions):
    solver.set(timeout=TIMEOUT_MS)
    answer = solver.check(*conditions)
    if answer == z3.unknown:
        raise NoProof(f"Z3 answered unknown: {solver.reason_unknown()}")
    return answer == z3.sat


class Prover:
    """Assumptions, and claims that are proved from them."""

    def __init__(self):
        self.assumptions = []
        self.shown = {}  # what a counterexample prints: a name, and a function of Z3's model
        self.written = []  # the terms that went into text on the current path
        self._fits, self._path, self._replay, self._forks = [], [], [], 0
        self._satisfiable = False

    def assume(self, *conditions):
        self.assumptions += conditions
        self._satisfiable = False

    def example(self, *conditions):
        """A model of the assumptions and the conditions, or `None`."""
        solver = z3.SimpleSolver()
        solver.add(*self.assumptions, *conditions)
        return solver.model() if _check(solver) else None

    def prove(self, name, claim):
        if not self._satisfiable and self.example() is None:
            raise NoProof(f"no input meets the assumptions of: {name}")
        self._satisfiable = True
        if (model := self.example(z3.Not(claim))) is not None:
            lines = [f"  {label}: {show(model)}" for label, show in self.shown.items()]
            raise Counterexample("\n".join([f"it is false that {name}", *lines]))

    def prove_in_turn(self, when, claims):
        for name, claim in claims.items():
            for part in claim.children() if z3.is_and(claim) else [claim]:  # which is quicker
                self.prove(f"{when}, {name}", part)

    def run(self, function, *arguments):
        """A term for what the function returns, on any input that the assumptions allow.

        A tuple may be an argument. One that is returned becomes a flat list of terms.
        """
        words = each_in(arguments, lambda value: Word(self, value))
        results = self.merge(function.__name__, lambda: flat(function(*words)))
        return results if len(results) > 1 else results[0]

    def merge(self, name, call):
        """A term for each value in the list that the call returns."""
        merged = None
        for path, values in self.paths(name, call):
            terms, taken = list(map(term, values)), z3.And(path)
            pairs = zip(terms, merged or terms, strict=True)
            merged = [new if new.eq(old) else z3.If(taken, new, old) for new, old in pairs]
        return merged

    def paths(self, name, call):
        """Each path through the call: the conditions that lead down it, and what it returns."""
        self._solver = z3.SimpleSolver()  # many times quicker here than Z3's default
        self._solver.add(*self.assumptions)
        self._untried = [([], 0)]
        while self._untried:
            (self._replay, self._forks), self._path, self.written = self._untried.pop(), [], []
            result = call()
            yield self._path, result
        fits, self._fits, self._path, self._replay = self._fits, [], [], []
        if fits:
            self.prove(f"no value in {name} overflows 64 bits", z3.And(fits))

    def must_fit(self, condition):
        if len(self._path) >= len(self._replay):  # or else an earlier run has claimed it
            self._fits.append(z3.Implies(z3.And(self._path), condition))

    def decide(self, condition):
        condition = z3.simplify(condition)
        if z3.is_true(condition) or z3.is_false(condition):
            return z3.is_true(condition)
        if len(self._path) == len(self._replay):
            answer = _check(self._solver, *self._path, condition)
            if answer and _check(self._solver, *self._path, z3.Not(condition)):
                self._forks += 1
                self._untried.append(([*self._replay, False], self._forks))
            if self._forks > MAX_FORKS:
                raise NoProof(f"a path forks more than {MAX_FORKS} times")
            self._replay.append(answer)
        answer = self._replay[len(self._path)]
        self._path.append(condition if answer else z3.Not(condition))
        return answer
