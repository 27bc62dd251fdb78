"""Proves the kernel that ships against the specification, under every reading."""

import pytest

from jantrick._rules import kernel
from tests.proofs import theorems
from tests.proofs.source import SOURCE, functions_in


def test_every_function_has_a_theorem_and_every_theorem_a_test():
    assert functions_in(SOURCE) == set(theorems.THEOREMS)
    assert {f"test_{name}" for name in theorems.THEOREMS} <= set(globals())


def test_a_new_function_would_be_noticed():
    added = "\n@decorated\ndef _helper():\n    def inner():\n        return lambda: 0\n"
    assert functions_in(SOURCE + added) - functions_in(SOURCE) == {"_helper", "inner", "<lambda>"}


@pytest.mark.clause("cards.deck")
def test_suit_of():
    theorems.suit_of(kernel)


@pytest.mark.clause("cards.bombs", "score.cards")
def test_card_points():
    theorems.card_points(kernel)


@pytest.mark.clause(
    "play.from-hand",
    "play.follow-suit",
    "play.no-bomb-lead",
    "play.no-bomb-follow",
    "play.void-bomb",
)
def test_legal_cards():
    theorems.legal_cards(kernel)


@pytest.mark.clause("break.trigger")
def test_stage_after():
    theorems.stage_after(kernel)


@pytest.mark.slow
def test_strongest_cards():
    theorems.strongest_cards(kernel)


@pytest.mark.clause("trick.one-suit", "trick.two-suits", "trick.three-suits", "trick.tie")
@pytest.mark.slow
def test_trick_winner():
    theorems.trick_winner(kernel)


@pytest.mark.slow
def test_trick_rule():
    theorems.trick_rule(kernel)


@pytest.mark.parametrize("players", [3, 4])
def test_rotating_the_suits_keeps_the_winner(players):
    theorems.suit_rotation(players)


@pytest.mark.parametrize("name", sorted(functions_in(SOURCE)))
@pytest.mark.slow
def test_no_value_overflows(name):
    theorems.no_overflow(SOURCE, name)
