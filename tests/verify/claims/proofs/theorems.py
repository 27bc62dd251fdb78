"""Why the model has every legal deal, and gives each its true facts.

A gate rules no deal out if its inputs are well formed (`test_circuit.py`), and for `pick` that
means one true case. So it is enough that each `pick` has one, that all else that the solver is
told follows from the rules, and that the facts are the kernel's.
"""

from unittest.mock import patch

from jantrick.verify._claims.circuit import Circuit
from jantrick.verify._claims.model import Model
from jantrick.verify._claims.solving import table_with_lemmas
from jantrick.verify._claims.table import Table
from tests.verify.claims.proofs.counting import counting
from tests.verify.claims.proofs.equality import (
    each_card_once,
    exactly_one,
    judging,
    playing,
    scoring,
    seating,
)
from tests.verify.claims.proofs.prover import prove_in_turn

# Proofs add gates of their own, so they leave the table that `prove` keeps alone.
new_table_with_lemmas = table_with_lemmas.__wrapped__


def prove_one_case_of_each_pick(readings):
    """In the order built, so that no proof leans on the gate that it is about."""
    picked, pick = {}, Circuit.pick

    def noting_cases(circuit, cases, bits):
        picked[tuple(cases)] = None
        return pick(circuit, cases, bits)

    with patch.object(Circuit, "pick", noting_cases):
        table, _ = new_table_with_lemmas(readings[0].players)
        of_the_table = list(picked)
        for rules in readings:
            Model(table, rules, with_pass=False)
    assert list(picked) == of_the_table
    steps = [("one case", exactly_one(cases)) for cases in picked]
    prove_in_turn(table.circuit, each_card_once(table), [("the table", table.required), *steps])


def prove_seating(players):
    table = Table(players)
    steps = [("the table", table.required), *seating(table)]
    prove_in_turn(table.circuit, each_card_once(table), steps)


def seated(table):
    """What `prove_seating` shows."""
    return [*table.required, *[clause for _, clauses in seating(table) for clause in clauses]]


def prove_lemmas(players):
    table, known = new_table_with_lemmas(players)
    prove_in_turn(table.circuit, seated(table), [*counting(table), ("a lemma", known)])


def prove_tricks(players, indices):
    table = Table(players)
    given = seated(table)
    for index in indices:
        prove_in_turn(table.circuit, given, judging(table, index))


def prove_turns(*readings):
    table = Table(readings[0].players)
    given = seated(table)
    for rules in readings:
        model = Model(table, rules, with_pass=False)
        prove_in_turn(model.circuit, given, playing(model))


def prove_scores(rules):
    model = Model(Table(rules.players), rules, with_pass=False)
    prove_in_turn(model.circuit, model.table.required, scoring(model))
