"""Each limit of notes and spreadsheets from both sides, and every fact that their errors give."""

import pytest

import jantrick as jt
from jantrick.verify import fits, judge_record
from tests.records.tables import match, notes, saved, trick_rows

HEADS, ROW = "Deal,Ann,Bo,Cy\n", "1,-12,-1,4\n"
NAMED = "names: Ann, Bo, Cy\ndeal 1\n"
SCORED = NAMED + "score: -12 -1 4\n"
TRICKS = "Leader,Ann,Bo,Cy,Winner\nAnn,S5,S8,S10,Cy\n"
LONGEST = "C" * 40


def titled(lines):
    return "title\n" * lines


def error_of(text):
    with pytest.raises(jt.FormatError) as caught:
        judge_record(text)
    return caught.value


WITHIN = {
    "100 rows of title": titled(100) + "Ann,Bo,Cy\n-12,-1,4",
    "3,000 lines": titled(2997) + SCORED,
    "30 cells": HEADS + "1,-12,-1,4" + ",ok" * 26,
    "2,000 rows": HEADS + ROW + "ok\n" * 1998,
    "a number of 40 characters": HEADS + f"1,-12,-1,{'4':0>40}",
    "a name of 40": f"Deal,Ann,Bo,{LONGEST}\n" + ROW,
    "a byte order mark before a quote": '\ufeff"Deal,",Ann,Bo,Cy\n' + ROW,
    "a space before a quote": 'Deal, Ann, Bo, Cy\n1, "-12", "-1", "4"',
    **{f"deals under {head}": f"Ann,Bo,Cy,{head}\n-12,-1,4,1" for head in ("#", "＃", "№", "No.")},
    "two columns that count": "No,Round,Ann,Bo,Cy\n1,7,-12,-1,4",
    "a count beside the deals": "No,Deal,Ann,Bo,Cy\n7,1,-12,-1,4",
    "totals under the deals, which come last": "Ann,Bo,Cy,Deal\n-12,-1,4,1\n-12,-1,4,Total",
    "totals under no head": ",Deal,Ann,Bo,Cy\n,1,-12,-1,4\nTotal,,-12,-1,4",
    "a remark without a head": ",,Ann,Bo,Cy\n1,close,-12,-1,4",
    "a title that is a rule's name": "Deals\nLeader: Ann\n" + HEADS + ROW,
}


@pytest.mark.parametrize("name", WITHIN)
def test_what_is_just_within_bounds_is_read(name):
    assert judge_record(WITHIN[name]).scores == ((-12, -1, 4),)


TOO_LARGE = "column 1: a spreadsheet may have at most 2,000 filled rows, of 30 filled cells each"
TOLD = {
    titled(2998) + SCORED: "line 3001, column 1: a record may have at most 3,000 lines",
    HEADS + "1,-12,-1,4" + ",ok" * 27: f"row 2, {TOO_LARGE}",
    HEADS + ROW + "ok\n" * 1999: f"row 2001, {TOO_LARGE}",
    HEADS + ROW + '2,"-6': "row 3, column 1: this row has a quote",
    f"Deal,Ann,Bo,{LONGEST}C\n" + ROW: "a name, which may have 40 characters",
    "A,B,C\n" + "-3,-3,-3\n" * 101: "a rule such as 'deals: 100'",
    "Deal,A,B,C,D,E,F,G\n1,1,1,1,1,1,1,1": "under 'A', 'B', 'C', 'D', 'E' and 'F',",
    "Deal,Leader,Trick,A,B,C\n1,A,1,1,2,3\n1,A,2,1,2,3": "row 1, column 'Deal': no cards or scores",
    "Ann,Bo,Cy,#\n-12,-1,4,2": "row 2, column '#': the next deal is number 1",
    HEADS + "one,-12,-1,4": "row 2, column 'Deal': 'one' is no deal's number",
    HEADS + "1,-12,-1,5": "deal 1: the scores -12 -1 5 add up to -8",
    HEADS + ROW + ",-12,-1,4": "row 3, column 'Ann': ",
    "Friday\nvoid_bomb: never\n" + HEADS + ROW: "line 2, column 12: ",
    TRICKS + "Bo,P1,P2,P4,Cy": "deal 1, trick 2: Cy won the trick before",
    TRICKS + "Cy,P1,P2,P4,Bo": "deal 1, trick 2: Cy wins this trick with P4, not 'Bo'",
    "deals: 1\n" + HEADS + ROW + "2,-3,-3,-3": "'2' comes after the end of the match",
    "Date,A,B,C,D\n,-1,-2,-3,-3\n,x,-2,-3,-3": "row 3, column 'A': expected a whole number",
    SCORED + "total: -12 -1": "'-12 -1' needs 3 scores, not 2",
    NAMED + "score: -36 5 22": "no way of sharing out",
    NAMED + "score: -12 -1 x": "expected a whole number",
    NAMED + "leader:": "must be followed by a player's name",
    NAMED + "leader: Ann Bo": "'Ann Bo' is not a player",
}


@pytest.mark.parametrize("text", TOLD, ids=range(len(TOLD)))
def test_an_error_gives_its_facts(text):
    assert TOLD[text] in str(error_of(text))


def test_notes_have_at_most_100_deals():
    deals = [f"deal {number}\nscore: -3 -3 -3\n" for number in range(1, 102)]
    text = "players: 3\ndeals: 100\n" + "".join(deals[:100])
    assert judge_record(text).totals == (-300, -300, -300)
    assert error_of(text + deals[100]).line == 203


def test_a_sheet_states_its_table_size_and_a_long_one_its_length():
    four = jt.Rules(4, deals=1)
    rules = judge_record("A,B,C\n" + "-3,-3,-3\n" * 5, four).rules
    assert (rules.players, rules.deals) == (3, 5)
    [error] = fits(HEADS + ROW, [four]).values()
    assert str(error).startswith("row 1, column 'Ann': there are 3 names")


def test_a_fourth_player_is_taken_for_no_count_and_leaves_no_doubt_about_a_remark():
    assert judge_record("A,B,C,D,Best\n-1,-6,-1,-1,close").names == ("A", "B", "C", "D")


def test_the_sums_may_stand_above_a_footer():
    assert len(judge_record(HEADS + ROW + "2,-3,-3,-3\n,-15,-4,1\nkept by Ann").scores) == 2


def test_a_fault_in_a_sheet_keeps_the_state_of_the_rows_above():
    state = match(deals=1)
    with pytest.raises(jt.FormatError, match="is not a card") as caught:
        jt.read_record(saved([*trick_rows(state), ["2", "1", "Ann", "R1", "R2", "X"]]))
    assert caught.value.state.results == state.results


def test_the_order_and_a_tricks_number_need_no_more_than_they_say():
    text = "order seats\nnames A B C\ndeal 1\nleader C\n1: rock 1 rock 2 rock 4"
    assert judge_record(text).scores == ((0, 0, 3),)


def test_a_head_that_wraps_is_one_name():
    assert judge_record('Deal,Ann,"Bo\n  Li",Cy\n' + ROW).names == ("Ann", "Bo Li", "Cy")


def test_spaces_and_a_comment_are_no_part_of_a_name():
    text = "names: Ann , Bo , Cy # and Dev: late\ndeal 1\nhand Bo {} # dealt: first"
    assert judge_record(text.format(jt.CardSet(list(jt.DECK)[:12]))).names == ("Ann", "Bo", "Cy")


def test_the_advice_on_seat_order_keeps_the_place_and_the_last_good_state():
    text = "\n" + notes(match(deals=1), seats=True, scores=True)
    errors = []
    for each in text, "order: played\n" + text.lstrip():
        with pytest.raises(jt.FormatError) as caught:
            jt.read_record(each)
        errors.append(caught.value)
    assert ["the record is legal if" in str(each) for each in errors] == [True, False]
    facts = [(each.line, each.column, each.refusal, each.state) for each in errors]
    assert facts[0] == facts[1]


def test_a_card_that_is_not_in_a_written_hand_is_the_refusals():
    hand = jt.CardSet(list(jt.DECK)[:12])
    error = error_of(NAMED + f"hand Ann: {hand}\nleader: Ann\ntrick: P1")
    assert error.refusal == jt.Refusal(jt.Clause.PLAY_FROM_HAND, jt.parse_card("P1"))


def test_tricks_may_be_numbered_through_the_match():
    state = match()
    heads, *rows = trick_rows(state)
    rows = [[row[0], number, *row[2:]] for number, row in enumerate(rows, 1)]
    assert jt.read_record(saved([heads, *rows]), seed=1) == state
