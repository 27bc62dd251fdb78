"""The proofs trust `Word` and `Prover`, so they are checked against Python's own ints."""

import operator
from itertools import product

import pytest
import z3

from tests.proofs import symbolic
from tests.proofs.encoding import Proof
from tests.proofs.symbolic import Counterexample, NoProof, Word

NUMBERS = [-(2**63), -7, -1, 0, 2, 63, 64, 2**36 + 5, 2**63 - 1]
BINARY = "and_ or_ xor add sub mul floordiv mod lshift rshift lt le gt ge eq ne".split()  # noqa: SIM905


def on_words(function, *numbers):
    try:
        return z3.simplify(Proof().run(function, *numbers)).as_signed_long()
    except Counterexample:
        return "refused"


def on_ints(function, *numbers):
    try:
        result = function(*numbers)
    except ZeroDivisionError:
        return "refused"
    return result if -(2**63) <= result < 2**63 else "refused"


@pytest.mark.parametrize("name", BINARY)
def test_an_operator_gives_what_python_does_or_is_refused(name):
    function = getattr(operator, name)
    for a, b in product(NUMBERS, repeat=2):
        # A processor's answer to these differs from Python's.
        undefined = ("shift" in name and not 0 <= b < 64) or (name, a, b) == ("mod", -(2**63), -1)
        expected = "refused" if undefined else on_ints(function, a, b)
        assert on_words(function, a, b) == expected
        assert on_words(lambda word, a=a: function(a, word), b) == expected


@pytest.mark.parametrize("name", ["neg", "pos", "abs", "invert", "not_", "index"])
def test_a_unary_operator_gives_what_python_does_or_is_refused(name):
    function = getattr(operator, name)
    for number in NUMBERS:
        assert on_words(function, number) == on_ints(function, number)


def test_every_path_is_followed():
    def function(number):
        steps = 0
        while number > 1:
            number = min(number - 1, 6) if number & 1 else number >> 1
            steps += (1, 10, 100, 1000)[number & 3]
        return steps

    proof = Proof()
    number = z3.ZeroExt(60, z3.BitVec("number", 4))
    result = proof.run(function, number)
    for each in range(16):
        assert proof.example(number == each).eval(result).as_long() == function(each)


def test_unknown_is_a_failure(monkeypatch):
    proof = Proof()
    a, b = z3.BitVecs("a b", 64)
    monkeypatch.setattr(symbolic, "TIMEOUT_MS", 50)
    with pytest.raises(NoProof, match="Z3 answered unknown"):
        proof.prove("division undoes", z3.UDiv(a, b) * b + z3.URem(a, b) == a)


def test_assumptions_that_nothing_meets_prove_nothing():
    proof = Proof()
    hand = proof.cards("hand")
    proof.prove("a hand isn't negative", hand >= 0)
    proof.assume(hand < 0)
    with pytest.raises(NoProof, match="no input meets the assumptions"):
        proof.prove("anything", hand == 5)


def test_a_loop_that_may_not_end_is_a_failure(monkeypatch):
    def count_down(number):
        while number:
            number -= 1
        return number

    monkeypatch.setattr(symbolic, "MAX_FORKS", 10)
    proof = Proof()
    with pytest.raises(NoProof, match="forks more than 10 times"):
        proof.run(count_down, proof.cards("cards"))


def test_a_word_that_goes_into_text_is_noted():
    proof, number = Proof(), z3.BitVec("number", 64)
    word = Word(proof, number)
    for write in (str, repr, "{}".format, lambda word: f"{[word]}"):
        proof.written.clear()
        write(word)
        assert proof.written == [number]


def test_what_a_word_cannot_stand_for_is_an_error():
    with pytest.raises(TypeError):
        {0: "zero"}.get(Word(Proof(), 0))
