"""Spreadsheets as they are saved read like clean ones, or get a message that names the cause."""

import csv
import re

import pytest

import jantrick as jt
from jantrick.verify import judge_record
from tests.records.tables import NAMES, match, saved, score_rows, scores_of, trick_rows

STATE = match()
TRICKS, SCORES = trick_rows(STATE), score_rows(STATE)
STOPPED = [TRICKS[0], ["1", "1", "Ann", "S5", "S8", "S10"], ["1", "2", "Chloé", "R1", "", "R2"]]
HEADS = {"Deal": "ゲーム", "Trick": "トリック", "Leader": "親", "Winner": "勝者", "Total": "合計"}


def changed(rows, row, column, text):
    """With one cell changed, counting from 1 as a spreadsheet does."""
    rows = [list(each) for each in rows]
    rows[row - 1][column - 1] = text
    return rows


def dropped(rows, *heads):
    return [[c for head, c in zip(rows[0], row, strict=True) if head not in heads] for row in rows]


def added(rows, head, *cells, at=99):
    column = [head, *cells, *[""] * len(rows)]
    return [[*row[:at], cell, *row[at:]] for row, cell in zip(rows, column, strict=False)]


def blank_repeats(rows):
    return [
        [
            "" if cell == over and head in ("Deal", "Leader", "Winner") else cell
            for head, over, cell in zip(rows[0], above, row, strict=True)
        ]
        for above, row in zip([[""] * len(rows[0]), *rows], rows, strict=False)
    ]


def each_cell(change):
    return lambda rows: saved([[change(cell) for cell in row] for row in rows])


SAVED = {
    **{repr(sep): lambda rows, sep=sep: saved(rows, delimiter=sep) for sep in ",;\t|"},
    "all quoted": lambda rows: saved(rows, quoting=csv.QUOTE_ALL),
    "old Mac lines": lambda rows: saved(rows, lineterminator="\r"),
    "a separator line": lambda rows: "sep=;\n" + saved(rows, delimiter=";"),
    "a title": lambda rows: saved([["Friday, at the club"], ["Date", "2026-12-25"], [], *rows]),
    "a deal as its title": lambda rows: saved([["Game 7"], *rows]),
    "empty rows": lambda rows: saved([each for row in rows for each in (row, ["", " "], [])]),
    "empty columns": lambda rows: saved(added(added(added(rows, ""), "", at=2), "", at=0)),
    "an absent player": lambda rows: saved(added(rows, "Dev")),
    "notes": lambda rows: saved(added(rows, "What happened", 'a "bomb",\nagain', "R3 hurt", at=2)),
    "notes that are cards": lambda rows: saved(added(rows, "Notes", "R3", "4", "5", "6")),
    "the deals last": lambda rows: saved([[*row[1:], row[0]] for row in rows]),
    "a footer": lambda rows: saved([*rows, ["kept by Ann"]]),
    "heads again": lambda rows: saved([*rows[:3], rows[0], *rows[3:]]),
    "blank repeats": lambda rows: saved(blank_repeats(rows)),
    "no deal column": lambda rows: saved(dropped(rows, "Deal")),
    "no trick or winner": lambda rows: saved(dropped(rows, "Trick", "Winner")),
    "deals in words": lambda rows: re.sub(r"(?m)^(\d)", r"Deal \1", saved(rows)),
    "padded": each_cell(" {} ".format),
    "Japanese heads": each_cell(lambda cell: HEADS.get(cell, cell)),
    "other heads": each_cell(lambda cell: {"Deal": "GAME NO.", "Trick": "#"}.get(cell, cell)),
    "decimals": each_cell(lambda cell: re.sub(r"^(-?\d+)$", r"\1,00", cell)),
    "accounts": each_cell(lambda cell: re.sub(r"^-(\d+)$", r"(\1)", cell)),
    "Japanese cards": each_cell(lambda cell: re.sub(r"^S(?=\d)", "チョキの", cell)),
    **{
        encoding: lambda rows, encoding=encoding: saved(rows, delimiter="\t").encode(encoding)
        for encoding in ("utf-8-sig", "cp1252")
    },
    **{
        encoding: lambda rows, encoding=encoding: saved([["Jantrick"], *rows]).encode(encoding)
        for encoding in ("utf-16", "utf-16-be")
    },
}


@pytest.mark.parametrize("rows", [TRICKS, SCORES], ids=["tricks", "scores"])
@pytest.mark.parametrize("name", SAVED)
def test_as_saved(name, rows):
    report = judge_record(SAVED[name](rows))
    assert (report.names, report.scores) == (NAMES[:3], scores_of(STATE))
    assert (report.winners, report.conflicts) == (STATE.winners, ())


@pytest.mark.parametrize("seed", range(6))
def test_rows_of_tricks_are_the_match(seed):
    state = match(3 + seed % 2, seed, deals=6)
    rows = trick_rows(state)
    for each in rows, blank_repeats(rows):
        assert jt.read_record(saved(each), seed=seed) == state
    assert judge_record(saved(score_rows(state))).totals == state.totals


@pytest.mark.parametrize("head", ["", "#", "Round", "Runde"])
def test_the_deals_of_a_score_sheet_may_have_another_head(head):
    assert judge_record(saved(changed(SCORES, 1, 1, head))).scores == scores_of(STATE)


@pytest.mark.parametrize("names", [("1", "2", "3"), ("P1", "P2", "P3")])
def test_names_may_look_like_values(names):
    rename = dict(zip(NAMES, names, strict=False))
    for rows in TRICKS, SCORES:
        report = judge_record(each_cell(lambda cell: rename.get(cell, cell))(rows))
        assert (report.names, report.scores) == (names, scores_of(STATE))


def test_a_sheet_may_stop_mid_trick_above_rows_that_wait():
    assert judge_record(saved([*STOPPED, ["1", "3"], ["1", "4"]])).scores == ((0, 0, 3),)


def test_rows_of_scores_and_totals_among_the_tricks_are_checked():
    rows = [*TRICKS[:13], ["Score", "", "", *SCORES[1][1:]], *TRICKS[13:]]
    rows.append(["Total", "", "", *SCORES[-1][1:]])
    assert judge_record(saved(rows)).totals == STATE.totals
    for row in 14, 39:
        with pytest.raises(jt.FormatError, match=f"^row {row}, column 'Bo Li': .* slip in adding"):
            judge_record(saved(changed(rows, row, 5, "99")))


def test_a_rule_may_stand_above_the_heads():
    report = judge_record(saved([["void_bomb", "forced"], ["deals: 5"], *SCORES]))
    assert (report.rules.void_bomb, report.rules.deals, report.winners) == ("forced", 5, ())


def test_a_conflict_has_its_row_and_its_head():
    text = "Leader,Ann,Bo,Cy\nAnn,S5,S8,R1\n\n,P2,P4,P1\n,S4,S1,S2\n"
    [conflict] = judge_record(text).conflicts
    assert (conflict.line, conflict.column, conflict.seat) == (2, 4, 2)
    assert conflict.message().startswith("row 2, column 'Cy': deal 1, trick 1: Cy can't play 'R1'")
    assert conflict.message("ja").startswith("2行目の'Cy'列: 第1ゲーム第1トリック: Cyは")


def other_than(name):
    return next(each for each in NAMES if each != name)


ONLY_FIRST_LEADER = [TRICKS[0], TRICKS[1], *[[*row[:2], "", *row[3:]] for row in TRICKS[2:]]]
FAULTS = [
    (changed(TRICKS, 3, 5, "S13"), "3, column 'Bo Li': 'S13' is not a card"),
    (changed(TRICKS, 3, 5, ""), "3, column 'Bo Li': deal 1, trick 2: Bo Li's card is missing"),
    (changed(TRICKS, 3, 4, TRICKS[1][3]), "3, column 'Ann': deal 1: '.*' is already in row 2"),
    (changed(TRICKS, 3, 3, "Al"), "3, column 'Leader': 'Al' is not a player"),
    (changed(TRICKS, 2, 3, "1"), "2, column 'Leader': '1' is not a player"),
    (
        changed(TRICKS, 3, 3, other_than(TRICKS[2][2])),
        "3, column 'Leader': .* won the trick before",
    ),
    (changed(TRICKS, 3, 7, other_than(TRICKS[2][6])), "3, column 'Winner': .* wins this trick"),
    (changed(TRICKS, 3, 2, "3"), "3, column 'Trick': the next trick is number 2, not '3'"),
    (changed(TRICKS, 14, 1, "3"), "14, column 'Deal': the next deal is number 2, not '3'"),
    (TRICKS[:12] + TRICKS[13:], "13, column 'Deal': deal 1: '2' comes too soon: 11 of"),
    (changed(TRICKS, 14, 3, ""), "14, column 'Leader': this row starts a deal"),
    (ONLY_FIRST_LEADER, "14, column 'Leader': this row starts a deal"),
    (changed(changed(STOPPED, 3, 4, ""), 3, 5, "R1"), "3, column 'Ann': .* card is missing"),
    (dropped(TRICKS, "Leader"), "1, column 'Ann': .* a column headed 'Leader'"),
    (changed(TRICKS, 1, 5, "ann"), "1, column 'ann': 'ann' is the name of two players"),
    (changed(TRICKS, 1, 5, ""), "1, column 5: this column has cards or scores, but no name"),
    (added(TRICKS, "親"), "1, column '親': '親' says what an earlier column's head does"),
    (added(TRICKS, "Best", "R3"), "1, column 'Deal': .* and 'Best', and no three or four"),
    (added(TRICKS[:2], "Dev", "X4"), "2, column 'Dev': 'X4' is not a card"),
    (dropped(TRICKS, "Ann"), "1, column 'Deal': .* 'Bo Li' and 'Chloé', and no three or four"),
    (changed(SCORES, 3, 3, ""), "3, column 'Bo Li': this score is blank"),
    (changed(SCORES, 3, 3, "1.5"), "3, column 'Bo Li': expected a whole number"),
    (changed(SCORES, 3, 3, "99"), "3, column 'Ann': deal 2: .* slip in adding"),
    (changed(SCORES, 5, 4, "99"), "5, column 'Chloé': the deals add up to"),
    ([*SCORES, SCORES[1]], "6, column 'Deal': '1' starts a second match"),
    (
        [["A", "B", "C", "Winner"], [-12, -1, 4, "B"]],
        "2, column 'Winner': deal 1: C has this deal's",
    ),
]


@pytest.mark.parametrize(("rows", "message"), FAULTS, ids=range(len(FAULTS)))
def test_a_fault_has_its_row_its_head_and_its_cause(rows, message):
    with pytest.raises(jt.FormatError, match=f"^row {message}") as caught:
        judge_record(saved(rows))
    assert caught.value.line == int(message.partition(",")[0])
    assert re.match(r"\d+行目の.*[ぁ-ん]", caught.value.message("ja"))


def test_an_open_quote_swallows_no_rows():
    text = saved(added(SCORES, "Notes", "OPEN")).replace("OPEN", '"oops')
    with pytest.raises(jt.FormatError, match=r"^row 2, .* a quote that isn't closed"):
        judge_record(text)
