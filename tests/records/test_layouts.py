"""Every row and column of a sheet is accounted for, and the game decides how it is laid out."""

import re
from itertools import accumulate

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick.verify import judge_record
from tests.records.tables import NAMES, match, notes, saved, score_rows, scores_of, trick_rows

HEADS, ROWS = "Deal,Ann,Bo,Cy\n", "1,-8,-8,7\n2,2,-3,-8\n3,-2,-1,-6\n"
TABLE, TOTAL = HEADS + ROWS, "Total,-8,-12,-7\n"
BARE = "Ann,Bo,Cy\n-8,-8,7\n2,-3,-8\n-2,-1,-6\n"
RUNNING = HEADS + "1,-8,-8,7\n2,-6,-11,-1\n3,-8,-12,-7\n"
SIDEWAYS = "Player,Deal 1,Deal 2,Deal 3\nAnn,-8,2,-2\nBo,-8,-3,-1\nCy,7,-8,-6\n"
TRICKS = "Trick,Leader,Ann,Bo,Cy\n1,Ann,S5,S8,S10\n2,,P2,R6,P7\n3,,R2,R4,R7\n"


def beside(text, *cells):
    return "".join(f"{row},{cell}\n" for row, cell in zip(text.splitlines(), cells, strict=True))


# Each with what the report says of it, after the players.
READ = {
    "plain": (TABLE + TOTAL, ""),
    "running totals": (RUNNING, " The scores are running totals."),
    "a row for each player": (SIDEWAYS, " Each has a row."),
    "both": (
        ",1,2,3\nAnn,-8,-6,-8\nBo,-8,-11,-12\nCy,7,-1,-7",
        " Each has a row. The scores are running totals.",
    ),
    "sideways with sums": (
        beside(SIDEWAYS + "Sum,-9,-9,-9", "Total", -8, -12, -7, -27),
        " Each has a row. Passed over the column 'Sum'.",
    ),
    "a check": (beside(TABLE, "Check", -9, -9, -9), " Passed over the column 'Check'."),
    "minutes": (beside(TABLE, "Min", 12, 9, 15), " Passed over the column 'Min'."),
    "zeros, settled": (
        "names: Ann, Bo, Cy\n" + beside(TABLE, "Penalty", 0, 0, 0),
        " Passed over the column 'Penalty'.",
    ),
    "two rows of heads": (
        ",Ann,,Bo,,Cy,\nDeal,Score,Total,Score,Total,Score,Total\n"
        "1,-8,-8,-8,-8,7,7\n2,2,-6,-3,-11,-8,-1\n3,-2,-8,-1,-12,-6,-7",
        " Passed over the column 'Total'.",
    ),
    "names in another order": ("names: Ann, Bo, Cy\nCy,Ann,Bo\n7,-8,-8\n-8,2,-3\n-6,-2,-1", ""),
    "a total after each deal": (
        HEADS + "1,-8,-8,7\nTotal,-8,-8,7\n2,2,-3,-8\nTotal,-6,-11,-1\n3,-2,-1,-6\n" + TOTAL,
        "",
    ),
    "Markdown": (
        "## Friday\n\n| Deal | Ann | Bo | Cy |\n|:--|--:|--:|--:|\n"
        + re.sub(r"(?m)^|,|$(?=\n)", " | ", ROWS + "**Total**,-8,-12,**-7**\n"),
        "",
    ),
    "details above": ("Event,Club night,Table,3,Round,2\n\nDate,2026,5,1\n" + TABLE, ""),
    "scores beside their totals": (
        beside(TABLE, *[row.partition(",")[2] for row in RUNNING.splitlines()]),
        " Passed over the columns 'Ann', 'Bo' and 'Cy'.",
    ),
    "rounds that look like cards": (SIDEWAYS.replace("Deal ", "R"), " Each has a row."),
    "a title": (
        "Total mayhem\nTable 2, round 3, 7 pm\nName: Friday league\nMatch 2\n第1ゲーム\n" + TABLE,
        "",
    ),
    "remarks below": (TABLE + TOTAL + "Rank,2,3,1\nWinner:,Cy,-7,\nNext time,14 May", ""),
    "averages and places": (TABLE + TOTAL + "Average,-2.7,-4,-2.3\nPosition,2nd,3rd,1st", ""),
    "comments": ("# last week,-3,-3,-3\n" + TABLE + "# misdeal,-3,-3,-3", ""),
    "a comment among the notes": (
        "Notes,Ann,Bo,Cy\n,-8,-8,7\n,2,-3,-8\n# bombs worth -3 next week,-2,-1,-6",
        " Passed over the column 'Notes'.",
    ),
    "points": (TABLE.replace("-8", "-8 pts"), ""),
    "a note on bombs": (
        beside(TABLE, "Notes", "bombs: R3 R6", "Bo took a bomb for -4", "Names were mixed up"),
        " Passed over the column 'Notes'.",
    ),
}


@pytest.mark.parametrize("name", READ)
def test_the_one_layout_that_fits_is_read_and_told(name):
    text, told = READ[name]
    report = judge_record(text)
    assert report.scores == ((-8, -8, 7), (2, -3, -8), (-2, -1, -6))
    assert report.message().splitlines()[2] == f"The players are Ann, Bo and Cy.{told}"


REFUSED = {
    "two matches": (f"May\n{TABLE}\nJune\n{TABLE}", "row 9, .* second match"),
    "two unnumbered matches": (f"{BARE}\n{BARE}", "row 6, .* second match"),
    "two matches under one head": (f"{BARE}\n-3,-3,-3\n", "row 6, .* second match"),
    "a match after the totals": (TABLE + TOTAL + ",-3,-3,-3", "row 6, .* second match"),
    "a column of matches": (beside(BARE, "Match", 1, 1, 2), "row 4, column 'Match': .* second"),
    "two matches sideways": (f"{SIDEWAYS}\n{SIDEWAYS}", "row 6, .* second match"),
    "two tables": (f"{TABLE}\n{TRICKS}", "row 6, .* second table"),
    "two tables, tricks first": (f"{TRICKS}\n{TABLE}", "row 6, .* second table"),
    "other players": (f"{TABLE}\nDeal,Di,Ed,Flo\n4,-3,-3,-3", "row 6, .* second table"),
    "two tables side by side": (beside(TABLE, *TABLE.splitlines()), "row 1, .* one table to a"),
    "zeros": (
        HEADS[:-1] + ",Fine\n1,-1,-2,-6,0\n2,-3,-3,-3,0",
        "row 1, column 'Fine': .* also fits .* 'names: ",
    ),
    "a player called Memo": (
        beside(TRICKS, "Memo", "S1", "P1", "R1"),
        "row 1, column 'Memo': .* also fits",
    ),
    "four stated": ("players: 4\n" + TABLE, "line 1, .* 4 players are stated"),
    "other names stated": (TABLE + "names: Di, Ed, Flo", "line 5, .* 3 players are stated"),
    "an unknown rule": (TABLE + "shoot_the_moon,: 26", "line 5, .* looks like a rule"),
    "a rule in words": ("Bombs are worth three\n" + TABLE, "line 1, .* looks like a rule"),
    "a rule's value": ("We play last resort\n" + TRICKS, "line 1, .* looks like a rule"),
    "a deal left out": (",Ann,Bo,Cy\n1,-3,-3,-3\n3,-3,-3,-3", "row 3, .* next deal is number 2"),
    "a rule in a note": (
        beside(TABLE, "Notes", "", "House rule: no void bomb", ""),
        "row 3, column 'Notes': .* looks like a rule",
    ),
    "a rule after a number": ("Match #2, tie: last\ndeal 1", "line 1, .*: last' looks like a"),
    "a tie in words": ("Last card wins a tie\n" + TRICKS, "line 1, .* looks like a rule"),
    "a tie in Japanese": ("同点は後出しの勝ち\n" + TRICKS, "line 1, .* looks like a rule"),
    "no break in words": ("Played without the break\n" + TRICKS, "line 1, .* looks like a rule"),
    "a rule among the heads": (
        beside(TRICKS, "Ties go to the last card", "", "", ""),
        "row 1, .* looks like a rule",
    ),
    "a rule beside the table": (beside(TRICKS, "", "", "tie: latest", ""), "row 3, .* like a rule"),
    "points in a note": (beside(TRICKS, "Notes", "bombs = -3", "", ""), "row 2, .* like a rule"),
    "a fourth player's cards": (
        "names: Ann, Bo, Cy\n" + beside(TRICKS, "Di", "S1", "P1", "R1"),
        "line 1, .* 3 players are stated .* and 'Di'",
    ),
    "starred winners": (TRICKS.replace("0\n", "0*\n").replace("7", "7*"), "row 2, .* not a card"),
    "totals in brackets": (TABLE + "4,-3 (-11),-3 (-15),-3 (-10)", "row 5, column 'Ann': expected"),
    "another label": (TABLE + "Wins,1,1,1", "row 5, .* 'Wins' is no deal's number"),
    "a deal to come": (TABLE + "4,0,0,0", "row 5, .* nobody scores"),
    "a total to come": (RUNNING + "4,-8,-12,-7", "row 5, .* nobody scores"),
    "scores in the title": ("Last week: -3 -3 -3\n" + TABLE, "line 1, .* has cards or scores"),
    "one slip": (TABLE.replace("-3", "-4"), "row 3, .* slip in adding"),
    "one slip beside a check": (
        beside(TABLE.replace("-3", "-4"), "Check", -9, -10, -9),
        "row 3, .* slip in adding",
    ),
    "one slip in running totals": (RUNNING.replace("-11", "-12"), "row 3, .* slip in adding"),
    "one slip sideways": (SIDEWAYS.replace("-3", "-4"), "row 2, column 'Deal 2': .* slip in"),
    "another scoring": (HEADS + "1,-4,1,3\n2,0,3,-3", "row 2, .* 0 and 0, but .* house rule"),
    "two players": ("Deal,Ann,Bo\n1,-4,-5\n2,-8,-1", "row 1, .* no three or four"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_does_not_fit_is_refused_for_its_true_cause(name):
    text, told = REFUSED[name]
    with pytest.raises(jt.FormatError, match=f"^{told}") as caught:
        judge_record(text)
    assert ("slip in adding" in str(caught.value)) == ("slip" in name)
    assert re.search("[ぁ-ん]", caught.value.message("ja"))


@pytest.mark.parametrize(
    "text",
    [
        "void_bomb: last-resort\n" + TRICKS,
        "Friday,,void bomb,last resort\n" + TRICKS,
        TRICKS + "\nvoid_bomb = last-resort",
        beside(TRICKS, "Notes", "", "void_bomb: last-resort", ""),
        beside(TRICKS, ",void_bomb,last-resort", "", "", ""),
    ],
)
def test_a_rule_counts_wherever_it_stands(text):
    [conflict] = judge_record(text).conflicts
    assert (conflict.seat, conflict.clause) == (1, jt.Clause.PLAY_VOID_BOMB)


def test_a_title_may_start_almost_as_a_deals_line_does():
    assert judge_record("Scorer: Di\nDealer: Ann\n" + notes(match())).scores == scores_of(match())


def running(rows):
    heads, *deals = rows[:-1]
    totals = zip(
        *[accumulate(map(int, each)) for each in list(zip(*deals, strict=True))[1:]], strict=True
    )
    return [heads, *[[str(number), *map(str, row)] for number, row in enumerate(totals, 1)]]


def sideways(rows):
    return [list(column) for column in zip(*rows, strict=True)]


FORMS = [
    score_rows,
    trick_rows,
    lambda state: [row[1:] for row in score_rows(state)[:-1]],
    lambda state: running(score_rows(state)),
    lambda state: sideways(score_rows(state)),
    lambda state: sideways(running(score_rows(state))),
    lambda state: [[line] for line in notes(state, scores=True).splitlines()],
]
MATCHES = [match(3 + seed % 2, seed, deals=1 + seed % 3) for seed in range(6)]
WORDS = ["Total", "Notes", "Check", "Deal", "Winner", "Score", "Rank", "Name", "#", "Ann", "Zed"]
WORDS += ["Friday", "2026-05-01", "✓", "-", "1.5", "S5", "R3"]
NUMBERS = st.integers(-12, 12).map(str) | st.sampled_from(["0", "-9"])
CELLS = [st.sampled_from(["", *WORDS]), NUMBERS, st.sampled_from(["", *WORDS]) | NUMBERS]
CELLS.insert(0, st.just("0"))  # which changes no sum


@pytest.mark.parametrize("form", FORMS, ids=range(len(FORMS)))
def test_each_form_is_read(form):
    for state in MATCHES[1::3]:
        assert judge_record(saved(form(state), delimiter="\t")).scores == scores_of(state)


def one_added(data):
    state = data.draw(st.sampled_from(MATCHES))
    rows = data.draw(st.sampled_from(FORMS))(state)
    is_column = len(rows[0]) > 1 and data.draw(st.booleans())
    lines = sideways(rows) if is_column else rows
    size = max(len(lines[0]), 4 * (not is_column)) - 1
    cells = data.draw(st.sampled_from(CELLS))
    others = st.lists(cells, min_size=size, max_size=size) | cells.map(lambda cell: [cell] * size)
    label = data.draw(st.just("Zed") | CELLS[-1])
    added = [label, *data.draw(others)][: len(lines[0]) if is_column else None]
    lines.insert(data.draw(st.integers(0, len(lines))), added)
    try:
        report = judge_record(saved(sideways(lines) if is_column else lines, delimiter="\t"))
    except jt.FormatError:
        return
    assert report.names == NAMES[: state.rules.players]
    if report.scores != scores_of(state):  # then what was added is itself a deal that adds up
        numbers = [int(cell.rstrip("-") or 0) for cell in added if re.fullmatch(r"-|-?\d+", cell)]
        runs = [numbers[at : at + len(report.names)] for at in (0, 1)]
        assert any(len(run) == len(report.names) and sum(run) in range(-36, 0, 9) for run in runs)
        assert len(report.scores) == len(state.results) + 1


@settings(max_examples=150)
@given(st.data())
def test_with_any_row_or_column_added_it_is_that_match_or_is_refused(data):
    one_added(data)


@pytest.mark.slow
@settings(max_examples=2000)
@given(st.data())
def test_with_many_more_rows_and_columns_added(data):
    one_added(data)
