"""`jantrick prove`, `find` and `bounds`."""

import json
import re
from unittest.mock import Mock

import pytest

import jantrick as jt
from jantrick import verify
from jantrick._cli import claims
from tests.cli.running import run

pytest.importorskip("pysat")

TWO_UNBROKEN_BOMBS = "sum(p.card.is_bomb and not p.broken for p in plays) > 1"
HAND = "R1 R3 R7 S2 S6 S12 P4 P5 P9"
NOTES = f"""names: Aki, Bo, Cy, Di
deal 1
hand Cy: {HAND}
leader: Aki
trick: R10 R8 R7 R2
trick: S5 P12
"""


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setattr(claims, "_SAMPLE", 50)
    monkeypatch.setenv("COLUMNS", "200")
    return lambda *words: (run(words), *capsys.readouterr())


def test_an_answer_without_a_deal_is_one_line(command):
    proved = "Proved: the claim is true of every legal deal with 4 seats.\n"
    assert command("prove", "break_trick <= 7") == (0, proved, "")
    status, out, _ = command("find", "break_trick > 7", "--lang", "ja")
    assert (status, out[:7]) == (1, "起こりません。")


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_all_that_is_printed_with_a_deal_is_a_record_that_check_reads(
    command, tmp_path, lang, monkeypatch
):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setenv("FORCE_COLOR", "1")
    options = ["--players", "3", "--break-timing", "next-trick", "--no-passing", "--lang", lang]
    status, out, _ = command("find", TWO_UNBROKEN_BOMBS, *options)
    state = jt.read_record(out)
    assert (status, verify.holds(TWO_UNBROKEN_BOMBS, state)) == (0, True)
    assert state.rules == jt.Rules(3, break_timing="next-trick", passing=False, deals=1)
    (path := tmp_path / "deal.txt").write_text(out, encoding="utf-8")
    assert command("check", str(path))[0] == 0


def test_a_refuted_claim_says_where_and_how_often_it_is_false(command):
    status, out, _ = command("prove", "break_trick <= 6")
    where, often = out.splitlines()[-2:]
    assert (status, where) == (1, "# Refuted: the claim is false of this deal. See trick 7.")
    assert re.match("# In random play it is false in [0-3] of 50 deals", often)


def test_json(command):
    status, out, _ = command("find", "break_trick <= 7", "--void-bomb", "forced", "--json")
    data = json.loads(out)
    assert (status, data["outcome"], data["reading"]["void_bomb"]) == (0, "found", "forced")
    assert jt.read_record(data["record"]).rules.void_bomb == "forced"
    assert (data["frequency"]["count"], data["frequency"]["deals"]) == (50, 50)


@pytest.mark.parametrize("name", ["prove", "find"])
def test_out_of_time_has_status_2(command, name):
    status, out, _ = command(name, "True", "--timeout", "0")
    assert (status, out[:8], "--timeout" in out) == (2, "Unknown:", True)
    status, out, _ = command(name, "True", "--timeout", "0", "--json")
    data = json.loads(out)
    assert (status, data["outcome"], data["record"], data["frequency"]) == (
        2,
        "unknown",
        None,
        None,
    )


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["brek_trick < 7"], "column 1 of the claim: 'brek_trick' is not known here"),
        (["brek_trick < 7", "--lang", "ja"], "いちばん近いのは 'break_trick' です"),
        (["True", "--timeout", "-1"], "timeout"),
        (["True", "--all-readings", "--break-on", "void"], "leave out --break-on"),
        (["break_trick > 1", "--no-breaking"], "no break"),
        (["True", "--hand", "R1 R2"], "has 9 or 12 cards, but this one has 2"),
        (["True", "--hand", HAND, "--players", "3"], "has 12 cards"),
        (["True", "--hand", HAND.replace("R3", "R1")], "R1"),
        (["True", "--hand", HAND, "--after", "x"], "not both"),
        (["True", "--seat", "1"], "with --after"),
        (["True", "--after", "x", "--all-readings"], "leave out --all-readings"),
        (["True", "--bots", "clever"], "no bot 'clever'"),
    ],
)
def test_a_faulty_question_has_status_2(command, words, message):
    status, out, err = command("prove", *words)
    assert (status, out, message in err) == (2, "", True)


@pytest.fixture
def answering(monkeypatch):
    """Stands in for the solver: no deal, or out of time, by the reading."""

    def use(out_of_time):
        def problem(claim, given, clock):
            if out_of_time(given.rules):
                raise TimeoutError
            return Mock(value=Mock(at_least=abs), deal_where=lambda wanted: None)

        monkeypatch.setattr("jantrick.verify._claims.questions.Problem", problem)

    return use


def test_readings_are_summed_up_and_one_unknown_keeps_them_from_a_yes(command, answering):
    """The manual's example asks the real solver."""
    answering(lambda rules: (rules.break_on, rules.void_bomb) == ("void", "forced"))
    status, out, _ = command("prove", "True", "--all-readings")
    assert (status, out.splitlines()) == (
        2,
        [
            "Proved under 30 of 36 readings",
            "  when break_on=bomb",
            "  when void_bomb=optional",
            "  when void_bomb=last-resort",
            "Unknown under 6 of 36 readings",
            "  when break_on=void, void_bomb=forced",
            "Give it more time with --timeout.",
        ],
    )
    status, out, _ = command("find", "False", "--all-readings", "--json")
    data = json.loads(out)
    assert (status, data["outcome"], len(data["readings"])) == (1, "impossible", 36)
    assert "解釈36通り中30通り" in command("prove", "True", "--all-readings", "--lang", "ja")[1]


def test_ctrl_c_gives_no_answer(command, answering):
    def ctrl_c(rules):
        raise KeyboardInterrupt

    answering(ctrl_c)
    assert command("prove", "True") == (130, "", "")


@pytest.mark.slow
def test_each_readings_record_is_of_that_reading(command):
    _, out, _ = command("find", "True", "--hand", HAND, "--all-readings", "--json", "--tie", "last")
    readings = json.loads(out)["readings"]
    assert len(readings) == 36
    for each in readings:
        state = jt.read_record(each["record"])
        assert state.rules == jt.Rules(deals=1, tie="last", **each["reading"])
        assert str(jt.history(state)[0].hands[0]) == HAND


def test_a_hand_and_bots(command):
    status, out, _ = command("find", "bombs[0] == 0", "--hand", HAND, "--bots", "careful")
    assert (status, str(jt.history(jt.read_record(out))[0].hands[0])) == (0, HAND)
    assert "Given: seat 0's hand as dealt (R1 R3" in out
    assert "# In play by bots (careful, careful, careful and careful) it is true in" in out


def test_bounds(command):
    status, out, _ = command("bounds", "tricks[9].points", "--bomb-points", "-9", "--players", "3")
    assert (status, "from -27 to 3" in out, "it is -27 in" in out) == (0, True, True)
    status, out, _ = command("bounds", "tricks[0].suits", "--json")
    data = json.loads(out)
    assert (status, data["low"], data["high"]) == (0, 1, 3)
    assert verify.holds("tricks[0].suits == 3", jt.read_record(data["highest"]["record"]))
    assert data["lowest"]["frequency"]["count"] > 25
    status, out, _ = command("bounds", "players", "--timeout", "0", "--json")
    assert (status, json.loads(out)["low"], json.loads(out)["highest"]) == (2, None, None)


@pytest.fixture
def after(command, tmp_path):
    def ask(text, *words):
        (path := tmp_path / "game.txt").write_text(text, encoding="utf-8")
        return command(*words, "--after", str(path))

    return ask


def test_notes_that_show_only_some_hands(after):
    two_hands = NOTES.replace("leader", "hand Di: R2 R4 R5 R6 S1 S3 S4 P1 P2\nleader")
    assert after(two_hands, "prove", "P1 in hands[3] and S7 not in hands[1]")[0] == 0
    status, out, _ = after(two_hands, "prove", "P1 in hands[3]", "--seat", "cy")
    plays = [str(m.card) for m in jt.history(jt.read_record(out)) if isinstance(m, jt.Play)]
    assert (status, plays[:6]) == (1, ["R10", "R8", "R7", "R2", "S5", "P12"])
    assert "the first leader (seat 0) and the 6 cards played so far" in out


def test_notes_without_the_pass_do_not_say_what_was_dealt(after):
    status, out, err = after(NOTES, "prove", "R1 in dealt[2]")
    assert (status, out, "leaves out the pass" in err) == (2, "", True)
    status, out, _ = after(NOTES, "prove", "R1 in dealt[2]", "--no-passing")
    assert (status, "as dealt" in out) == (0, False)


@pytest.mark.parametrize("shown", [1, 4])
@pytest.mark.parametrize("passing", [False, True])
def test_a_first_leader_that_the_rules_fix_need_not_be_written(after, shown, passing):
    rules = jt.Rules(first_leader="rotate", passing=passing)
    state = jt.advance(jt.new_match(rules, seed=1))
    while not state.results:
        state = jt.advance(jt.apply(state, jt.legal_moves(state)[0]))
    first_deal, _ = jt.write_record(state).split("deal 2")
    hands = [f"hand {seat}: {hand}\n" for seat, hand in enumerate(state.hands[:shown])]
    notes = f"{first_deal}deal 2\nscore: -9 0 0 0\ndeal 3\n{''.join(hands)}"
    status, out, _ = after(notes, "bounds", "tricks[0].leader", "--json")
    found, leader = json.loads(out), (state.results[0].tricks[0].leader + 2) % 4
    assert (status, found["low"], found["high"]) == (0, leader, leader)
    assert found["lowest"]["frequency"]["share"] == 1


@pytest.mark.parametrize("write", [jt.write_record, jt.dumps])
def test_a_record_or_a_saved_match(after, write):
    state = jt.advance(jt.new_match(jt.Rules(3, tie="last"), seed=1))
    while not state.results or len(jt.view(state, 0).tricks) < 2:
        state = jt.advance(jt.apply(state, jt.legal_moves(state)[0]))
    claim = " and ".join(f"{card} in hands[1]" for card in state.hands[1])
    assert after(write(state), "prove", claim)[0] == 0
    status, out, _ = after(write(state), "prove", claim, "--seat", "2")
    assert (status, jt.read_record(out).results[0].tricks[:2]) == (1, state.tricks)


@pytest.mark.parametrize(
    ("text", "words", "message"),
    [
        (NOTES, ["--seat", "Bo"], "doesn't show Bo's hand"),
        (NOTES, ["--seat", "Eve"], "nobody is called 'Eve'"),
        (NOTES.replace("R8 R7", "R8 S2"), [], "line 5"),
        (NOTES + "trick: R1", [], "line 6"),
        ("players: 4\ndeal 1\nscore: -4 -5 0 0\n", [], "between deals"),
        (jt.dumps(jt.advance(jt.new_match(seed=1))), ["--tie", "last"], "Leave the rules out"),
        ("", [], "game.txt"),
    ],
)
def test_a_file_that_no_question_can_start_from(after, text, words, message):
    status, out, err = after(text, "prove", "False", *words)
    assert (status, out, message in err) == (2, "", True)
