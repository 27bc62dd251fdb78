"""`jantrick check`."""

import io
import json
import sys

import pytest

import jantrick as jt
from jantrick import verify
from tests.cli.running import run
from tests.helpers import walk
from tests.records.records import edited, sample, without
from tests.records.test_reports import REVOKES

HEADER = "jantrick 1\nplayers: 3\ndeal 1\nleader: 0\n"
DISPUTE = HEADER + "trick: S5 S8 S10\ntrick: S1 S2 S4\ntrick: S7 R1 S11\ntrick: R6 R2\n"


@pytest.fixture
def check(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def checked(text, *options):
        (tmp_path / "game.txt").write_bytes(text if isinstance(text, bytes) else text.encode())
        status = run(["check", "game.txt", *options])
        out, err = capsys.readouterr()
        return status, json.loads(out) if out and "--json" in options else out + err

    return checked


def test_a_whole_match(check):
    assert check(sample("match-3-players")) == (
        0,
        """\
Legal under the default reading.

The players are seat 0, seat 1 and seat 2.
        Seat 0  Seat 1  Seat 2
Deal 1      -8      -8       7
Deal 2       2      -3      -8
Deal 3      -2      -1      -6
Total       -8     -12      -7
Won by seat 2.

Readings that fit: 12 of 36
  any break_on
  void_bomb must be optional or last-resort: deal 1, trick 6
  break_timing must be immediate: deal 2, trick 6
  any first_leader
""",
    )


def test_a_dispute_in_mid_deal(check):
    status, out = check(DISPUTE)
    assert status == 1
    assert out.startswith("Not legal under the default reading.\nline 8, column 8: deal 1, trick 4")
    assert "Deal 1 so far       0       3       6" in out
    assert "break_on must be void: deal 1, trick 4" in out
    assert "Won by" not in out
    status, out = check(DISPUTE, "--break-on", "void")
    assert status == 0
    assert out.startswith("Legal under break_on=void, as far as the cards show.\nThe last deal has")


def test_japanese_from_shift_jis(check):
    status, out = check(
        ("金曜の例会\n" + DISPUTE.replace("S", "チョキ")).encode("cp932"), "--lang", "ja"
    )
    assert status == 1
    assert out.startswith(
        "標準の解釈では、ルール違反があります。\n9行8列: 第1ゲーム第4トリック: 席2は"
    )
    assert "ブレイクの条件は「親と違うスートでも」に限る: 第1ゲーム第4トリック" in out


def test_readings_that_fail_only_together(check):
    text = "jantrick 1\nplayers: 3\nposition\nhand 0: S1 S2\nhand 1: R1 R2\nhand 2: S3 S4\n"
    status, out = check(text + "leader: 0\ntrick: S1 R1 S3")
    assert status == 1
    assert "break_on must be void: deal 1, trick 1\n" in out
    assert "break_timing must be immediate: deal 1, trick 1\n" in out
    text = "jantrick 1\nplayers: 3\nposition\nhand 0: S1 S2\nhand 1: R1 R2\nhand 2: R3 R4\n"
    status, out = check(text + "leader: 0\ntrick: S1 R1 R4")
    assert status == 0
    assert "any void_bomb\n" in out
    assert out.endswith(
        "  but not together break_on=bomb, void_bomb=forced: deal 1, trick 1\n"
        "  but not together void_bomb=forced, break_timing=next-trick: deal 1, trick 1\n"
    )


def test_when_no_reading_fits(check):
    status, out = check(HEADER + "trick: R3")
    assert (status, out.splitlines()[-1]) == (1, "No reading fits.")
    status, out = check(edited(DISPUTE, "R6 R2", "R6 R2 P1\ntrick: R4"))
    assert status == 1
    assert "No reading fits.\nThe last to fail: line " in out


@pytest.mark.parametrize("seed", range(8))
def test_the_summary_says_exactly_which_readings_fit(check, seed):
    rules = jt.Rules(3 + seed % 2, deals=2).readings()[seed * 5]
    *_, state = walk(jt.new_match(rules, seed=seed), seed)
    text = jt.write_record(state)
    status, report = check(without("hand|pass", text), "--json")
    assert (status, report["legal"], report["conflict"]) == (0, True, None)
    assert (report["totals"], report["winners"]) == (list(state.totals), list(state.winners))
    assert [deal["scores"] for deal in report["deals"]] == [list(r.scores) for r in state.results]
    for reading, error in verify.fits(text).items():
        ruled_out = [
            all(getattr(reading, point) == value for point, value in each["readings"].items())
            for each in report["ruled_out"]
        ]
        assert any(ruled_out) == bool(error)


def test_json(check):
    status, report = check(DISPUTE, "--json")
    assert (status, report["legal"], report["open_ended"]) == (1, False, True)
    assert report["conflict"].pop("message").startswith("line 8, column 8: ")
    assert report["conflict"] == {
        "line": 8,
        "column": 8,
        "deal": 1,
        "trick": 4,
        "seat": 2,
        "card": "R6",
        "clause": "play.no-bomb-lead",
    }
    assert report["deals"] == [{"tricks": 3, "complete": False, "scores": [0, 3, 6]}]
    assert (len(report["fitting"]), report["rules"]["passing"]) == (12, False)


def test_a_match_yet_to_start(check):
    status, out = check("jantrick 1")
    assert (status, out.splitlines()[4]) == (0, "Readings that fit: 36 of 36")


def test_a_typing_error_is_one_message(check):
    assert check(HEADER + "trick: S5 \x1b[31m[bold]", "--encoding", "ascii") == (
        2,
        "Error: game.txt: line 5, column 11: '\\x1b[31m[bold]' is not a card: "
        "write a suit (R, S or P) and a rank (1 to 12), as in S8\n",
    )
    status, out = check(HEADER + "trick: S13", "--lang", "ja")
    assert status == 2
    assert out.startswith("エラー: game.txt: 5行8列: 'S13'はカードとして読めません。")
    status, out = check(DISPUTE + "#" * 2_000_000)
    assert (status, "at most 1 MB" in out) == (2, True)


def test_a_missing_file(tmp_path, capsys):
    assert run(["check", str(tmp_path / "none")]) == 2
    assert capsys.readouterr().err.startswith(f"Error: can't read {tmp_path / 'none'}: ")


def test_standard_input(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(DISPUTE.encode("utf-16"))))
    assert run(["check", "-"]) == 1
    assert "Readings that fit: 12 of 36" in capsys.readouterr().out


def test_it_prints_the_report_with_every_conflict(check):
    report = verify.judge_record(REVOKES)
    for lang in "en", "ja":
        assert check(REVOKES, "--lang", lang) == (1, report.message(lang) + "\n")
    _, data = check(REVOKES, "--json")
    assert (data["names"], data["conflict"]) == (["Ann", "Bo", "Cy"], data["conflicts"][0])
    assert [(each["seat"], each["card"]) for each in data["conflicts"]] == [(2, "R1"), (0, "S1")]


def test_a_sheet_of_scores(check):
    status, data = check("Deal;A;B;C\n1;-12;-1;4", "--json")
    assert (status, data["deals"]) == (0, [{"tricks": 0, "complete": True, "scores": [-12, -1, 4]}])
    status, out = check("Deal;A;B;C\n1;-12;-1;5")
    assert (status, out.startswith("Error: game.txt: row 2, column 'A': deal 1: ")) == (2, True)


def test_house_rules_from_a_file(check, tmp_path):
    (tmp_path / "flat.py").write_text(
        "import jantrick as jt\nfrom jantrick.verify import Reading\n"
        "flat = Reading(jt.Rules(break_on='void'), score=lambda taken: 2 * len(taken))\n"
    )
    options = "--reading", f"{tmp_path / 'flat.py'}:flat", "--json"
    status, data = check(DISPUTE, *options)
    assert (status, data["totals"], data["rules"]["players"]) == (0, [0, 6, 12], 3)
    assert check(DISPUTE, *options, "--break-on", "bomb")[0] == 1


def reading_file(tmp_path, arguments):
    source = f"from jantrick import Rules, verify\nours = verify.Reading({arguments})\n"
    (tmp_path / "ours.py").write_text(source)
    return "--reading", f"{tmp_path / 'ours.py'}:ours"


THROWN = "void_bomb: last-resort\nplayers: 3\ndeal 1\nleader: 0\n1. S5 R6 S8\n2. R1 R2 R4\n"


def test_the_header_comes_first_then_the_files_rules_and_then_the_options(check, tmp_path):
    ours = reading_file(tmp_path, "Rules(tie='last'), score=len")
    status, data = check(THROWN, *ours, "--json")
    assert (status, data["rules"]["void_bomb"], data["rules"]["tie"]) == (1, "last-resort", "last")
    status, data = check(THROWN, *ours, "--json", "--void-bomb", "optional", "--tie", "first")
    assert (status, data["rules"]["void_bomb"], "tie" in data["rules"]) == (0, "optional", False)


def test_an_own_legal_without_the_hands_cannot_judge(check, tmp_path):
    ours = reading_file(tmp_path, "Rules(), legal=lambda hand, trick, broken: hand")
    status, out = check(THROWN, *ours)
    assert (status, out.endswith("write its hands, or all its tricks\n")) == (2, True)
    assert check(sample("table-without-hands"), *ours)[0] == 0


def test_house_rules_as_options(check):
    sheet = "Deal,A,B,C\n1,-4,1,3\n2,0,3,-3\n"
    assert check(sheet)[0] == 2
    assert check(sheet, "--bomb-points", "-3", "--json")[1]["totals"] == [-4, 4, 0]


def test_json_says_what_was_read(check):
    sheet = "Nom;1;2;Rang\nRenée;-12;-18;3\nFrançois;-1;-1;2\nHélène;4;1;1\n".encode("cp1252")
    _, data = check(sheet, "--json")
    assert data["names"] == ["Renée", "François", "Hélène"]
    assert data["read"] == {
        "players": 3,
        "row_per_player": True,
        "running_totals": True,
        "passed_over": ["Rang"],
        "guessed_encoding": "cp1252",
    }
    assert check(sheet, "--json", "--encoding", "latin-1")[1]["read"]["guessed_encoding"] is None
    assert check(sheet, "--encoding", "klingon")[0] == 2


def test_a_saved_match_is_checked_as_its_record_is(check):
    record = sample("match-3-players")
    save = jt.dumps(jt.read_record(record))
    assert check(save) == check(record)
    assert check(save, "--void-bomb", "forced")[0] == 1
    status, said = check(save[:-20])
    assert (status, "JSON" in said) == (2, True)
