"""`jantrick audit`, on real child processes."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.cli.processes import eventually, is_running, on_linux
from tests.cli.running import run
from tests.helpers import ROOT

ENGINES = ROOT / "tests" / "audit" / "wrong_engines.py"


def engine(name, **rules):
    return [sys.executable, str(ENGINES), name, json.dumps(rules)]


def script(text):
    """An engine whose `right(line)` is the right answer to a line."""
    prelude = (
        "import json, os, runpy, signal, subprocess, sys, time\n"
        f"engine = runpy.run_path({str(ENGINES)!r})['Engine']()\n"
        "right = lambda line: json.dumps(engine.answer(**json.loads(line)))\n"
    )
    return [sys.executable, "-c", prelude + text]


@pytest.fixture
def audit(capsys):
    def run_audit(command, options="--players 3"):
        return run(["audit", *options.split(), "--", *command]), *capsys.readouterr()

    return run_audit


def test_an_engine_passes_under_the_reading_given(audit):
    command = engine("right", void_bomb="forced")
    status, out, _ = audit(command, "--players 3 --void-bomb forced --json")
    reading = {"break_on": "bomb", "void_bomb": "forced", "break_timing": "immediate"}
    report = json.loads(out)
    not_asked = report.pop("not_asked")
    assert (status, report.pop("questions") > 1000) == (0, True)
    assert report == {
        "agrees": True,
        "players": [3],
        "reading": reading,
        "follows": reading,
        "wrong": {},
        "smallest": None,
        "matches": None,
    }
    assert {"pass.exchange", "lead.first", "match.winner"} <= set(not_asked)


def test_another_reading_is_named(audit):
    status, out, _ = audit(engine("right", break_on="void", break_timing="next-trick"))
    assert status == 1
    assert "It follows break_on=void, break_timing=next-trick.\n" in out


def test_a_port_passes_under_its_house_rules_and_they_are_named(audit):
    options = "--players 3 --matches --first-leader rotate --bomb-points -3 --no-breaking"
    port = engine("right", first_leader="rotate", bomb_points=-3, breaking=False)
    status, out, _ = audit(port, options)
    assert status == 0
    assert "with first_leader=rotate, bomb_points=-3, breaking=false on" in out
    report = json.loads(audit(port, f"{options} --json")[1])
    stated = {"first_leader": "rotate", "bomb_points": -3, "breaking": False}
    assert report["follows"].items() >= stated.items()
    assert (report["matches"]["wrong"], report["matches"]["first"]) == (0, None)
    assert "pass.exchange" not in report["not_asked"]


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.py").write_text(
        "import jantrick as jt\nfrom jantrick.verify import Reading\n"
        "mild = Reading(jt.Rules(), score=lambda pile: sum(-3 if c.is_bomb else 1 for c in pile))\n"
    )
    return "own.py:mild"


def test_what_cannot_be_asked_is_refused(audit, source):
    for options, words in [
        ("--no-passing --deals 2", "shows --deals and --passing: add --matches"),
        (f"--matches --reading {source}", "own.py:mild"),
    ]:
        status, out, err = audit(engine("right"), options)
        assert (status, out, words in err) == (2, "", True)


def test_a_port_passes_under_a_users_own_function(audit, source):
    port = engine("a bomb costs three")
    status, out, _ = audit(port, f"--reading {source} --players 3")
    assert status == 0
    assert out.startswith("The engine agrees with score=<lambda> on all ")
    assert audit(port)[0] == 1

    status, out, _ = audit(engine("right"), f"--reading {source} --players 3 --json")
    report = json.loads(out)
    assert (status, list(report["wrong"])) == (1, ["house.score"])
    assert report["reading"] == report["follows"] | {"house_rules": source}


def test_a_wrong_engine_gets_a_smallest_question_and_the_clause(audit):
    status, out, err = audit(engine("taking nothing earns a bonus"))
    assert (status, err) == (1, "")
    assert out.splitlines()[1:] == [
        "It follows no known reading. Wrong answers by clause: score.cards 1.",
        "Not asked: the pass, whose turn it is, what one deal leaves to the next, the totals and "
        "the winners. Add --matches for those.",
        "",
        "A smallest question that it gets wrong:",
        '  {"ask": "points", "cards": []}',
        '  Expected: {"points": 0}',
        '  Answered: {"points": 5}',
        "A bomb that you take costs 4 points. Any other card that you take earns 1. [score.cards]",
    ]


def test_a_report_in_japanese_and_as_json(audit):
    command = engine("the last of a tie wins")
    assert "既知のどの解釈とも一致しません" in audit(command, "--players 3 --lang ja")[1]
    status, out, _ = audit(command, "--players 3 --json")
    report = json.loads(out)
    smallest = report["smallest"]
    assert (status, report["agrees"], report["follows"]) == (1, False, None)
    assert (list(report["wrong"]), smallest["clause"]) == (["trick.tie"], "trick.tie")
    assert smallest["question"]["ask"] == "winner"
    assert smallest["expected"]["index"] < smallest["answer"]["index"]


@pytest.mark.parametrize(
    "text",
    [
        "for line in sys.stdin.readlines(): print(right(line))",
        "for line in sys.stdin: print(right(line), end='\\r\\n\\n', flush=True)",
        "for line in sys.stdin: print(right(line)); print(line * 9, file=sys.stderr)",
        "while True: print(right(input()))",
        "for line in sys.stdin: print(right(line), flush=True)\ntime.sleep(600)",
    ],
    ids=["reads all first", "blank lines", "logs much", "crashes at the end", "never exits"],
)
def test_harmless_habits_are_let_be(audit, text):
    assert audit(script(text))[::2] == (0, "")


SILENT = "no answer within 0.5 s"
FAILURES = {
    "hangs": ("time.sleep(600)", SILENT),
    "trickles": ("while True: os.write(1, b'.'); time.sleep(0.01)", SILENT),
    "floods blank lines": ("while True: print()", SILENT),
    "floods its errors": ("while True: os.write(2, b'e' * 9999)", SILENT),
    "floods one line": (
        "while True: os.write(1, b'x' * 9999)",
        "a line of more than 262,144 bytes",
    ),
    "floods lines": ("while True: print('y')", "wrote 'y', which is not JSON"),
    "floods answers": ("while True: print('{\"points\": 0}')", 'must look like {"index": 2}'),
    "exits at once": ("", "exited with status 0 before"),
    "dies later": ("for _ in range(99): print(right(input()))\n1 / 0", "ZeroDivisionError"),
    "is killed": ("os.kill(os.getpid(), 9)", "killed by signal 9"),
    "closes its output": ("os.close(1); time.sleep(600)", "closed its output"),
    "echoes": ("for line in sys.stdin: print(line)", 'must look like {"points": -2}'),
    "writes bytes": ("os.write(1, b'\\x1b[2J\\xff\\n'); os.write(2, b'\\x1b[2J')", "not JSON"),
    "says too much": ("for line in sys.stdin: print(right(line))\nprint('bye')", "more lines"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FAILURES)
def test_a_broken_protocol_is_status_2_and_one_message(audit, name):
    text, words = FAILURES[name]
    status, out, err = audit(script(text), "--players 3" + " --timeout 0.5" * (words == SILENT))
    assert (status, out) == (2, "")
    assert err.startswith("Error: the engine ")
    assert words in err
    assert len(err) < 3000
    assert "\x1b" not in err


def test_a_failure_names_the_question_in_japanese_too(audit):
    assert audit(script("sys.exit('困った')"), "--players 3 --lang ja")[2].splitlines() == [
        "エラー: エンジンが回答の前に終了しました（終了コード1）。",
        "質問:",
        '  {"ask": "points", "cards": []}',
        "標準エラー出力の末尾:",
        "  困った",
    ]


def test_the_command_is_run_without_a_shell(audit, tmp_path):
    status, _, err = audit([f"touch {tmp_path / 'made'}"])
    assert (status, list(tmp_path.iterdir())) == (2, [])
    assert "can't run 'touch " in err
    assert "as separate words" in err


def test_a_script_that_is_not_executable_needs_its_interpreter(audit):
    status, _, err = audit([str(ENGINES)])
    assert (status, "name its interpreter first" in err) == (2, True)


@pytest.mark.parametrize("command", [["no-such-engine"], [""], [str(ENGINES)], [str(ROOT)], []])
def test_a_command_that_cannot_be_run(audit, command):
    status, out, err = audit(command)
    assert (status, out) == (2, "")
    assert ("can't run" if command else "Missing argument") in err


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf"])
def test_a_timeout_out_of_range(audit, seconds):
    status, _, err = audit(engine("right"), f"--timeout {seconds}")
    assert (status, "--timeout must be" in err) == (2, True)


def family(path, then):
    """An engine that ignores SIGTERM and has two children, one in a process group of its own."""
    return script(
        "signal.signal(signal.SIGTERM, signal.SIG_IGN)\n"
        "kids = [subprocess.Popen(['sleep', '120'], process_group=g).pid for g in (None, 0)]\n"
        f"print(os.getpid(), *kids, file=open({str(path)!r}, 'w'), flush=True)\n{then}"
    )


def assert_all_gone(path):
    pids = path.read_text().split()
    assert len(pids) == 3
    eventually(lambda: not any(map(is_running, pids)))


@on_linux
@pytest.mark.parametrize(
    ("then", "status"),
    [
        ("print('nonsense', flush=True); time.sleep(120)", 2),
        ("sys.exit(3)", 2),
        ("for line in sys.stdin: print(right(line))", 0),
    ],
)
def test_no_child_or_grandchild_is_left_running(audit, tmp_path, then, status):
    assert audit(family(tmp_path / "pids", then), "--players 3 --timeout 60")[0] == status
    assert_all_gone(tmp_path / "pids")


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_nothing_is_left_running_when_the_audit_is_stopped(tmp_path, number):
    path = tmp_path / "pids"
    command = [sys.executable, "-m", "jantrick", "audit", "--players=3", "--timeout=60", "--"]
    # A shell's background job would hand on its deafness to Ctrl-C.
    hear = lambda: signal.signal(number, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen([*command, *family(path, "time.sleep(120)")], preexec_fn=hear) as process:
        eventually(lambda: path.exists() and path.read_text().endswith("\n"))
        os.kill(process.pid, number)
    assert process.returncode == 128 + number
    assert_all_gone(path)
