"""`verify.judge_record`: every conflict with its culprit, and the scores as played."""

import pickle
import random
from itertools import combinations, product

import pytest

import jantrick as jt
from jantrick import _reference as reference
from jantrick import verify
from jantrick.verify import judge_record
from tests.helpers import card
from tests.records.records import edited, sample, without
from tests.records.tables import match, notes, scores_of
from tests.records.test_fits import PLAY_READINGS, copy_of, loosely_played, table

START = "names: Ann, Bo, Cy\ndeal 1\nleader: Ann\n"
REVOKES = START + "1. S5 S8 R1\n2. P1 S1 P4\n3. S2 S4 S7\n4. P7 P8 P10\n"
MILD = verify.Reading(jt.Rules(), score=lambda taken: sum(-3 if c.is_bomb else 1 for c in taken))


def test_each_revoke_is_blamed_on_its_card_and_names_the_proof():
    report = judge_record("order: played\n" + REVOKES)
    assert [(c.deal, c.trick, c.seat, c.card, c.line, c.column) for c in report.conflicts] == [
        (1, 1, 2, card("R1"), 5, 10),
        (1, 2, 0, card("S1"), 6, 7),
    ]
    assert {each.clause for each in report.conflicts} == {jt.Clause.PLAY_FOLLOW_SUIT}
    assert report.conflicts[0].message() == (
        "line 5, column 10: deal 1, trick 1: Cy can't play 'R1' [play.follow-suit]: "
        "Cy still held S7, and played it in trick 3"
    )
    assert "第3トリックで出したチョキ7" in report.conflicts[0].message("ja")
    assert (report.scores, report.winners, report.fitting) == (((3, 3, 6),), (), ())
    assert all(each.message("ja") in report.message("ja") for each in report.conflicts)


def forbidden_by_the_model(plays, rules):
    """The seat, card and clause of each illegal play of a whole deal."""
    players, model = rules.players, reference.Rules.like(rules)
    played = [str(each) for _, each in plays]
    tricks = [played[at : at + players] for at in range(0, 36, players)]
    for at, (seat, each) in enumerate(plays):
        hand = [str(later) for who, later in plays[at:] if who == seat]
        trick = tricks[at // players][: at % players]
        broken = reference.is_broken(tricks[: at // players], trick, model)
        if clause := reference.card_refusal(played[at], hand, trick, broken, model):
            yield seat, each, clause


def sloppy_deal(players, rng):
    """Each seat and card of a deal in which any card may be played."""
    deck, seat, plays = rng.sample(sorted(jt.DECK), 36), 0, []
    for at in range(0, 36, players):
        trick = deck[at : at + players]
        plays += [((seat + place) % players, each) for place, each in enumerate(trick)]
        seat = (seat + jt.judge_trick(trick).index) % players
    return plays


@pytest.mark.parametrize("players", [3, 4])
def test_a_whole_deal_has_the_models_conflicts_whichever_hands_are_written(players):
    rng = random.Random(players)
    for rules in PLAY_READINGS[players]:
        plays = sloppy_deal(players, rng)
        seats = rng.sample(range(players), rng.randint(0, players))
        hands = [f"hand {s}: {' '.join(str(c) for who, c in plays if who == s)}\n" for s in seats]
        text = edited(table(players, [c for _, c in plays]), "leader", "".join(hands) + "leader")
        found = judge_record(text, rules).conflicts
        expected = list(forbidden_by_the_model(plays, rules))
        assert [(c.seat, c.card, c.clause) for c in found] == expected != []
        assert all(("played later" in c.message()) == (c.seat not in seats) for c in found)
    own = judge_record(text, copy_of(rules)).conflicts
    assert [(c.card, c.clause) for c in own] == [(c.card, None) for c in found]


def test_mid_deal_the_first_conflict_is_that_of_fits_and_only_slips_are_accused():
    rng, accused = random.Random(0), 0
    for _ in range(20):
        plays = loosely_played(3, 36, rng)
        rules, count = rng.choice(PLAY_READINGS[3]), rng.randint(10, 35)
        text = edited(table(3, [c for _, c in plays[:count]]), "deal", "order: played\ndeal")
        found, first = judge_record(text, rules).conflicts, verify.fits(text, [rules])[rules]
        assert [c.message() for c in found[:1]] == ([str(first)] if first else [])
        proved = {c.card for c in found if "played later" in c.message()}
        assert proved <= {each for _, each, _ in forbidden_by_the_model(plays, rules)}
        accused += len(proved)
    assert accused > 5


def test_a_card_that_counting_forbids_is_not_held_against_later_ones():
    report = judge_record(START + "1. R3 R1 S1\n")
    assert [each.card for each in report.conflicts] == [card("R3")]


def test_any_subset_of_the_hands_gives_the_same_report():
    text = jt.write_record(match(deals=1))
    for count in range(4):
        for seats in combinations("012", count):
            report = judge_record(without(f"score|hand [x{''.join(seats)}]", text))
            assert (report.scores, report.conflicts) == (scores_of(match(deals=1)), ())


def test_one_hand_proves_a_revoke_at_once():
    hand = "hand Bo: R1 R2 R3 R4 R5 R6 S1 S2 S3 P1 P2 P3\nleader"
    assert judge_record(START + "1. S5 R1").conflicts == ()
    [conflict] = judge_record(edited(START, "leader", hand) + "1. S5 R1").conflicts
    assert (conflict.seat, conflict.clause) == (1, jt.Clause.PLAY_FOLLOW_SUIT)


@pytest.mark.clause("lead.first")
def test_a_wrong_first_leader_is_seen_across_deals_with_only_a_score():
    deals = "score: -3 -3 -3\ndeal 2\nscore: -3 -3 -3\ndeal 3\nleader: Bo\n"
    assert judge_record(START + deals, jt.Rules(first_leader="last-trick")).conflicts == ()
    [conflict] = judge_record(START + deals, jt.Rules(first_leader="rotate")).conflicts
    assert (conflict.deal, conflict.trick, conflict.seat, conflict.card) == (3, None, 1, None)
    assert conflict.message().endswith(
        "'Bo' can't lead first [lead.first]. Cy must lead first in this deal."
    )


def test_scores_alone_are_taken_exactly_if_the_deck_can_give_them():
    possible = {
        tuple(3 * t - 5 * b for t, b in zip(tricks, bombs, strict=True))
        for tricks in product(range(13), repeat=3)
        if sum(tricks) == 12
        for bombs in product(range(10), repeat=3)
        if sum(bombs) == 9 and all(b <= 3 * t for t, b in zip(tricks, bombs, strict=True))
    }
    rng = random.Random(0)
    for first, second in rng.sample(list(product(range(-38, 30), repeat=2)), 60):
        scores = first, second, -9 - first - second
        text = f"players: 3\ndeal 1\nscore: {' '.join(map(str, scores))}"
        if scores in possible:
            assert judge_record(text).scores == (scores,)
        else:
            with pytest.raises(jt.FormatError, match="no way of sharing out"):
                judge_record(text)


@pytest.mark.parametrize("seed", range(10))
def test_whole_deals_written_by_seat_are_no_broken_rule(seed):
    state = match(3 + seed % 2, seed, deals=2)
    scored, bare = notes(state, seats=True, scores=True), notes(state, seats=True)
    tries = [(judge_record, bare), *product([judge_record, jt.read_record, verify.fits], [scored])]
    for read, text in tries:
        with pytest.raises(jt.FormatError, match=r"^line \d+, column \d+: the record is legal if"):
            read(text)
    assert judge_record("order: played\n" + bare).conflicts
    assert judge_record("order: seats\n" + bare).scores == scores_of(state)


def test_a_few_tricks_that_are_legal_by_seat_say_so_first():
    report = judge_record("\n".join(notes(match(), seats=True).splitlines()[:13]))
    assert report.conflicts
    assert report.message().startswith("This is legal if the tricks are written by seat")
    assert "Not legal" not in report.message()


def test_seat_order_is_suggested_if_it_leaves_fewer_conflicts():
    text = notes(match(deals=2), seats=True)
    rules = next(each for each, bad in verify.fits("order: seats\n" + text).items() if bad)
    count = len(judge_record("order: seats\n" + text, rules).conflicts)
    assert f"'order: seats': that leaves {count} conflict" in judge_record(text, rules).message()


def test_the_fitting_readings_are_those_of_fits():
    text = sample("table-without-hands")
    report = judge_record(without("score", text))
    found = verify.fits(text, report.rules.readings())
    assert report.fitting == tuple(rules for rules, error in found.items() if not error)
    assert (report.rules, len(report.fitting)) == (jt.Rules(3, passing=False), 12)


def test_a_house_rule_scores_the_record():
    state = match()
    mild = tuple(
        tuple(score + bombs for score, bombs in zip(each.scores, each.bombs, strict=True))
        for each in state.results
    )
    report = judge_record(notes(state), MILD)
    assert (report.scores, report.rules.players) == (mild, 3)
    assert report.message().startswith("Legal under score=<lambda>")
    with pytest.raises(jt.FormatError, match="is the usual score, but under these rules"):
        judge_record(notes(state, scores=True), MILD)
    text = f"{notes(state)}score: {' '.join(map(str, mild[-1]))}\n"
    three = verify.Reading(jt.Rules(3), score=MILD.score)
    found = verify.fits(text, [three, jt.Rules(3)])
    assert (found[three], "the tricks score" in str(found[jt.Rules(3)])) == (None, True)
    with pytest.raises(jt.FormatError, match="'oops'"):
        verify.fits(text + "oops", [three])
    assert judge_record("A,B,C\n1,2,-3", MILD).totals == (1, 2, -3)


def test_a_report_is_a_value():
    report = judge_record(REVOKES, MILD)
    again = pickle.loads(pickle.dumps(report))
    assert (again, hash(again), again.message()) == (report, hash(report), report.message())
    assert report != judge_record(edited(REVOKES, "Ann,", "ann,"), MILD)
    assert repr(report) == "<Report: totals (3, 3, 6), 2 conflicts>"
    for kind in verify.Report, verify.Conflict:
        with pytest.raises(TypeError, match="only judge_record"):
            kind()
    with pytest.raises(jt.InvalidValue, match="lang must be"):
        report.message("fr")
    with pytest.raises(TypeError, match="reading must be"):
        judge_record(REVOKES, "void")


def test_names_are_shown_as_text_in_columns():
    report = judge_record('Deal,"{x}\x1b[2J",赤,"a\nb"\n1,-12,-1,4')
    assert report.message().splitlines()[2:5] == [
        "The players are {x}\\u001b[2J, 赤 and a b.",
        "        {x}\\u001b[2J  赤  a b",
        "Deal 1           -12  -1    4",
    ]
