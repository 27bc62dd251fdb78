"""How many cards a mask has.

Counting bits is slow for Z3, so the induction counts with an unknown function, `COUNT`. All that
it may assume of that function is `counting_facts`, which are proved of the true count.
"""

import z3

from tests.proofs import spec
from tests.proofs.encoding import DECK, Proof, cards_in
from tests.proofs.standins import require
from tests.proofs.symbolic import BITS, term

COUNT = z3.Function("count", z3.BitVecSort(BITS), z3.IntSort())


def true_count(mask):
    return z3.Sum([z3.If(held, 1, 0) for held in cards_in(mask).values()])


def counting_facts(count, mask, card):
    return [
        count(mask) >= 0,
        (count(mask) == 0) == (mask == 0),
        count(mask & ~card) == count(mask) - z3.If(mask & card != 0, 1, 0),
    ]


class Counted:
    """Stands for any set of that many cards. Code may only test it, or drop its lowest card.

    `prove_counting` shows that `cards & (cards - 1)` drops one card.
    """

    def __init__(self, count):
        self.count = count

    def __bool__(self):
        return self.count > 0

    def __sub__(self, number):
        require("only a set with a card is lowered, and by 1", self.count and number == 1)
        return "one below", self

    def __and__(self, other):
        require("a set meets only the number below it", other == ("one below", self))
        return Counted(self.count - 1)


def prove_counting():
    for card in range(len(spec.DECK)):
        proof = Proof()
        facts = counting_facts(true_count, proof.cards("cards"), term(1 << card))
        # Only the last fact depends on the card.
        for fact in facts[-1:] if card else facts:
            proof.prove("the true count is as the induction assumes", z3.simplify(fact))
        # Any set whose lowest card is this one. Every set but the empty one is such a set.
        cards = (proof.cards("higher cards") << card + 1 | 1 << card) & DECK
        without = cards & ~(1 << card)
        proof.prove("the lowest card can be dropped so", cards & (cards - 1) == without)
