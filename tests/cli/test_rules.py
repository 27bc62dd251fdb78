"""`jantrick rules`."""

import json

import pytest
from rich.cells import cell_len

import jantrick as jt
from tests.cli.running import run

POINTS = ["break_on", "void_bomb", "break_timing", "first_leader"]
BOMB_CLAUSES = ["play.no-bomb-lead", "play.no-bomb-follow", "play.void-bomb", "break.trigger"]


@pytest.fixture
def rules(capsys):
    return lambda *words: (run(["rules", *words]), *capsys.readouterr())


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_clause_and_reading_is_shown_within_80_columns(rules, lang, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    status, out, _ = rules("--lang", lang)
    assert status == 0
    for clause in jt.Clause:
        assert "".join(f"{clause}{clause.text(lang)}".split()) in "".join(out.split())
    for reading in jt.Rules().readings():
        assert all(f"    {getattr(reading, point)} " in out for point in POINTS)
    assert max(map(cell_len, out.splitlines())) <= 80


@pytest.mark.parametrize("columns", range(40, 46))
def test_no_japanese_line_starts_with_punctuation(rules, columns, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    lines = rules("--lang", "ja")[1].splitlines()
    assert not [line for line in lines if line.strip().startswith(("、", "。", "ー"))]


@pytest.mark.parametrize(
    ("topics", "clauses", "points"),
    [
        (["trick.tie"], ["trick.tie"], []),
        (["[TRICK.One_Suit]"], ["trick.one-suit"], []),
        (["match", "ｓｃｏｒｅ"], ["score.cards", "match.length", "match.winner"], []),
        (["break.trigger"], ["break.trigger"], ["break_on", "break_timing"]),
        (["void-bomb"], [], ["void_bomb"]),
        (["open"], [], POINTS),
        (["マストフォロー"], ["play.follow-suit", "play.void-bomb"], ["void_bomb"]),
        (["ますとふぉろー", "Must follow"], ["play.follow-suit", "play.void-bomb"], ["void_bomb"]),
        (["ブレイク"], BOMB_CLAUSES, POINTS[:3]),
        (["ﾌﾞﾚｲｸ"], BOMB_CLAUSES, POINTS[:3]),
        (["ルール"], ["play.follow-suit", *BOMB_CLAUSES], POINTS[:3]),
        (["break"], ["break.trigger"], ["break_on", "break_timing"]),
        (["得点計算"], ["score.cards", "match.winner"], []),
    ],
)
def test_topics_narrow_it_down(rules, topics, clauses, points):
    shown = json.loads(rules(*topics, "--json")[1])
    assert (list(shown["clauses"]), list(shown["open_points"])) == (clauses, points)


def test_each_clause_shows_its_heading_on_the_sheet(rules):
    headings = json.loads(rules("--json")[1])["headings"]
    unwritten = [clause for clause in jt.Clause if not headings[clause]]
    assert unwritten == ["turn.own-move", "turn.phase", "turn.stale"]
    assert headings["play.no-bomb-lead"] == ["ブレイク", "補足"]
    assert rules("pass")[1].endswith("  On the sheet: ゲームの準備 (setup)\n")
    assert rules("trick.tie", "--lang", "ja")[1].endswith("見出し: トリックの勝敗について\n")
    assert "Not on the sheet" in rules("turn.stale")[1]


@pytest.mark.parametrize(
    ("words", "shown"),
    [
        ("play.void-bomb --void-bomb forced", "you must play a bomb if you hold one."),
        ("void_bomb --void-bomb forced", "It must, if it holds one. (chosen)"),
        ("pass --no-passing", "No cards are passed"),
        ("match --deals 7", "This match has 7 deals."),
        ("match --players 3", "This match has 3 deals."),
    ],
)
def test_the_text_follows_the_options(rules, words, shown):
    assert shown in " ".join(rules(*words.split())[1].split())


def test_json_gives_the_text_and_the_defaults(rules):
    shown = json.loads(rules("--json", "--lang", "ja")[1])
    assert shown["clauses"] == {clause: clause.text("ja") for clause in jt.Clause}
    assert jt.Rules(**{k: v["default"] for k, v in shown["open_points"].items()}) == jt.Rules()


@pytest.mark.parametrize(
    ("topic", "hint"),
    [
        ("follow-suit", "Try: play.follow-suit"),
        ("trik.tie", "Try: trick.tie"),
        ("forced", "Try: void_bomb"),
        ("勝敗", "Try: トリックの勝敗について"),
        ("バクダン", "Try: cards.bombs, "),
        ("", "See: "),
    ],
)
def test_an_unknown_topic_gets_a_hint(rules, topic, hint):
    status, out, err = rules(topic)
    assert (status, out) == (2, "")
    assert err.startswith(f"Error: there is no clause or open point {topic!r}. {hint}")
    assert "という条項や論点はありません" in rules(topic, "--lang", "ja")[2]


@pytest.mark.parametrize(
    ("option", "house", "clauses"),
    [
        ("--bomb-points=-3", {"bomb_points": -3}, ["score.cards"]),
        ("--all-bombs=50", {"all_bombs": 50}, ["score.cards"]),
        ("--tie=last", {"tie": "last"}, ["trick.tie"]),
        ("--no-breaking", {"breaking": False}, [*BOMB_CLAUSES[:2], "break.trigger"]),
        ("--bomb-points=-4", {}, []),
    ],
)
def test_a_house_rule_is_stated_and_marked_as_not_on_the_sheet(rules, option, house, clauses):
    shown = json.loads(rules(option, "--json")[1])
    assert shown["clauses"] == {each: each.text(rules=jt.Rules(**house)) for each in jt.Clause}
    assert shown["house_rules"] == dict.fromkeys(clauses, house)
    assert rules(option)[1].count("Not on the sheet: this is a house rule") == len(clauses)
    assert rules(option, "--lang=ja")[1].count("説明書にはないハウスルール") == len(clauses)
    for name in house:
        assert list(json.loads(rules(name, "--json")[1])["clauses"]) == clauses


def test_with_no_break_only_the_first_leader_is_open(rules):
    assert list(json.loads(rules("--no-breaking", "--json")[1])["open_points"]) == ["first_leader"]
