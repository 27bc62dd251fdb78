"""A proof that can't fail proves nothing, so each is shown a kernel with a fault."""

import re

import pytest

import jantrick as jt
from jantrick._rules import kernel
from tests.helpers import ROOT, cards
from tests.proofs import spec, theorems
from tests.proofs.source import SOURCE, functions_in, load, with_fault
from tests.proofs.symbolic import Counterexample

pytestmark = pytest.mark.slow

# For each function: text of kernel.py, and a wrong text to put in its place.
FAULTS = {
    "size_of": [
        ("size += 1", "size += 1 if size < 35 else 0"),
        ("cards &= cards - 1", "cards &= cards - 2"),
    ],
    "suit_of": [
        ("PAPER = ROCK << 24", "PAPER = (ROCK >> 1) << 24"),
        ("PAPER if card else 0", "PAPER"),
    ],
    "seat_after": [("seat < options.players", "seat <= options.players")],
    "legal_cards": [
        ("choice = following or hand", "choice = hand"),
        ("choice & SAFE or choice", "choice & SAFE"),
        ("choice & BOMBS or choice", "choice & BOMBS or DECK"),
        ("if following or not led or", "if following or"),
        ("stage == BROKEN:\n        return choice", "stage != UNBROKEN:\n        return choice"),
        ("void_bomb == FORCED:", "void_bomb == FORCED and options.all_bombs != 77:"),
        ("void_bomb == FORCED:", "void_bomb == FORCED and hand != 0x5A5_000_1F4:"),
    ],
    "first_stage": [(" or not options.breaking", ""), ("broken or not options", "not options")],
    "stage_after": [
        ("if stage == PENDING or card", "if card"),
        ("if options.immediate or ends_trick", "if options.immediate"),
        ("(not card & led and options.void_breaks)", "(not card & led)"),
    ],
    "strongest_cards": [
        ("if rock and not paper:", "if rock:"),
        ("while best & (best - 1):", "if best & (best - 1):"),
    ],
    "trick_winner": [
        ("if first & strongest:", "if first == strongest:"),
        ("if second & strongest:", "if second & strongest and not third & strongest:"),
        ("if options.last_wins_tie:", "if True:"),
        ("if options.last_wins_tie:", "if False:"),
        ("if fourth & strongest:", "if fourth == strongest:"),
        ("if third & strongest:", "if third == strongest:"),
        ("return 1 if second & strongest", "return 1 if second == strongest"),
        ("(first | second | third | fourth)", "(first | second | third)"),
    ],
    "trick_rule": [("return TIE if strongest &", "return TIE if trick &")],
    "points_of": [
        ("0x124_124_124", "0x924_124_124"),
        ("options.bomb_points *", "-3 *"),
        ("options.bomb_points *", "-4 *"),
        ("size_of(cards & SAFE)", "size_of(cards)"),
    ],
    "bonus_for": [
        ("if trick & BOMBS and (pile", "if (pile"),
        ("(pile | trick) & BOMBS == BOMBS", "(pile | trick) == BOMBS"),
        ("return options.all_bombs if", "return min(options.all_bombs, 199) if"),
    ],
    "gain": [
        (" + bonus_for(options, pile, trick)", ""),
        ("bonus_for(options, pile,", "bonus_for(options, 0,"),
    ],
    "first_turn": [
        ("leader, first_stage(options, broken)", "leader, BROKEN if broken else UNBROKEN")
    ],
    "playable": [("_, stage, first, _, _", "_, stage, _, first, _")],
    "step": [
        ("(third if options.players == 4 else second) != 0", "second != 0"),
        ("suit_of(first or card)", "suit_of(first)"),
        ("third or card, card if third else 0", "third, card"),
        ("(seat_after(options, seat, place), stage", "(place, stage"),
        ("first | second | third | card", "first | second | card"),
    ],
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
def test_a_fault_gives_a_counterexample(name, right, wrong):
    message = counterexample(theorems.THEOREMS[name], right, wrong)
    assert "overflows" not in message
    in_cards = name not in ("size_of", "seat_after", "first_stage", "first_turn")
    assert not in_cards or re.search(r": ([RSP]\d|none)", message)


def test_a_fault_on_one_hand_in_2_to_the_36_is_found():
    message = counterexample(theorems.legal_cards, *FAULTS["legal_cards"][-1])
    shown = [
        "it is false that the legal cards are the specification's",
        "  void_bomb: forced",
        "  hand: R3 R5 R6 R7 R8 R9 P1 P3 P6 P8 P9 P11",
        "  led suit: S1 S2 S3 S4 S5 S6 S7 S8 S9 S10 S11 S12",
        "  kernel: R3 R5 R6 R7 R8 R9 P1 P3 P6 P8 P9 P11",
        "  specification: R3 R6 R9 P3 P6 P9",
    ]
    assert set(shown) <= set(message.splitlines())
    assert "\n".join(shown) in (ROOT / "docs" / "assurance.md").read_text(encoding="utf-8")


def test_a_counterexample_replays():
    message = counterexample(theorems.trick_winner, *FAULTS["trick_winner"][0])
    trick = cards(" ".join(re.findall(r"card \d: (\w+)", message)))
    assert jt.judge_trick(trick).clause == "trick.tie"


def test_a_favoured_suit_breaks_the_rotation():
    with pytest.raises(Counterexample, match="rotated"):
        theorems.suit_rotation(3, "first", lambda trick, place, _: trick[place].suit == spec.ROCK)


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
    assert load(source).legal_cards(None, 1 << 35, 0xFFF << 24, kernel.BROKEN) == 1 << 35
    with pytest.raises(Counterexample, match="no value in legal_cards overflows"):
        theorems.no_overflow(source, "legal_cards")
