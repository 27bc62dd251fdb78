"""`--reading FILE.py:NAME`."""

import json
import subprocess
import sys

import pytest

from tests.cli.running import run
from tests.helpers import ROOT

HEAD = "import jantrick as jt\nfrom jantrick.verify import Reading\n"
COUNTING = HEAD + "own = Reading(jt.Rules(3), score=len)  # カードの枚数\n"


@pytest.fixture
def simulate(tmp_path, monkeypatch, capsys):
    """Simulates a deal under a file with that text."""
    monkeypatch.setattr(sys, "path", [*sys.path])

    def with_file(text, name="own", *options):
        file = tmp_path / "house rules.py"
        file.write_bytes(text.encode() if isinstance(text, str) else text)
        line = ["simulate", "--deals=1", "--json", f"--reading={file}:{name}", *options]
        return run(line), *capsys.readouterr()

    return with_file


def totals(out):
    scores = json.loads(out)["scores"]
    return len(scores), sum(each["mean"] for each in scores)


@pytest.mark.parametrize("command", ["compare", "simulate", "audit"])
def test_the_help_says_that_the_file_is_run(command, capsys):
    assert run([command, "--help"]) == 0
    assert "The file is run as Python" in " ".join(capsys.readouterr().out.split())


@pytest.mark.parametrize(
    "text",
    [
        COUNTING,
        COUNTING.replace("\n", "\r\n").encode("utf-8-sig"),
        f"# coding: cp932\n{COUNTING}".encode("cp932"),
        f"{COUNTING}print('loaded')",
        f"{COUNTING}if __name__ == '__main__':\n    raise SystemExit",
    ],
    ids=["plain", "from Notepad", "in Shift-JIS", "prints", "is a script too"],
)
def test_the_file_is_run_as_python_would(simulate, text):
    status, out, _ = simulate(text)
    assert (status, totals(out)) == (0, (3, 36))


def test_it_may_import_its_neighbours(simulate, tmp_path):
    (tmp_path / "our_shared_rules.py").write_text(COUNTING, encoding="utf-8")
    assert totals(simulate("from our_shared_rules import own")[1]) == (3, 36)


def test_rule_options_change_the_rules_beneath(simulate):
    assert totals(simulate(COUNTING, "own", "--players=4")[1]) == (4, 36)


def test_plain_rules_will_do(simulate):
    text = HEAD + "own = jt.Rules(3, passing=False)"
    rules = json.loads(simulate(text, "own", "--bots=random")[1])["rules"]
    assert (rules["players"], rules["passing"], "house_rules" in rules) == (3, False, False)


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (COUNTING, "", "--reading takes a Python file and a name in it"),
        (COUNTING, "x:own", "there is no file "),
        (COUNTING, "onw", "has no Rules or verify.Reading named 'onw'. It has own"),
        ("own = 3", "own", "named 'own', nor any other"),
        ("\n1 / 0", "own", "house rules.py:2 failed with ZeroDivisionError"),
        ("\n\nown = (", "own", "line 3)"),
        ("raise SystemExit", "own", "house rules.py:1 failed with SystemExit"),
        ("raise ValueError('\\x1b[2J')", "own", r"ValueError: \u001b[2J"),
        (COUNTING.encode("utf-16"), "own", "house rules.py failed with "),
        (HEAD + "own = Reading(jt.Rules(), score=lambda taken: 0.5)", "own", "must be an int"),
    ],
)
def test_a_fault_gets_one_message(simulate, text, name, message):
    status, out, err = simulate(text, name)
    assert (status, out, len(err.splitlines())) == (2, "", 1)
    assert message in err


GAME = "jantrick 1\nplayers: 3\nvoid_bomb: last-resort\ndeal 1\nleader: 0\ntrick: R1 S3 R2\n"
ENGINE = 'import sys\nfor line in sys.stdin: print(\'{"cards": [], "index": 0, "points": 0}\')'
ASKING = {
    "check": ["check", "game.txt"],
    "compare": ["compare", "--deals=1"],
    "simulate": ["simulate", "--deals=1"],
    "workers": ["simulate", "--deals=1", "--jobs=2"],
    "audit": ["audit", "--players=3", "--", sys.executable, "-c", ENGINE],
}


@pytest.fixture
def with_a_judge_that(tmp_path):
    """Runs a command as a process of its own, under a `judge` that first does something."""

    def command(action, asking):
        judge = f"def judge(trick):\n    {action}\n    return 0\n"
        text = f"import atexit, sys\n{HEAD}{judge}own = Reading(jt.Rules(3), judge=judge)\n"
        (tmp_path / "own.py").write_text(f"{text}atexit.register(print, 'noise')\n")
        (tmp_path / "game.txt").write_text(GAME)
        name, *rest = ASKING[asking]
        line = [sys.executable, "-m", "jantrick", name, "--json", "--reading=own.py:own", *rest]
        return subprocess.run(line, cwd=tmp_path, capture_output=True, text=True)

    return command


@pytest.mark.slow
@pytest.mark.parametrize("asking", ASKING)
def test_what_a_function_prints_stays_out_of_the_answer(with_a_judge_that, asking):
    done = with_a_judge_that("print('judged')", asking)
    assert json.loads(done.stdout)
    assert set(done.stderr.split()) == {"judged", "noise"}


@pytest.mark.slow
@pytest.mark.parametrize("asking", ASKING)
def test_a_function_that_exits_gives_no_answer(with_a_judge_that, asking):
    done = with_a_judge_that("sys.exit(0)", asking)
    assert (done.returncode, done.stdout) == (2, "")
    assert "Error: a function of the --reading file called sys.exit" in done.stderr


@pytest.mark.parametrize(
    ("role", "option"),
    [
        ("legal", "--void-bomb=forced"),
        ("judge", "--tie=first"),
        ("score", "--bomb-points=-3"),
        ("score", "--all-bombs=50"),
    ],
)
def test_an_option_that_a_function_overrides_is_refused(simulate, role, option):
    status, out, err = simulate(HEAD + f"own = Reading(jt.Rules(), {role}=len)", "own", option)
    assert (status, out) == (2, "")
    assert f"{option.partition('=')[0]} would have no effect" in err
    assert f"own {role} function" in err


@pytest.mark.parametrize(
    ("own", "options", "in_force"),
    [
        ("Reading(jt.Rules(), score=len)", [], "last-resort"),
        ("jt.Rules(void_bomb='forced')", [], "forced"),
        ("jt.Rules(void_bomb='forced')", ["--void-bomb=optional"], "optional"),
    ],
)
def test_the_header_comes_first_then_the_file_then_the_options(
    tmp_path, monkeypatch, capsys, own, options, in_force
):
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.chdir(tmp_path)
    (tmp_path / "own.py").write_text(f"{HEAD}own = {own}")
    (tmp_path / "game.txt").write_text(GAME)
    status = run(["check", "game.txt", "--json", "--reading=own.py:own", *options])
    assert json.loads(capsys.readouterr().out)["rules"]["void_bomb"] == in_force
    assert status == (in_force == "last-resort")


@pytest.mark.parametrize("command", [["play"], ["rules"], ["why", "R1 R2 R3"]], ids=" ".join)
def test_a_command_that_cannot_follow_a_function_refuses_it(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    assert run([*command, f"--reading={ROOT}/examples/house_rules.py:ranked_bombs"]) == 2
    assert "must be a Rules" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())
