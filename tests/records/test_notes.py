"""Notes as tables write them: names, Japanese keys, seat order, and no `jantrick 1`."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick.verify import judge_record
from tests.helpers import position, walk
from tests.records.records import SAMPLES, edited, without
from tests.records.tables import NAMES, match, notes, scores_of

STATE, ONE_DEAL = match(), match(deals=1)
NOTES = notes(STATE, scores=True)
KEYS = {"names": "参加者", "leader": "親", "trick": "トリック", "score": "得点", "deal": "ゲーム"}


def japanese(text):
    text = re.sub("(?m)^[a-z]+", lambda key: KEYS[key[0]], text)
    return text.replace(": ", "：").replace(", ", "、")


def numbered(form):
    def written(text):
        numbers = (count % 12 + 1 for count in range(36))
        return re.sub("(?m)^trick: ", lambda _: form(next(numbers)), text)

    return written


TYPED = {
    "with the header": lambda text: "jantrick 1\n" + text,
    "players too": lambda text: "players: 3\n" + text,
    "a title": lambda text: "Score sheet\nJantrick 2026\n1.5.2026\nNames and scores\n" + text,
    "any case": lambda text: text.replace("leader: Ann", "leader: ANN").replace("r: Bo", "r: bo"),
    "seat numbers": lambda text: text.replace("r: Ann", "r: 0").replace("r: Bo Li", "r: 1"),
    "another width": lambda text: text.replace("leader: Ann", "leader: Ａｎｎ"),
    "no colons": lambda text: text.replace(":", ""),
    "tabs": lambda text: re.sub(r", |: |(?<=\d) ", "\t", text),
    "commas": lambda text: re.sub(r": |(?<=\d) |(?<=deal) ", ",", text).replace("\n", ",,\n"),
    "Japanese keys": japanese,
    "名前 and 人数": lambda text: "人数：３人\n" + japanese(text).replace("参加者", "名前"),
    "half-width keys": lambda text: japanese(text).replace("トリック", "ﾄﾘｯｸ"),
    "第1ゲーム": lambda text: re.sub(r"deal (\d)", r"第\1ゲーム", text),
    "【1ゲーム目】": lambda text: re.sub(r"deal (\d)", r"【\1ゲーム目】", text),
    "▲ and 点": lambda text: re.sub(r"-(\d+)", r"▲\1点", text),
    "a total": lambda text: f"{text}total: {' '.join(map(str, STATE.totals))}",
    **{
        form: numbered(form.format)
        for form in ("{}. ", "{}.", "{}) ", "({}) ", "{}: ", "{} ", "{}、", "第{}トリック：")
    },
    "①": numbered(lambda number: chr(ord("①") + number - 1)),
}


@pytest.mark.parametrize("name", TYPED)
def test_as_typed(name):
    text = TYPED[name](NOTES)
    assert text != NOTES
    assert jt.read_record(text, seed=1) == STATE


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp932"])
def test_as_saved_without_the_header(encoding):
    text = "金曜の会\n" + japanese(NOTES).replace("Chloé", "千代").replace("S", "チョキ")
    report = judge_record(text.encode(encoding))
    assert (report.names, report.scores) == (("Ann", "Bo Li", "千代"), scores_of(STATE))


@pytest.mark.parametrize("line", ["names: A, B, C", "人数：3人", "players: A, B, C"])
@pytest.mark.parametrize("setting", ["order: seats", "tie = last", "void bomb forced"])
def test_a_setting_counts_wherever_it_stands(line, setting):
    start, deal = "jantrick 1\n", "deal 1\nleader: 0\ntrick: S5 S8 S10\ntrick: R2 R4 R1\n"
    usual = judge_record(f"{start}{line}\n{setting}\n{deal}")
    for text in f"{line}\n{setting}\n{start}{deal}", f"{start}{deal}{line}\n{setting}":
        report = judge_record(text)
        assert (report.rules, report.names) == (usual.rules, usual.names)
        assert report.scores == usual.scores
    plain = judge_record(f"{start}{line}\n{deal}")
    assert (usual.rules, usual.scores) != (plain.rules, plain.scores)


@pytest.mark.parametrize("players", [3, 4])
def test_seat_order(players):
    state = match(players, seed=2)
    for line in "order: seats\n", "順番：席順\n":
        text = line + notes(state, seats=True, scores=True)
        assert jt.read_record(text, seed=2) == state


def test_a_short_trick_in_seat_order_has_the_seats_that_have_played():
    start = "names: A B C\norder: seats\nposition\nhand A: R1\nhand B: R2\nhand C: R4\nleader: C\n"
    state = jt.read_record(start + "trick: R1 R4")
    assert (state.current_trick, jt.to_act(state)) == (jt.parse_cards("R4 R1"), (1,))


def test_a_name_that_is_a_number_comes_before_that_seat():
    start = "names: 1, 2, 3\nposition\nhand 1: R1\nhand 2: R2\nhand 03: R4\nleader: 2"
    assert jt.read_record(start) == position("R1", "R2", "R4", leader=1)


def test_the_longer_name_is_meant():
    start = "names: Al, Al B, C\nposition\nhand al b R2\nhand Al R1\nhand C R4\nleader Al B"
    assert jt.read_record(start) == position("R1", "R2", "R4", leader=1)


@pytest.mark.parametrize(
    "names",
    [
        NAMES,
        ("赤", "青 太郎", "緑", "黄　花子"),
        ("3", "2", "1", "0"),
        ("R1", "deal 1", "-", "[b]"),
    ],
)
def test_names_are_written_and_read_back(names):
    states = list(walk(jt.new_match(jt.Rules(4, deals=1), seed=1)))
    for state in states[::7]:
        text = jt.write_record(state, names=names)
        assert jt.read_record(text, seed=1) == state
    assert f"\nhand {names[1]}: " in text
    assert judge_record(text).names == names


def written_and_read(names):
    text = jt.write_record(ONE_DEAL, names=names)
    assert judge_record(text.encode()).names == tuple(names)
    assert jt.read_record(text, seed=1) == ONE_DEAL
    return text


@pytest.mark.parametrize(
    "name",
    ["Smith, J", "👩‍🎨", "علی\u200cرضا", "ann", "", " A", "A:", "#1", "A\nB", "A" * 41, '",'],
)
def test_a_name_that_cannot_stand_for_a_seat_is_quoted(name):
    text = written_and_read(["Ann", "Bo", name])
    assert '\nquoted_names: "Ann", "Bo", "' in text
    assert "\nhand 2: " in text


@pytest.mark.parametrize("name", ["and Cy", "Cy; Dev", '"Cy"', "Cy and Dev", "C" * 40])
def test_a_line_of_names_that_we_could_have_written_is_literal(name):
    assert f"\nnames: Ann, Bo, {name}\n" in written_and_read(["Ann", "Bo", name])


@settings(max_examples=40)
@given(st.lists(st.text(max_size=6) | st.text('aA1 ,"#:\\&;\ud800'), min_size=3, max_size=3))
def test_any_names_are_read_back(names):
    written_and_read(names)


@pytest.mark.parametrize(
    "typed",
    ["Ann, Bo, and Cy", "Ann; Bo; Cy", "Ann, Bo & Cy", "Ann Bo and Cy", '"Ann", "Bo", "Cy"'],
)
def test_names_as_people_list_them(typed):
    assert judge_record(f"names: {typed}\ndeal 1").names == ("Ann", "Bo", "Cy")


def test_there_is_a_name_for_each_seat():
    with pytest.raises(jt.InvalidValue, match="one for each seat"):
        jt.write_record(STATE, names=NAMES)


def test_a_state_needs_a_score_or_a_stated_order_in_place_of_hands():
    with pytest.raises(jt.FormatError, match="needs all its tricks and its score line"):
        jt.read_record(notes(STATE))
    state = jt.read_record("order: played\n" + notes(STATE), seed=1)
    assert jt.apply(state, jt.Score()) == STATE
    assert jt.read_record(without("hand [02]", jt.write_record(STATE)), seed=1) == STATE


SCORES = "names: Ann, Bo, Cy\ndeal 1\nscore: -12 -1 4\n"
HAND = "names: Ann, Bo, Cy\ndeal 1\nhand Bo: R1 R2 R3 R4 R5 R6 S1 S2 S3 P1 P2 P3\nleader: Ann\n"
FAULTS = {
    "names: Ann, Bo, ANN\ndeal 1": "1, column 17: 'ANN' is the name of two players",
    "names: Ann, Bo\ndeal 1": "1, column 8: expected 3 or 4 names, with commas between them",
    "names: Ann Bo Li Cy Dev\ndeal 1": "1, column 8: expected 3 or 4 names",
    f"names: A, B, {'C' * 41}": "1, column 14: 'CCC.*' is too long for a name",
    "players: 4\n" + SCORES: "2, column 1: there are 3 names, but the rules say 'players: 4'",
    "nmes: A, B, C\ndeal 1": "1, column 1: 'nmes' .* did you mean 'names'",
    "order: mine\ndeal 1": "1, column 8: expected seats, played",
    SCORES + SCORES: "4, column 1: 'names: Ann, Bo, Cy' starts a second match",
    edited(HAND, "r: Ann", "r: Anne"): "4, column 9: 'Anne' is not a player: .* Ann, Bo and Cy",
    edited(HAND, "hand Bo", "hand Bo Li"): "3, column 6: 'Bo Li' is not a player",
    HAND + "2. R7 R1 R8": "5, column 1: the next trick is number 1, not '2'",
    HAND + "1. R1": "5, column 4: deal 1, trick 1: Ann can't play 'R1' .play.from-hand",
    HAND + "1. R7 R8": "5, column 7: deal 1, trick 1: Bo can't play 'R8' .play.from-hand",
    edited(HAND, "leader: Ann", "pass Bo: R1 R2"): "2, column 1: 'deal 1' has no hand for Ann",
    edited(SCORES, "4", "5"): "3, column 8: deal 1: the scores -12 -1 5 add up to -8, .* slip",
    edited(SCORES, "-12 -1 4", "-40 27 4"): "3, column 8: deal 1: no way of sharing out",
    edited(SCORES, " 4", ""): "3, column 8: deal 1: '-12 -1' needs 3 scores, not 2",
    SCORES + "total: -12 -1 5": "4, column 8: the deals add up to -12 -1 4, not -12 -1 5",
    SCORES + "total: -12 -1 4\ndeal 1": "5, column 6: '1' starts a second match",
    "jantrick 2\n" + SCORES: "1, column 1: this release reads format 1",
    "players: 3": "1, column 1: a record needs the line 'deal 1'",
}


@pytest.mark.parametrize("text", FAULTS, ids=range(len(FAULTS)))
def test_a_fault_has_its_place_and_its_cause(text):
    with pytest.raises(jt.FormatError, match=f"^line {FAULTS[text]}") as caught:
        judge_record(text)
    assert re.search("[ぁ-ん]", caught.value.message("ja"))


def test_a_wrong_sum_is_not_blamed_on_seat_order():
    first, *others = STATE.results[0].scores
    text = edited(NOTES, f"score: {first}", f"score: {first + 1}")
    for read in jt.read_record, judge_record:
        with pytest.raises(jt.FormatError, match="add up to -8, not -9, so there is a slip") as bad:
            read(text)
        assert "seat" not in str(bad.value)
        assert str(bad.value).endswith(" ".join(map(str, [first, *others])))


def test_scores_alone_make_no_state():
    with pytest.raises(jt.FormatError, match="has no tricks to play through"):
        jt.read_record(SCORES)


TABLE_SAMPLES = sorted(SAMPLES.with_name("tables").iterdir())


@pytest.mark.parametrize("path", TABLE_SAMPLES, ids=lambda path: path.name)
def test_every_release_opens_the_samples(path):
    report = judge_record(path.read_bytes())
    assert report.names == (("あき", "ぼたん", "千代") if "-ja" in path.name else NAMES[:3])
    assert report.scores == ((-8, -8, 7), (2, -3, -8), (-2, -1, -6))
    assert (report.totals, report.winners, report.conflicts) == ((-8, -12, -7), (2,), ())
