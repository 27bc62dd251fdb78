"""A record's moves with their places, which `verify.fits` follows without the engine."""

import pytest

import jantrick as jt
from jantrick._formats.record.parser import parse
from jantrick._formats.record.stepping import rules_of, steps
from tests.formats.record.records import sample, without


def outline(text, **options):
    """Each step but the plays: its kind of move, its first word and its deal."""
    record = parse(text)
    moves = steps(record, rules_of(record, None), lambda t: jt.judge_trick(t).index, **options)
    return [
        (type(step.move), step.word().typed, step.deal)
        for step in moves
        if not isinstance(step.move, jt.Play)
    ]


def test_each_step_has_its_word_and_its_deal():
    assert outline(without("leader|trick", sample("position"))) == [
        (jt.Deal, "position", 1),
        (jt.ChooseLeader, "position", 1),
    ]
    assert outline(sample("table-without-hands"))[:4] == [
        (jt.Deal, "deal 1", 1),
        (jt.ChooseLeader, "2", 1),
        (jt.Score, "score", 1),
        (jt.Deal, "deal 2", 2),
    ]


def test_an_open_end_lets_only_the_last_deal_go_without_hands_and_score():
    assert outline(without("hand|pass", sample("mid-deal")), open_end=True) == [
        (jt.ChooseLeader, "0", 1)
    ]
    with pytest.raises(jt.FormatError, match="'deal 1' has no hand lines"):
        outline(without("score", sample("table-without-hands")), open_end=True)
