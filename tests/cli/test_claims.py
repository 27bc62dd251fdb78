"""`jantrick prove` and `jantrick find`."""

import json
import re

import pytest

import jantrick as jt
from jantrick import verify
from jantrick._cli import claims
from jantrick._cli.app import run

pytest.importorskip("pysat")

TWO_UNBROKEN_BOMBS = "sum(p.card.is_bomb and not p.broken for p in plays) > 1"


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
def test_all_that_is_printed_with_a_deal_is_a_record_that_check_reads(command, tmp_path, lang):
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
    ],
)
def test_a_faulty_question_has_status_2(command, words, message):
    status, out, err = command("prove", *words)
    assert (status, out, message in err) == (2, "", True)


@pytest.fixture
def answering(monkeypatch):
    """Stands in for the solver: no deal, or out of time, by the reading."""

    def use(out_of_time):
        def search(claim, value, rules, deadline):
            if out_of_time(rules):
                raise TimeoutError

        monkeypatch.setattr("jantrick.verify._claims.solving.search", search)

    return use


def test_readings_are_summed_up_and_one_unknown_keeps_them_from_a_yes(command, answering):
    """The manual's example asks the real solver."""
    answering(lambda rules: (rules.break_on, rules.void_bomb) == ("void", "forced"))
    status, out, _ = command("prove", "True", "--all-readings")
    assert (status, out.splitlines()) == (
        2,
        [
            "Proved under 30 of 36 readings",
            "  when break_on is bomb",
            "  when void_bomb is optional",
            "  when void_bomb is last-resort",
            "Unknown under 6 of 36 readings",
            "  when break_on is void and void_bomb is forced",
            "Give it more time with --timeout.",
        ],
    )
    status, out, _ = command("find", "False", "--all-readings", "--json")
    data = json.loads(out)
    assert (status, data["outcome"], len(data["readings"])) == (1, "impossible", 36)
    assert "持っていれば必ず出す" in command("prove", "True", "--all-readings", "--lang", "ja")[1]


def test_ctrl_c_gives_no_answer(command, answering):
    def ctrl_c(rules):
        raise KeyboardInterrupt

    answering(ctrl_c)
    assert command("prove", "True") == (130, "", "")
