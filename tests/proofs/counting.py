"""How many cards a mask has.

Counting bits is slow for Z3, so the induction counts with an unknown function, `COUNT`. All that
it may assume of that function is `counting_facts`, which are proved of the true count.
"""

import z3

from tests.proofs import spec
from tests.proofs.encoding import Proof, cards_in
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


def prove_counting():
    for card in range(len(spec.DECK)):
        proof = Proof()
        facts = counting_facts(true_count, proof.cards("cards"), term(1 << card))
        # Only the last fact depends on the card.
        for fact in facts[-1:] if card else facts:
            proof.prove("the true count is as the induction assumes", z3.simplify(fact))
