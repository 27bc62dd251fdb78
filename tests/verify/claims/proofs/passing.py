"""That the model's pass is the engine's, by running the engine's source on the model's bits."""

from types import SimpleNamespace
from unittest.mock import patch

import jantrick as jt
from jantrick._engine import transitions, validation
from jantrick._engine.core import SETUP, Setup
from jantrick.verify._claims.circuit import Circuit
from jantrick.verify._claims.exchange import Exchange
from jantrick.verify._claims.symbols import Cards
from tests.verify.claims.proofs.equality import card_facts, exactly_one, same
from tests.verify.claims.proofs.prover import prove_in_turn
from tests.verify.claims.proofs.words import Machine


def prove_the_pass(players):
    """The model's passes are just those that the engine takes, from and to the same hands."""
    circuit = Circuit()
    dealt, hands = ([[circuit.variable() for _ in jt.DECK] for _ in range(players)] for _ in "ab")
    model = Exchange(circuit, [Cards(tuple(hand), 0, 0) for hand in hands])
    cards = [card for pair in model.passes for card in pair]
    one_card_each = [clause for card in cards for clause in exactly_one(card.which)]

    is_legal, held = _by_the_engine(circuit, dealt, model.passes)
    given = [*_shared_out(dealt), *one_card_each, *is_legal, *_same_hands(held, hands)]
    ours = [hand.has for hand in model.dealt]
    steps = [("a pass is shut out", model.required), ("the hands dealt", _same_hands(ours, dealt))]
    prove_in_turn(circuit, given, [*steps, *[step for card in cards for step in card_facts(card)]])

    is_legal, held = _by_the_engine(circuit, ours, model.passes)
    steps = [
        ("one card", one_card_each),
        ("a deal", _shared_out(ours)),
        ("a legal pass", is_legal),
        ("the hands played", _same_hands(held, hands)),
    ]
    prove_in_turn(circuit, [*_shared_out(hands), *model.required], steps)


def _by_the_engine(circuit, dealt, passes):
    """Clauses that say that no pass is refused, and the hands after the exchange."""
    machine = Machine(circuit)
    hands = tuple(map(machine.word, dealt))
    moves = [
        SimpleNamespace(
            seat=seat,
            to_next=SimpleNamespace(_bit=machine.word(first.which)),
            to_previous=SimpleNamespace(_bit=machine.word(second.which)),
        )
        for seat, (first, second) in enumerate(passes)
    ]
    # Only whether there is a refusal matters, and not what it would say.
    with patch.multiple(validation, Refusal=lambda *facts: True, card_set=lambda mask: mask):
        is_legal = [
            (-taken,)
            for move, hand in zip(moves, hands, strict=True)
            for taken, refusal in machine.paths(validation.refuse_pass, move, hand, None)
            if refusal
        ]
    setup = Setup(SimpleNamespace(rules=jt.Rules(len(dealt))), hands, (None,) * len(dealt), hands)
    for move in moves:
        [(_, state)] = machine.paths(transitions._pass, (setup,), move)
        setup = state._core[SETUP]
    return is_legal, [hand.bits[: len(jt.DECK)] for hand in setup.held]


def _shared_out(hands):
    return [clause for holders in zip(*hands, strict=True) for clause in exactly_one(holders)]


def _same_hands(these, those):
    return [clause for a, b in zip(these, those, strict=True) for clause in same(a, b)]
