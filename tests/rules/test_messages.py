"""The exact words of refusals, verdicts and errors, kept as text beside this file."""

import pickle
import re
from enum import StrEnum
from pathlib import Path

import pytest

import jantrick as jt
from jantrick.bots import play_match
from tests.helpers import card, cards

HANDS = [cards("S1"), cards("S2"), cards("S4")]
NAMES = {"cards": cards, "S1": card("S1"), "S3": card("S3"), "HANDS": HANDS}


def cases(name):
    text = Path(__file__).with_name(name).read_text(encoding="utf-8")
    found = re.findall(r"^(\S.*)\n((?:    .*\n)+)", text, re.MULTILINE)
    return [
        pytest.param(call, [line.strip() for line in lines.splitlines()], id=str(number))
        for number, (call, lines) in enumerate(found)
    ]


def run(call):
    return eval(call, {**vars(jt), **NAMES, "STATE": jt.position(HANDS)})


@pytest.mark.parametrize(("call", "expected"), cases("messages.txt"))
def test_reasons(call, expected):
    reason = run(call)
    assert [reason.clause, reason.message(), reason.message("ja")] == expected
    assert repr(reason) == f"<{type(reason).__name__} {expected[0]}: {expected[1]}>"


@pytest.mark.parametrize(("call", "expected"), cases("bad_input.txt"))
def test_bad_input(call, expected):
    with pytest.raises((TypeError, jt.InvalidValue)) as raised:
        run(call)
    assert [f"{raised.typename}: {raised.value}"] == expected


@pytest.mark.parametrize("clause", jt.Clause)
def test_every_clause_is_stated_in_both_languages(clause):
    assert re.fullmatch(r"[ -~]+\.", clause.text())
    assert re.fullmatch(r"[^a-z]+。", clause.text("ja"))
    assert jt.Refusal(clause).message("ja").endswith("。")


class NarrowInt:
    """An int only through `__index__`, as NumPy's are."""

    def __init__(self, value):
        self.value = value

    def __index__(self):
        return self.value


@pytest.mark.parametrize("name", ["bool", "bool_"])
def test_other_libraries_ints_bools_and_strings_are_stored_as_plain_ones(name):
    no, void = type(name, (), {"__bool__": lambda _: False})(), StrEnum("Mine", ["void"]).void
    rules = jt.Rules(NarrowInt(3), deals=NarrowInt(100), passing=no, break_on=void)
    assert repr(rules) == "Rules(players=3, break_on='void', deals=100, passing=False)"
    assert jt.new_match(seed=NarrowInt(7)) == jt.new_match(seed=7)
    assert jt.Card(jt.Suit.PAPER, NarrowInt(12)) == card("P12")
    state = jt.position(HANDS, leader=NarrowInt(1))
    assert jt.legal_moves(state, NarrowInt(1)) == (jt.Play(NarrowInt(1), card("S2")),)


def test_a_refusal_pickled_by_the_first_release_says_what_it_said():
    refusal = pickle.loads(Path(__file__).with_name("refusal-1.0.pickle").read_bytes())
    assert refusal.message() == jt.check_card(card("S3"), cards("S3 S4"), cards("S5")).message()


def test_an_illegal_move_can_say_whose_it_was():
    with pytest.raises(jt.IllegalMove) as caught:
        play_match([lambda view, rng: jt.Score()] * 3, seed=1)
    assert str(pickle.loads(pickle.dumps(caught.value))) == (
        "bot '<lambda>' in seat 0 made an illegal move: "
        "That move isn't yours to make. [turn.own-move]"
    )
