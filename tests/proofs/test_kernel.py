"""Proves the kernel that ships against the specification, under every reading and house rule."""

from itertools import product

import pytest

import jantrick as jt
from jantrick._rules import kernel
from jantrick._support import options_of
from tests.proofs import theorems
from tests.proofs.encoding import FIELDS, option_for
from tests.proofs.source import SOURCE, functions_in


def test_every_function_has_a_theorem_and_every_theorem_a_test():
    assert functions_in(SOURCE) == set(theorems.THEOREMS)
    assert {f"test_{name}" for name in theorems.THEOREMS} <= set(globals())


def test_a_new_function_would_be_noticed():
    added = "\n@decorated\ndef _helper():\n    def inner():\n        return lambda: 0\n"
    assert functions_in(SOURCE + added) - functions_in(SOURCE) == {"_helper", "inner", "<lambda>"}


def test_each_option_follows_from_one_field_of_the_rules():
    """The proofs take that for granted, as they fix some fields and leave the others unknown."""
    assert sorted(name for name, _ in FIELDS.values()) == sorted(kernel.Options._fields)
    for field in ("players", "bomb_points", "all_bombs"):
        assert all(option_for(field, value) == value for value in FIELDS[field][1])
    some = [values if len(values) < 4 else values[::19] for _, values in FIELDS.values()]
    for values in product(*some):
        fields = dict(zip(FIELDS, values, strict=True))
        expected = {FIELDS[field][0]: option_for(field, value) for field, value in fields.items()}
        assert options_of(jt.Rules(**fields))._asdict() == expected


def test_size_of():
    theorems.size_of(kernel)


@pytest.mark.clause("cards.deck")
def test_suit_of():
    theorems.suit_of(kernel)


@pytest.mark.clause("cards.bombs", "score.cards")
def test_points_of():
    theorems.points_of(kernel)


def test_bonus_for():
    theorems.bonus_for(kernel)


def test_gain():
    theorems.gain(kernel)


def test_seat_after():
    theorems.seat_after(kernel)


def test_first_stage():
    theorems.first_stage(kernel)


def test_first_turn():
    theorems.first_turn(kernel)


def test_playable():
    theorems.playable(kernel)


@pytest.mark.clause("turn.order", "trick.winner-leads")
def test_step():
    theorems.step(kernel)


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
@pytest.mark.parametrize("tie", ["first", "last"])
def test_rotating_the_suits_keeps_the_winner(players, tie):
    theorems.suit_rotation(players, tie)


@pytest.mark.parametrize("name", sorted(functions_in(SOURCE)))
@pytest.mark.slow
def test_no_value_overflows(name):
    theorems.no_overflow(SOURCE, name)
