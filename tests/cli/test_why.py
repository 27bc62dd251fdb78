"""`jantrick why`."""

import json
import shlex

import pytest

from tests.cli.running import run


@pytest.fixture
def why(capsys):
    return lambda line: (run(["why", *shlex.split(line)]), *capsys.readouterr())


@pytest.mark.clause("play.no-bomb-follow")
def test_a_refused_card_gets_its_reason_and_status_1(why):
    assert why("S6 --hand 'S6 S8 R1' --trick S7") == (
        1,
        "No. S6 is a bomb and the break hasn't come, so you must follow with S8. "
        "[play.no-bomb-follow]\n",
        "",
    )


@pytest.mark.parametrize(
    "line",
    [
        "S6 --hand 'S6 S8' --trick S7 --broken",
        "S6 --hand 'S6 S8' --trick 'S7 S3'",
        "S6 --hand S6 --hand S8 --trick S3 --trick S7",
        "S6 --hand 'S6 S8' --trick 'S7 R1' --break-on void",
        "チョキ ６ --hand '6s、グー1' --trick 'scissors 7'",
    ],
)
def test_an_allowed_card(why, line):
    status, out, _ = why(line)
    assert (status, out.splitlines()[0]) == (0, "Yes, you may play S6.")


def test_the_options_choose_the_reading(why):
    assert why("S6 --hand 'S6 S8' --trick 'S7 S3' --break-timing next-trick")[0] == 1
    assert why("S6 --hand 'S6 S8' --trick R1 --void-bomb last-resort")[0] == 1


def test_a_whole_hand_is_explained_with_each_reason_once(why):
    status, out, _ = why("--hand 'S8 R1 P4' --trick S7")
    assert status == 0
    assert out.splitlines() == [
        "You may play: S8",
        "Not R1 or P4. You hold scissors, so you must play S8. [play.follow-suit]",
    ]


def test_only_readings_that_change_the_answer_are_named(why):
    assert why("S6 --hand 'S6 S8' --trick R1")[1].splitlines()[1:] == [
        "The rules are open here. With --void-bomb last-resort you may play: S8"
    ]


@pytest.mark.clause("trick.three-suits")
@pytest.mark.parametrize("line", ["R12 S1 P6", "--trick R12,S1,P6", "'R12 S1 P6' --players 3"])
def test_a_finished_trick_is_judged(why, line):
    assert why(line)[1].splitlines() == [
        "S1 wins: all three suits were played, and it is the lowest card. [trick.three-suits]",
        "The trick scores -2.",
    ]


def test_japanese(why):
    assert why("R1 --hand 'S8 R1' --trick S7 --lang ja")[1] == (
        "出せません。親と同じチョキが手札にあるので、チョキ8を出してください（マストフォロー）。"
        " [play.follow-suit]\n"
    )
    assert why("S5 S8 R1 --lang ja")[1].endswith("このトリックは+3点です。\n")
    assert why("--hand 'S8 R1 P4' --trick S7 --lang ja")[1].startswith(
        "出せるカード: チョキ8\nグー1・パー4は出せません。"
    )


def test_json(why):
    status, out, _ = why("P1 --hand 'S6 S8' --trick R1 --json")
    assert status == 1
    assert json.loads(out) == {
        "card": "P1",
        "legal": False,
        "allowed": ["S6", "S8"],
        "refusals": [{"card": "P1", "clause": "play.from-hand", "message": "You don't hold P1."}],
        "other_readings": {},
    }
    verdict = json.loads(why("S5 S8 R1 --json")[1])
    assert (verdict["index"], verdict["card"], verdict["points"]) == (2, "R1", 3)


@pytest.mark.parametrize(
    ("line", "english", "japanese"),
    [
        ("", "give a --hand", "3枚か4枚"),
        ("S6", "give a --hand", "3枚か4枚"),
        ("S5 S8 R1 --players 4", "trick of 4 cards", "カードを4枚"),
        ("S13 --hand S8", "'S13' is not a card", "'S13'はカードとして読めません"),
        ("--hand S6 S8 R1", "quote several cards", "引用符"),
        ("--trick S5 S8 R1", "quote several cards", "引用符"),
        ("--hand 'S6 S8' --trick S8", "S8 is given more than once", "チョキ8が重複"),
        ("S5 S5 R1", "S5 is given more than once", "チョキ5が重複"),
        ("S6 --hand ''", "--hand has no cards", "カードがありません"),
        ("--hand S6 --trick 'R1 R2 R4' --players 3", "already finished", "全員が出して"),
    ],
)
def test_what_is_no_question_gets_one_message(why, line, english, japanese):
    for lang, words in (("en", english), ("ja", japanese)):
        status, out, err = why(f"{line} --lang {lang}")
        assert (status, out, err.count("\n")) == (2, "", 1)
        assert words in err


def test_house_rules_are_followed(why):
    assert why("R3 S3 P3 --tie last --bomb-points -3")[1].splitlines() == [
        "P3 wins: all three suits were played, and it ties for lowest with R3 and S3 but came "
        "last. [trick.tie]",
        "The trick scores -9.",
    ]
    assert why("--hand 'S6 S8' --trick S7 --no-breaking") == (0, "You may play: S6 S8\n", "")
    assert why("--hand 'S6 S8' --trick P7 --no-breaking") == (0, "You may play: S6 S8\n", "")
