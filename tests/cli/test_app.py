"""What all subcommands share: help, errors, and output to pipes and terminals."""

import io
import json
import os
import pty
import re
import subprocess
import sys
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

import pytest
from rich.cells import cell_len

import jantrick as jt
from jantrick.__main__ import main
from tests.cli.running import run

COMMANDS = "why rules check review compare prove find bounds audit simulate play".split()  # noqa: SIM905
JANTRICK = [sys.executable, "-m", "jantrick"]


@pytest.fixture(autouse=True)
def buffered(monkeypatch):
    """As users have it: a write may then fail as late as the exit."""
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_has_help_with_an_example(name, capsys):
    assert run([name, "--help"]) == 0
    out = capsys.readouterr().out
    assert f"\n    jantrick {name}" in out.partition("Example")[2]
    assert "--lang" in out
    assert "--json" in out


def test_no_arguments_lists_the_commands(capsys):
    assert run([]) == 0
    listed = capsys.readouterr().out.partition("Commands:\n")[2].splitlines()
    assert [line.split()[0] for line in listed if line[2] != " "] == COMMANDS
    assert not [line for line in listed if line.endswith("...")]


def test_version(capsys):
    assert run(["--version"]) == 0
    assert capsys.readouterr().out == f"jantrick {version('jantrick')}\n"


def test_help_loads_nothing_heavy():
    done = python(
        "import sys; from jantrick.__main__ import main; main();"
        "print(sorted({'numba', 'numpy', 'hypothesis', 'jantrick'} & set(sys.modules)))"
    )
    assert done.stdout.endswith("['jantrick']\n")


def test_without_the_extra_it_says_how_to_install_it():
    done = python(
        "import sys; sys.modules['typer'] = None;"
        "from jantrick.__main__ import main; sys.exit(main())"
    )
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "needs typer" in done.stderr
    assert "pip install '.[cli]'" in done.stderr


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["whyy"], "No such command"),
        (["x" * 5000], f"'{'x' * 120}…'"),
        (["rules", "--lang", "fr"], "Try 'jantrick rules --help'."),
        (["check", "no-such-file.txt"], "no-such-file.txt"),
    ],
)
def test_an_error_is_a_message_and_status_2(words, message, capsys):
    assert run(words) == 2
    out, err = capsys.readouterr()
    assert (out, err[:7]) == ("", "Error: ")
    assert message in err


def test_users_text_stays_text(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    typed = "[red]:bomb:[x]\x1b[2J\x9b\u202e\udcff"
    assert run(["check", typed]) == 2
    assert r"[red]:bomb:[x]\u001b[2J\u009b\u202e\udcff" in capsys.readouterr().err
    monkeypatch.setattr(sys, "stdin", io.StringIO())
    assert run(["play", "--json", "--save", typed]) == 0
    last = capsys.readouterr().out.splitlines()[-1]
    assert typed in json.loads(last)["resume"]
    assert last.isprintable()


def test_a_terminal_gets_lines_broken_between_words(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("FORCE_COLOR", "1")
    run(["why", "R1", "--hand", "S6 S8 R1", "--trick", "S7", "--lang", "ja"])
    lines = re.sub("\x1b.*?m", "", capsys.readouterr().out).splitlines()
    assert max(map(cell_len, lines)) <= 20
    for word in "チョキ8", "マストフォロー", "[play.follow-suit]":
        assert any(word in line for line in lines)


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_output_in_another_encoding(encoding):
    def output(*options):
        done = subprocess.run(
            [*JANTRICK, "rules", "score", "--lang", "ja", *options],
            capture_output=True,
            check=True,
            env=os.environ | {"PYTHONIOENCODING": encoding},
        )
        return done.stdout.decode(encoding)

    assert ("バクダン" if encoding == "cp932" else r"\u304d-4") in output()
    assert "バクダン" in json.loads(output("--json"))["clauses"]["score.cards"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("words", "closed", "status", "said"),
    [
        (["check", "-"], 0, 2, "Error: standard input: line 1, column 1: the text is empty"),
        (["play"], 0, 0, ""),
        (["play"], 1, 0, ""),
    ],
)
def test_a_closed_stream_is_an_empty_one(tmp_path, words, closed, status, said):
    done = subprocess.run(
        [*JANTRICK, *words],
        cwd=tmp_path,
        input="",
        capture_output=True,
        text=True,
        preexec_fn=lambda: os.close(closed),
    )
    assert (done.returncode, done.stderr.partition(", but")[0]) == (status, said)


def test_ctrl_c_while_starting_is_quiet(monkeypatch):
    class Interrupted:
        def __getattr__(self, name):
            raise KeyboardInterrupt

    monkeypatch.setitem(sys.modules, "jantrick._cli", Interrupted())
    assert main() == 130


def test_a_crash_is_not_taken_for_no(monkeypatch, capsys):
    monkeypatch.setattr("jantrick._cli.run", lambda arguments: 1 / 0)
    assert main() == 2
    assert "ZeroDivisionError" in capsys.readouterr().err


# Through Rich, as JSON, through Typer, and with an answer of "no".
WRITERS = [["rules"], ["rules", "--json"], ["why", "--help"], ["why", "S6", "--hand", "S8"]]


@pytest.mark.slow
@pytest.mark.parametrize("words", WRITERS, ids=" ".join)
def test_a_closed_pipe_ends_it_quietly(words):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([*JANTRICK, *words], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", [*WRITERS, ["whyy"]], ids=" ".join)
def test_a_failure_to_write_is_status_2_even_if_it_cannot_be_told(words):
    with Path("/dev/full").open("w") as full:
        assert subprocess.run([*JANTRICK, *words], stdout=full, stderr=full).returncode == 2


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_failure_to_write_is_told_once():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([*JANTRICK, "--help"], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"Error: [Errno 28] No space left on device\n")


@pytest.mark.parametrize("size", ["0", "1", "-5", "wide", "²", ""])
def test_no_stated_size_of_terminal_loses_output(size, monkeypatch, capsys):
    def printed():
        statuses = [run(words) for words in (["rules"], ["rules", "--json"], ["why", "S13"])]
        return statuses, ["".join(text.split()) for text in capsys.readouterr()]

    usual = printed()
    monkeypatch.setenv("COLUMNS", size)
    monkeypatch.setenv("LINES", size)
    assert printed() == usual


def test_json_has_no_colour_and_no_wrapping(monkeypatch, capsys):
    run(["rules", "--json"])
    plain = capsys.readouterr().out
    monkeypatch.setenv("COLUMNS", "20")
    monkeypatch.setenv("FORCE_COLOR", "1")
    run(["rules", "--json"])
    assert capsys.readouterr().out == plain


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_reads_the_language_from_the_environment(name, monkeypatch, capsys):
    monkeypatch.setenv("JANTRICK_LANG", "fr")
    needed = [] if name in ("simulate", "play") else ["x"]
    assert run([name, *needed]) == 2
    assert "JANTRICK_LANG" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("variable", "options", "start"),
    [("ja", [], "エラー: 'S13'は"), ("ja", ["--lang", "en"], "Error"), ("", [], "Error")],
)
def test_the_language_option_beats_the_environment(variable, options, start, monkeypatch, capsys):
    monkeypatch.setenv("JANTRICK_LANG", variable)
    assert run(["why", "S13", *options]) == 2
    assert capsys.readouterr().err.startswith(start)


def test_every_reading_can_be_chosen_in_any_case_and_width(capsys):
    def widened(word):
        return "".join(chr(ord(char) - ord("A") + ord("Ａ")) for char in word.upper())

    for rules in jt.Rules().readings():
        points = ("break_on", "void_bomb", "break_timing", "first_leader")
        options = [f"--{each.replace('_', '-')}={widened(getattr(rules, each))}" for each in points]
        assert run(["rules", "--json", *options]) == 0
        shown = json.loads(capsys.readouterr().out)["clauses"]
        assert shown == {clause: clause.text(rules=rules) for clause in jt.Clause}


@pytest.mark.parametrize(
    "words",
    [["check"], ["review"], ["play", "--resume"], ["play", "--save"], ["audit", "--"], ["play"]],
    ids=" ".join,
)
def test_a_newline_in_a_name_starts_no_line(words, tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)  # as a long path is cut short
    assert run([*words, "lost\nLegal/x"]) == 2
    err = capsys.readouterr().err
    assert "Legal" in err
    assert "\nLegal" not in err


def on_a_terminal(command, piped=False):
    screen, terminal = pty.openpty()
    with subprocess.Popen(
        command,
        stdout=subprocess.DEVNULL if piped else terminal,
        stderr=terminal,
        env=os.environ | {"TERM": "xterm", "NO_COLOR": "1"},
    ) as process:
        os.close(terminal)
        shown = b""
        with suppress(OSError):  # how Linux says that the other side has closed
            while more := os.read(screen, 4096):
                shown += more
    os.close(screen)
    assert process.returncode == 0
    return shown


@pytest.mark.slow
@pytest.mark.parametrize("piped", [False, True])
def test_progress_shows_only_on_a_terminal(piped):
    shown = on_a_terminal([*JANTRICK, "compare", "void", "--deals", "50"], piped)
    assert shown == b"" if piped else b"Playing deals" in shown


def test_a_note_erases_the_progress_bar_and_does_not_follow_it():
    code = "import sys; sys.modules['numba'] = None; from jantrick.__main__ import main; main()"
    assert b"\x1b[2KNote: " in on_a_terminal([sys.executable, "-c", code, "simulate", "--deals=5"])


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_takes_the_house_rules(name, capsys):
    assert run([name, "--help"]) == 0
    out = capsys.readouterr().out
    assert all(flag in out for flag in ("--bomb-points", "--all-bombs", "--tie", "--no-breaking"))
