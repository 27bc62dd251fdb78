"""The engine's own values with `Word`s inside, and stand-ins for what can't hold one."""

from contextlib import contextmanager
from functools import cache
from inspect import signature
from unittest.mock import Mock, patch

import z3

import jantrick as jt
from jantrick._engine import transitions
from jantrick._engine.core import Match
from jantrick._rules import kernel
from tests.proofs.encoding import bit_of, index_of
from tests.proofs.symbolic import BITS, Counterexample, Prover, Word, each_in, flat, term


def unchecked(kind, **fields):
    """An instance of a frozen class, past its converters. Reading a field left out is an error."""
    value = object.__new__(kind)
    for name, field in fields.items():
        object.__setattr__(value, name, field)
    return value


def engine_card(proof, card):
    """The engine's `Card` for one from `Proof.card`."""
    return unchecked(jt.Card, _index=Word(proof, index_of(card)), _bit=Word(proof, bit_of(card)))


def words(proof, terms):
    return each_in(terms if isinstance(terms, tuple) else tuple(terms), lambda t: Word(proof, t))


def any_match(players, options, **rules):
    """Any deal of a dealt match. Reading a field that it lacks is an error, so none can matter."""
    rules = unchecked(jt.Rules, players=players, _options=options, **rules)
    return unchecked(Match, rules=rules, opening=None)


def require(claim, holds):
    if not holds:
        raise Counterexample(f"it is false that {claim}")


class Sealed:
    """Stands for any value at all, because code may only pass it along."""

    def __init__(self, what):
        self.what = what

    def used(self, *_):
        require(f"nothing reads {self.what}", False)

    # Any other operator is a TypeError.
    __bool__ = __eq__ = __hash__ = __repr__ = __getattr__ = __iter__ = __index__ = used


class Log:
    """Stands for `bytes` of any length, of which code may only read the end, or add to it."""

    def __init__(self, *end):
        self.end = end

    def __add__(self, more):
        return Log(*self.end, *more)

    def __getitem__(self, index):
        require("only the end of the history is read", index < 0)
        return self.end[index]

    def read_whole(self, *_):
        require("only the end of the history is read", False)

    __bool__ = __eq__ = __len__ = read_whole


class _OneByte:
    """`transitions._BYTES`, without a path for each of its entries."""

    def __getitem__(self, number):
        require("only seats and cards are recorded", 0 <= number < len(jt.DECK))
        return (number,)


def _on_all_paths(proof, function):
    """Runs the function down all its paths at once, so that they don't multiply its caller's."""

    @cache
    def run(*terms):
        inner = Prover()
        inner.assume(*proof.assumptions)
        return Word(proof, inner.run(function, *terms))

    return lambda *arguments: run(*each_in(arguments, term))


def any_function(proof, function, limit):
    """Stands for any function with those parameters whose values are from 0 to below `limit`."""

    def call(*arguments):
        given = signature(function).bind(*arguments)
        given.apply_defaults()
        terms = list(map(term, flat(given.args)))
        sorts = [z3.BitVecSort(BITS)] * len(terms)
        bits = z3.Function(function.__name__, *sorts, z3.BitVecSort(limit.bit_length()))(*terms)
        return Word(proof, z3.ZeroExt(BITS - bits.size(), z3.If(z3.ULT(bits, limit), bits, 0)))

    return call


@contextmanager
def calls_on_words(proof, module, players):
    """Makes each of the module's calls of the kernel's small functions one step of a path.

    `trick_winner` may then give any place. What holds for all such functions holds for the real
    one, which is proved to give a place.
    """
    names = ["legal_cards", "stage_after", "suit_of"]
    merged = {name: _on_all_paths(proof, getattr(module, name)) for name in names}
    winner = any_function(proof, module.trick_winner, players)
    with patch.multiple(module, trick_winner=winner, **merged):
        yield


@contextmanager
def engine_on_words(proof, players):
    """Lets the functions of transitions.py run on words. Their code is as it ships."""
    require(
        "each number has its byte", [*map(list, transitions._BYTES)] == [[n] for n in range(36)]
    )
    for name in ("legal_cards", "stage_after", "suit_of", "trick_winner"):
        require(f"{name} is the kernel's", getattr(transitions, name) is getattr(kernel, name))
    with (
        patch.object(transitions, "_BYTES", _OneByte()),
        calls_on_words(proof, transitions, players),
    ):
        yield


def is_taken(proof, state, move, **sender):
    """A condition: that `apply` takes the move. It stops short of making it."""

    def attempt():
        try:
            jt.apply(state, move, **sender)
        except jt.IllegalMove:
            return [False]
        return [True]

    steps = transitions._STEPS
    require("both ways through apply lead to _play", steps[jt.Play] is transitions._play)
    with patch.object(transitions, "_play"), patch.dict(steps, dict.fromkeys(steps, Mock())):
        return proof.merge("apply", attempt)[0] != 0
