"""Whatever is done to notes or a spreadsheet, it gets a report or one short, clear error."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick.verify import judge_record
from tests.records.tables import match, notes, saved, score_rows, trick_rows

STATE = match(deals=1)
TEXTS = [
    "order: seats\n" + notes(STATE, seats=True, scores=True),
    "参加者：赤、青、緑\n第1ゲーム\n得点：-12 -1 4\n"
    "第2ゲーム\n親：青\n1. グー1、グー2\n合計：-12 -1 4",
    "names: A, B b, C\nposition\nhand B b: R1 S2\nleader: A\n① R2 S2 R5\n② S5\n",
    saved(trick_rows(STATE)[:5]),
    saved(score_rows(match()), delimiter=";"),
    "Leader\tA\tB\tC\tD\tNotes\nA\tR1\tR2\tR4\tR5\tok\nTotal\t0\t0\t0\t4\n",
]
PIECES = sorted({piece for text in TEXTS for piece in re.findall(r"\w+|\W", text)} | {'"', "\0"})


def judge_or_refuse(data):
    try:
        report = judge_record(data)
    except jt.FormatError as error:
        place, messages = (error.line, error.column), [error.message(), error.message("ja")]
        assert min(place) >= 1
        assert all(each.isprintable() and len(each) < 700 for each in messages)
        return None
    assert len(report.message().split("\n")) == len(report.message("ja").splitlines())
    assert report.totals == tuple(
        map(sum, zip([0] * len(report.totals), *report.scores, strict=True))
    )
    assert (report.rules in report.fitting) == (not report.conflicts)
    return report


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_the_texts_open_before_they_are_damaged(text):
    assert judge_or_refuse(text).names


@pytest.mark.slow
@settings(max_examples=200)
@given(st.data())
def test_damaged_tables(data):
    split = data.draw(st.sampled_from([r".*\n?", r"\w+|\W", r"(?s)."]))
    pieces = re.findall(split, data.draw(st.sampled_from(TEXTS)))
    new = st.sampled_from(pieces) | st.sampled_from(PIECES) | st.text(max_size=2)
    for _ in range(data.draw(st.integers(1, 3))):
        at = data.draw(st.integers(0, len(pieces)))
        pieces[at : at + data.draw(st.integers(0, 2))] = data.draw(st.lists(new, max_size=2))
    judge_or_refuse("".join(pieces))


@settings(max_examples=100)
@given(
    st.sampled_from([b"Deal,A,B,C\n", b"Leader;A;B;C\nA;", b"names: A B C\ndeal 1\n"]), st.binary()
)
def test_any_bytes(start, data):
    judge_or_refuse(start + data)


@pytest.mark.parametrize(
    ("start", "repeated", "cause"),
    [
        ("Deal,A,B,C\n", ",-3,-3,-3\n", "at most 3,000 lines"),
        ("Deal,A,B,C\n1,", "1,", "30 filled cells"),
        ("Deal,A,B,C\n1,", "x", "a cell too long"),
        ("Deal,A,B,C\n", ",", "shows neither"),
        ("jantrick 1\nnames: ", "a, ", "3 or 4 names"),
        ("jantrick 1\nnames: a, b, ", "c ", "too long for a name"),
        ("names: a b c\ndeal 1\nhand ", "x ", "is not a player"),
        ("names: a b c\ndeal 1\nhand x", " ", "is not a player"),
        ("names: a b c\ndeal 1\n", "1", "doesn't start any line"),
        ("names: a b c\ndeal 1\n", "(", "doesn't start any line"),
    ],
)
def test_a_flood_gets_one_short_error(start, repeated, cause):
    with pytest.raises(jt.FormatError, match=cause) as caught:
        judge_record(start + repeated * (990_000 // len(repeated)) + "z")
    assert len(str(caught.value)) < 250


def test_a_sheet_has_at_most_100_deals_and_1_mb():
    text = "A,B,C\n" + "-3,-3,-3\n" * 100
    assert judge_record(text).totals == (-300, -300, -300)
    with pytest.raises(jt.FormatError, match=r"^row 102, .* up to 100"):
        judge_record(text + "-3,-3,-3")
    with pytest.raises(jt.FormatError, match="at most 1 MB"):
        judge_record(text + "\n" * 1_000_000)
