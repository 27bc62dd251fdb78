"""A proof that can't fail proves nothing, so each is shown a kernel with a fault."""

import re

import pytest

import jantrick as jt
from tests.helpers import ROOT, cards
from tests.proofs import spec, theorems
from tests.proofs.source import SOURCE, functions_in, load, with_fault
from tests.proofs.symbolic import Counterexample

pytestmark = pytest.mark.slow

# For each function: text of kernel.py, and a wrong text to put in its place.
FAULTS = {
    "suit_of": [("PAPER = ROCK << 24", "PAPER = (ROCK >> 1) << 24")],
    "card_points": [("0x124_124_124", "0x924_124_124"), ("return -4 if", "return -3 if")],
    "legal_cards": [
        ("choice = following or hand", "choice = hand"),
        ("choice & SAFE or choice", "choice & SAFE"),
        ("choice & BOMBS or choice", "choice & BOMBS or DECK"),
        ("if following or not led or", "if following or"),
        ("if void_bomb == FORCED:", "if void_bomb == FORCED and hand != 0x5A5_000_1F4:"),
    ],
    "stage_after": [
        ("if stage == PENDING or card", "if card"),
        ("if immediate or ends_trick", "if immediate"),
        ("(void_breaks and not card & led)", "(not card & led)"),
    ],
    "strongest_cards": [
        ("if rock and not paper:", "if rock:"),
        ("while best & (best - 1):", "if best & (best - 1):"),
    ],
    "trick_winner": [
        ("if first & strongest:", "if first == strongest:"),
        ("if second & strongest:", "if second & strongest and not third & strongest:"),
    ],
    "trick_rule": [("return TIE if strongest &", "return TIE if trick &")],
}


def counterexample(theorem, right, wrong, *arguments):
    with pytest.raises(Counterexample) as caught:
        theorem(load(with_fault(right, wrong)), *arguments)
    return str(caught.value)


def test_every_function_has_a_fault():
    assert set(FAULTS) == functions_in(SOURCE)


def test_a_fault_whose_text_is_gone_is_an_error():
    with pytest.raises(LookupError, match="plant this fault anew"):
        with_fault("no such text", "")


@pytest.mark.parametrize(
    ("name", "right", "wrong"), [(name, *each) for name in FAULTS for each in FAULTS[name]]
)
def test_a_fault_gives_a_counterexample_in_cards(name, right, wrong):
    assert re.search(r": [RSP]\d", counterexample(theorems.THEOREMS[name], right, wrong))


def test_a_fault_on_one_hand_in_2_to_the_36_is_found():
    message = counterexample(theorems.legal_cards, *FAULTS["legal_cards"][-1])
    assert message.splitlines() == [
        "it is false that the legal cards are the specification's",
        "  void_bomb: forced",
        "  hand: R3 R5 R6 R7 R8 R9 P1 P3 P6 P8 P9 P11",
        "  broken: False",
        "  led suit: S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12",
        "  kernel: R3 R5 R6 R7 R8 R9 P1 P3 P6 P8 P9 P11",
        "  specification: R3 R6 R9 P3 P6 P9",
    ]


def test_the_manual_shows_that_counterexample():
    message = counterexample(theorems.legal_cards, *FAULTS["legal_cards"][-1])
    assert message in (ROOT / "docs" / "assurance.md").read_text(encoding="utf-8")


def test_a_counterexample_replays():
    message = counterexample(theorems.trick_winner, *FAULTS["trick_winner"][0])
    trick = cards(" ".join(re.findall(r"card \d: (\w+)", message)))
    assert jt.judge_trick(trick).clause == "trick.tie"


def test_a_favoured_suit_breaks_the_rotation():
    with pytest.raises(Counterexample, match="rotated"):
        theorems.suit_rotation(3, wins=lambda trick, place: trick[place].suit == spec.ROCK)


@pytest.mark.parametrize(
    "wrong",
    [
        "choice = (following << 30 >> 30) or hand",
        "choice = (following or hand) * DECK // DECK",
        "top = DECK << 27; choice = (following or hand) + top + top - top - top",
        "choice = (following or hand) & (DECK << 28 >> 28)",
    ],
)
def test_an_overflow_is_found_though_python_gives_the_right_answer(wrong):
    source = with_fault("choice = following or hand", wrong)
    assert load(source).legal_cards(1 << 35, 0xFFF << 24, True, 0) == 1 << 35
    with pytest.raises(Counterexample, match="no value in legal_cards overflows"):
        theorems.no_overflow(source, "legal_cards")
