"""House rules in records, notes and spreadsheets."""

import pytest

import jantrick as jt
from jantrick.verify import fits, judge_record
from tests.helpers import position
from tests.records.records import sample
from tests.records.tables import match, notes, saved, score_rows, scores_of, trick_rows

HOUSE = {"bomb_points": -3, "all_bombs": 50, "tie": "last", "breaking": False}
MIXES = [*[{name: value} for name, value in HOUSE.items()], HOUSE, {"bomb_points": -20}]


@pytest.mark.parametrize("house", MIXES, ids=str)
def test_a_house_rule_is_named_only_where_it_is_played_and_is_followed(house):
    state = match(seed=3, deals=2, **house)
    text = jt.write_record(state)
    lines = [f"{name}: {value}\n".lower() for name, value in house.items()]
    assert [name for name in HOUSE if f"\n{name}: " in text] == list(house)
    assert jt.read_record(text, seed=3) == state
    for body in notes(state, scores=True), saved(trick_rows(state)), saved(score_rows(state)):
        report = judge_record("".join(lines) + body)
        assert (report.scores, report.conflicts) == (scores_of(state), ())
    assert fits(text)[state.rules] is None


def test_the_stored_sample_opens():
    state = jt.read_record(sample("house-rules"))
    assert state.rules == jt.Rules(3, deals=2, **HOUSE)
    assert scores_of(state) == ((9, 35, 6), (-3, 2, 1))
    assert jt.write_record(state, names=["Smith, J", "Aki", "aki"]) == sample("house-rules")
    verdict = "Legal under bomb_points=-3, all_bombs=50, tie=last, breaking=false.\n"
    assert judge_record(sample("house-rules")).message().startswith(verdict)


def test_a_tie_goes_where_the_record_says():
    deal = "names: A, B, C\ndeal 1\nleader: A\ntrick: R1 S1 P1\n"
    assert judge_record(deal).totals == (3, 0, 0)
    assert judge_record("tie: last\n" + deal).totals == (0, 0, 3)


def test_a_deals_sum_has_the_bonus_only_for_one_who_takes_every_bomb():
    sheet = "all_bombs: 50\nDeal,A,B,C\n1,-8,-8,7\n2,{}\n"
    assert judge_record(sheet.format("17,12,12")).totals == (9, 4, 19)
    with pytest.raises(jt.FormatError, match="no way of sharing out"):
        judge_record(sheet.format("-33,12,12"))
    with pytest.raises(jt.FormatError, match="add up to -9 or 41"):
        judge_record(sheet.format("17,12,13"))


def test_where_a_deal_sums_to_0_scores_are_plain_unless_said_to_be_running():
    sheet = "bomb_points: -3\nDeal,A,B,C\n1,-4,1,3\n2,-4,4,0\n"
    assert judge_record(sheet).totals == (-8, 5, 3)
    assert judge_record(sheet + "scores: running").scores == ((-4, 1, 3), (0, 3, -3))


def test_notes_may_keep_running_totals():
    text = "names: A B C\ndeal 1\nscore: -8 -8 7\ndeal 2\nscores: -6 -11 -1\nscores: running"
    assert judge_record(text).scores == ((-8, -8, 7), (2, -3, -8))


def test_a_position_without_a_break_does_not_say_that_it_has_come():
    state = position("R1", "R2", "R4", rules=jt.Rules(3, breaking=False))
    assert "broken" not in jt.write_record(state)
    assert jt.read_record(jt.write_record(state)) == state


@pytest.mark.parametrize("line", ["bomb_points: 0", "bomb_points: -21", "all_bombs: 201", "tie: x"])
def test_a_value_that_rules_would_refuse_is_refused_by_its_place(line):
    with pytest.raises(jt.FormatError, match=r"^line 2, column \d+: expected"):
        jt.read_record(f"jantrick 1\n{line}")
