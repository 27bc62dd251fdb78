"""Files that could pass for another game than was meant get a message, and no guess."""

import re

import pytest

import jantrick as jt
from jantrick.verify import Reading, fits, judge_record
from tests.records.tables import match, notes, saved, trick_rows

HEADS = "Deal,Ann,Bo,Cy\n"
FIRST, SECOND = "1,-12,-1,4\n", "2,-6,0,-3\n"
BOTH = (-12, -1, 4), (-6, 0, -3)
TRICK = "Deal,Leader,Ann,Bo,Cy\n1,Ann,S5,S8,S10\n"
STATE = match(deals=1)
DEAL, SCORE = trick_rows(STATE), ["Score", "", "", *STATE.totals]

SLIPS = {
    "no names": ("-12,-1,4\n-6,0,-3\n", "row 1, .* a row of names must stand above"),
    "no names, but labels": ("Deal 1,4,-1,-12\nDeal 2,-6,0,-3\n", "row 1, .* a row of names must"),
    "a slip in the first row": ("Ann,Bo,Cy\n-12,-l,4\n-6,0,-3\n", "row 2, column 'Bo': expected"),
    "a blank in the first row": ("Ann,Bo,Cy\n-9,,0\n-6,0,-3\n", "row 2, column 'Bo': .* blank"),
    "two blanks there": ("Ann,Bo,Cy\n-9,,\n-6,0,-3\n-6,0,-3\n-6,0,-3\n-1,0,-8\n", "row 2, "),
    "sums of one deal": (
        HEADS + FIRST + "2,,,\n3,,,\n,-12,-1,4\n",
        "row 5, .* could be a deal too",
    ),
    "semicolons": (HEADS + FIRST + "2;-6;0;-3\n", "line 3, .* in cells under the players"),
    "Japanese commas": (HEADS + FIRST + "2、-6、0、-3\n", "line 3, .* in cells under the players"),
    "spaces": (TRICK + "1,Cy P2 R6 P7\n", "line 3, .* in cells under the players"),
    "a misspelt rule": ("void_bom: forced\n" + TRICK, "line 1, .* did you mean 'void_bomb'"),
    "a rule within a title": ("Friday with void_bomb: forced\n" + TRICK, "line 1, .* like a rule"),
    "a slip in adding": (HEADS + "1,-12,-1,5\n", "row 2, .* add up to -8"),
    "a wrong first row": (HEADS + "2,-12,-1,4\n", "row 2, .* the next deal is number 1"),
    "two scores": (saved([*DEAL, SCORE, SCORE]), "row 15, .* already given on line 14"),
    "a long cell": (HEADS + FIRST + f"2,-6,{'0' * 41},-3", "row 3, column 'Bo': expected"),
    "one name": ("names: Ann\ndeal 1", "line 1, .* 3 or 4 names"),
}


@pytest.mark.parametrize("name", SLIPS)
def test_a_slip_is_named(name):
    text, message = SLIPS[name]
    with pytest.raises(jt.FormatError, match=f"^{message}") as caught:
        judge_record(text)
    assert re.search("[ぁ-ん]", caught.value.message("ja"))


@pytest.mark.parametrize(
    "text",
    [
        *[HEADS + FIRST + SECOND + f"{label},-18,-1,1" for label in ("", "Grand total", "合計点")],
        HEADS + FIRST + SECOND + "kept by Ann from 7 to 9",
        "Deal,Ann,Bo,Cy,Notes\n" + FIRST + ",,,,bombs in tricks 3 6 9\n" + SECOND,
        "# we never use void_bomb\nDeal night\n" + HEADS + FIRST + SECOND,
        "0,1,2\n-12,-1,4\n-6,0,-3",
        "Ann,Bo,Cy,Winner\n-12,-1,4,Cy\n-6,0,-3,Bo",
    ],
)
def test_what_only_resembles_a_slip_is_read(text):
    assert judge_record(text).scores == BOTH


def test_two_numbered_deals_may_have_the_same_scores():
    assert judge_record(HEADS + FIRST + "2,-12,-1,4").totals == (-24, -2, 8)


def test_a_remark_beside_the_only_row_is_no_player():
    assert judge_record(HEADS + "1,-12,-1,4,close").scores == BOTH[:1]


def test_the_leaders_of_a_score_sheet_are_judged():
    text = "Leader,Ann,Bo,Cy\nAnn,-12,-1,4\nCy,-6,0,-3"
    assert judge_record(text).conflicts == ()
    [conflict] = judge_record(text, jt.Rules(3, first_leader="rotate")).conflicts
    assert (conflict.deal, conflict.seat, conflict.clause) == (2, 2, jt.Clause.LEAD_FIRST)


def test_scores_under_a_house_rule():
    count_cards = Reading(STATE.rules, score=len)
    assert judge_record(HEADS + "1,12,12,12", count_cards).totals == (12, 12, 12)
    with pytest.raises(jt.FormatError, match="is the usual score"):
        judge_record(notes(STATE, scores=True), count_cards)


def test_read_record_too_says_when_tricks_may_be_by_seat():
    with pytest.raises(jt.FormatError, match="add the line 'order: seats'"):
        jt.read_record(notes(STATE, seats=True, scores=True))


ENDING = "position\nhand 0: R1 R2\nhand 1: R4 S2\nhand 2: R5 R7\n"
WHOLE = "deal 1\n" + "".join(
    f"hand {seat}: {' '.join(map(str, list(jt.DECK)[seat::3]))}\n" for seat in range(3)
)


@pytest.mark.parametrize("text", ["players: 3\n" + ENDING, ENDING, WHOLE, "players: 4\n" + WHOLE])
def test_all_the_hands_of_a_table_fit_no_larger_one(text):
    three, four = fits(text, [jt.Rules(3), jt.Rules(4)]).values()
    assert three is None
    assert "has no hand for seat 3" in str(four)


@pytest.mark.parametrize("header", ["players: 4\n", "names: A B C D\n"])
def test_three_hands_of_a_position_are_some_of_four_only_if_the_record_says_so(header):
    assert not judge_record(header + ENDING).conflicts
    with pytest.raises(jt.FormatError, match="has no hand for seat 3"):
        judge_record(ENDING)
