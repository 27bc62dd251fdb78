"""`--reading FILE.py:NAME`."""

import json
import sys

import pytest

from jantrick._cli.app import run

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
    rules = json.loads(simulate(HEAD + "own = jt.Rules(3, passing=False)")[1])["rules"]
    assert (rules["players"], rules["passing"], "house_rules" in rules) == (3, False, False)


@pytest.mark.parametrize(
    ("text", "name", "message"),
    [
        (COUNTING, "", "--reading takes a Python file and a name in it"),
        (COUNTING, "x:own", "there is no file "),
        (COUNTING, "onw", "has no verify.Reading named 'onw'. It has own"),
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
