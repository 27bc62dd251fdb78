"""The reference model by itself, so that it isn't only ever compared with the engine."""

import ast
from pathlib import Path

import pytest

from jantrick import _reference as reference
from jantrick._reference import Rules


def test_it_imports_only_the_standard_library():
    nodes = list(ast.walk(ast.parse(Path(reference.__file__).read_text(encoding="utf-8"))))
    assert not [node for node in nodes if isinstance(node, ast.Import)]
    sources = {node.module for node in nodes if isinstance(node, ast.ImportFrom)}
    assert sources == {"collections.abc", "dataclasses", "typing"}


@pytest.mark.parametrize(
    ("trick", "verdict"),
    [
        ("S5 S8 R1", (2, "trick.two-suits")),
        ("S7 S8 S3", (1, "trick.one-suit")),
        ("R12 S12 P12", (0, "trick.tie")),
        ("R12 S1 P5", (1, "trick.three-suits")),
        ("R10 P2 P11 R12", (2, "trick.two-suits")),
    ],
)
def test_known_tricks(trick, verdict):
    assert reference.judge(trick.split()) == verdict


@pytest.mark.parametrize(
    ("hand", "trick", "void_bomb", "legal"),
    [
        ("S8 S6 R1", "S7", "optional", "S8"),
        ("S3 R1", "S7 S8", "optional", "S3"),
        ("S3 R1", "", "optional", "R1"),
        ("S3 R9", "", "optional", "S3 R9"),
        ("S3 R1", "P1", "optional", "S3 R1"),
        ("S3 R1", "P1", "last-resort", "R1"),
        ("S3 R1", "P1", "forced", "S3"),
    ],
)
def test_known_choices_before_the_break(hand, trick, void_bomb, legal):
    found = reference.legal_cards(hand.split(), trick.split(), False, Rules(void_bomb=void_bomb))
    assert found == legal.split()


@pytest.mark.parametrize(("trick", "place"), [("R1 S1 P1", 2), ("R1 S1 P2 R5", 1), ("R1 S2 P2", 0)])
def test_known_tricks_with_ties_to_the_last_card(trick, place):
    assert reference.judge(trick.split(), Rules(tie="last"))[0] == place


def test_known_scores_under_house_rules():
    bombs = [card for card in reference.DECK if reference.is_bomb(card)]
    assert reference.score(reference.DECK, Rules(bomb_points=-3)) == 0
    assert reference.score(reference.DECK, Rules(all_bombs=50)) == 41
    assert reference.score(bombs[1:], Rules(all_bombs=50)) == -32
    assert reference.points(bombs, Rules(all_bombs=50)) == -36


def test_without_a_break_bombs_are_free_and_nothing_breaks():
    rules = Rules(breaking=False, void_bomb="forced")
    for trick in [], ["P1"]:
        assert reference.legal_cards(["S3", "R1"], trick, False, rules) == ["S3", "R1"]
    assert reference.is_broken([], [], rules)
    assert not reference.has_break(["S3"], rules)
