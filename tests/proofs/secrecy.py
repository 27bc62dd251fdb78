"""A proof that the shipped `view` tells a seat nothing that it may not know.

A `Shape` fixes the lengths in a state. Every number in it is an unknown 64-bit word, either known
to the viewer or secret. Take two states that agree on all that is known. The proof shows that
`view` takes the same path in both, writes the same words into the text that it hashes, and returns
the same fields.
"""

from itertools import cycle, product
from typing import NamedTuple
from unittest.mock import patch

import attrs
import z3

import jantrick as jt
from jantrick._engine import core
from jantrick._engine.states import make
from tests.proofs.passing import some_seats
from tests.proofs.standins import Sealed, require, unchecked
from tests.proofs.symbolic import BIT_COUNT, BITS, Counterexample, Prover, Word, term


class Shape(NamedTuple):
    rules: jt.Rules
    kind: type
    scored: int = 0  # deals
    passed: tuple = ()  # seats
    played: int = 0  # cards
    position: bool = False


def shapes(players):
    """Each point of a first deal, of a later one and of a position. The rules take turns."""
    house = jt.Rules(players, bomb_points=-3, all_bombs=50, tie="last", breaking=False)
    readings = cycle([*jt.Rules(players).readings(), house])
    for passing, scored in product([True, False], [0, 1]):
        passed = tuple(range(players)) if passing else ()
        points = [(jt.Dealing, (), 0), (jt.ChoosingLeader, passed, 0), (jt.Scoring, passed, 36)]
        points += [(jt.Passing, seats, 0) for seats in some_seats(players) if passing]
        points += [(jt.Playing, passed, played) for played in range(36)]
        for kind, seats, played in points:
            yield Shape(attrs.evolve(next(readings), passing=passing), kind, scored, seats, played)
        rules = attrs.evolve(next(readings), passing=passing, deals=scored + 1)
        yield Shape(rules, jt.Finished, scored + 1, passed)
    points = [(jt.Playing, 0, played) for played in range(36)]
    points += [(jt.Scoring, 0, played) for played in range(players, 37, players)]
    for kind, scored, played in [*points, (jt.Finished, 1, 0)]:
        rules = attrs.evolve(next(readings), passing=False, deals=1)
        yield Shape(rules, kind, scored, (), played, position=True)


class _Bytes(tuple):
    def hex(self):
        return repr(self)


class _Cards:
    """`CARDS`, without a path for each of its entries."""

    def __getitem__(self, index):
        return unchecked(jt.Card, _index=index)


class World:
    """Any state of one shape, and a twin of it that the viewer has no right to tell from it."""

    def __init__(self, shape, viewer):
        self.shape, self.viewer, self.seats = shape, viewer, range(shape.rules.players)
        self.proof, self.twins, self.agreed = Prover(), [], []
        match = self.match()
        dealt = shape.kind not in (jt.Dealing, jt.Finished)
        deal = self.deal(match, shape, "this deal") if dealt else core.before_deal(match)
        self.state = make(shape.kind, deal)

    def known(self, name):
        return Word(self.proof, z3.BitVec(name, BITS))

    def secret(self, name, *, unless=False):
        word = self.known(name)
        if not unless:
            self.twins.append((word.term, z3.BitVec(f"{name}, in the twin", BITS)))
        return word

    def in_twin(self, value):
        return z3.substitute(value, *self.twins)

    def alike(self, terms):
        """A condition: that each term has the same value in the twin."""
        row = z3.Concat(term(0), term(0), *terms)  # one term, because each call into Z3 is slow
        return z3.simplify(row == self.in_twin(row))

    def card(self, name, *, known):
        index, bit = (self.secret(f"{name} {part}", unless=known) for part in ("index", "bit"))
        return unchecked(jt.Card, _index=index, _bit=bit)

    def match(self):
        shape, scored = self.shape, range(self.shape.scored)

        def own(seat, value):
            return value if seat in (self.viewer, None) else Sealed(f"what seat {seat} saw")

        match = core.Match(
            rules=shape.rules,
            seed=Sealed("the seed"),
            opening=self.known("opening") if shape.position else None,
            totals=tuple(self.known(f"total {seat}") for seat in self.seats),
            results=tuple(f"result {number}" for number in scored),
            seen=tuple(
                own(seat, tuple(f"seen {number}" for number in scored)) for seat in self.seats
            ),
            tokens=tuple(own(seat, f"token {seat}") for seat in (*self.seats, None) if scored),
        )
        if not scored:
            return match
        last = shape._replace(
            kind=jt.Scoring, passed=self.seats if shape.rules.passing else (), played=36
        )
        earlier = unchecked(core.Match, rules=shape.rules)  # to read any other field is an error
        return attrs.evolve(match, previous=self.deal(earlier, last, "last deal"))

    def one_pass(self, seat, name, *, exchanged):
        """The viewer knows its own, and after the exchange the two cards that came to it."""
        sides = {"to_next": seat + 1, "to_previous": seat - 1}
        cards = {
            side: self.card(
                f"{name} {seat} {side}",
                known=self.viewer == seat or (exchanged and self.viewer == to % len(self.seats)),
            )
            for side, to in sides.items()
        }
        return unchecked(jt.Pass, seat=seat, **cards)

    def deal(self, match, shape, name):
        seats, viewer = self.seats, self.viewer
        exchanged, (tricks, in_trick) = (
            len(shape.passed) == len(seats),
            divmod(shape.played, len(seats)),
        )
        setup = core.Setup(
            match,
            tuple(self.secret(f"{name} dealt {seat}", unless=seat == viewer) for seat in seats),
            tuple(
                self.one_pass(seat, name, exchanged=exchanged) if seat in shape.passed else None
                for seat in seats
            ),
            tuple(self.secret(f"{name} held {seat}") for seat in seats),
        )
        # In a position, even which cards are in play is secret.
        left, legal = self.secret(f"{name} left"), self.secret(f"{name} legal")
        led, stage, to_play = (self.known(f"{name} {each}") for each in ("led", "stage", "seat"))
        hands = [held.term & left.term for held in setup.held]
        self.agreed += map(BIT_COUNT, [*hands, *map(term, setup.dealt)])
        if viewer is not None:
            self.agreed.append(hands[viewer])
            if shape.kind is jt.Playing:
                self.agreed.append(z3.If(to_play.term == viewer, legal.term, 0))

        def row(what, count):
            return _Bytes(self.known(f"{name} {what} {each}") for each in range(count))

        leaders = row("leader", tricks + 1 if shape.kind in (jt.Playing, jt.Scoring) else 0)
        return (
            setup,
            row("card", shape.played),
            leaders,
            left,
            row("trick", in_trick),
            led,
            stage,
            to_play,
            legal,
        )


def _terms_in(value):
    """Every term that can be reached from the value."""
    if isinstance(value, Sealed):
        value.used()
    if isinstance(value, Word):
        yield value.term
    elif isinstance(value, tuple):
        for each in value:
            yield from _terms_in(each)
    elif attrs.has(type(value)):
        yield from _terms_in(
            tuple(getattr(value, each.name, None) for each in attrs.fields(type(value)))
        )
    else:
        require(f"a view holds no {type(value).__name__}", isinstance(value, int | str | None))


def prove_secrecy(shape, viewer):
    world = World(shape, viewer)
    proof = world.proof
    proof.shown["where"] = lambda _: f"{shape}, seen by {viewer}"
    agreed = world.alike(world.agreed)
    with patch.object(core, "CARDS", _Cards()):
        for path, view in proof.paths("view", lambda: jt.view(world.state, viewer)):
            taken = z3.And(path)
            claims = {
                "no branch depends on a secret": world.in_twin(taken),
                "no text depends on a secret": world.alike(proof.written),
                "no field depends on a secret": world.alike(_terms_in(view)),
            }
            try:  # all at once, which is quicker, and one at a time only to say which fails
                proof.prove("all hold", z3.Implies(z3.And(agreed, taken), z3.And(*claims.values())))
            except Counterexample:
                for name, claim in claims.items():
                    proof.prove(name, z3.Implies(z3.And(agreed, taken), claim))
                raise
