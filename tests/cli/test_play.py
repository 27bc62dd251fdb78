"""`jantrick play`, driven by typed lines as a person would."""

import ast
import io
import json
import os
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest
from rich.cells import cell_len

import jantrick as jt
from jantrick._cli.app import run
from tests.helpers import ROOT, card, cards, position

AUTOSAVE = Path("jantrick-1.json")
SHORT = ("--seed", "7", "--deals", "1")


@pytest.fixture
def play(tmp_path, monkeypatch, capsys):
    """Plays in an empty folder. Each answer is a line, or a function that may return one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys, "stdin", io.StringIO())

    def session(options, answers=(), status=0):
        lines = (each() if callable(each) else each for each in answers)

        def ask(prompt):
            print(prompt, end="")
            for line in lines:
                if line is not None:
                    return line
            raise EOFError

        monkeypatch.setattr("builtins.input", ask)
        assert run(["play", *options]) == status
        return "".join(capsys.readouterr())

    return session


def saved(path=AUTOSAVE):
    return jt.loads(Path(path).read_bytes(), jt.State)


def first_move(path=AUTOSAVE):
    move = jt.legal_moves(saved(path), 0)[0]
    return f"{move.to_next} {move.to_previous}" if isinstance(move, jt.Pass) else str(move.card)


def to_the_end(path=AUTOSAVE):
    return [lambda: first_move(path)] * 99


def resume_from(state):
    Path("given.json").write_text(jt.dumps(state))
    return ["--resume", "given.json"]


@pytest.mark.parametrize(("lang", "players"), [("en", 4), ("ja", 3), ("ja", 4)])
def test_a_whole_match_is_told_within_80_columns(play, lang, players):
    options = ["--seed", "1", "--players", str(players), "--lang", lang, "--save", "m.json"]
    out = play(options, ["help", "rules", "score", "?!", *to_the_end("m.json")])
    end = saved("m.json")
    assert isinstance(end, jt.Finished)
    assert max(map(cell_len, out.splitlines())) <= 80
    assert not re.search("^ *[、。ィー]", out, re.MULTILINE)
    assert "\x1b" not in out
    assert lang == "en" or not re.search(r"Seat|You|Trick|Deal", out)
    squeezed, totals = re.sub(r"\s", "", out), [0] * players
    for result in end.results:
        for trick in result.tricks:
            assert trick.verdict.message(lang).replace(" ", "") in squeezed
        for seat, score in enumerate(result.scores):
            totals[seat] += score
            won = sum(trick.winner == seat for trick in result.tricks)
            row = won, result.safe[seat], result.bombs[seat], f"{score:+}", f"{totals[seat]:+}"
            assert re.search(" +".join(re.escape(str(cell)) for cell in row) + " *\n", out)


def test_the_screen_without_colour(play):
    start = position("R1 R3 S2", "R4 S5 P6", "P1 P5 R9", leader=1)
    start = jt.apply(jt.apply(start, jt.Play(1, card("R4"))), jt.Play(2, card("R9")))
    out = play(resume_from(start), ["S2", "r3*", "quit"])
    assert (
        "Break! Seat 2 played R9*, so bombs are free from now on.\n\n"
        "Trick 1, after the break:  Seat 1 R4   Seat 2 R9*\n"
        "  Rock      R1 R3*\n"
        "  Scissors  (S2)\n"
        "  Paper     -\n"
        "> S2\n"
        "You hold rock, so you must play R1 or R3.\n"
        "Rule: play.follow-suit\n"
        "> r3*\n"
        "Trick 1:  Seat 1 R4   Seat 2 R9*   You R3*\n"
        "  R9 wins: every card is rock, and it is the highest.\n"
        "  Seat 2 takes it: -7\n"
    ) in out


def test_colours_mark_suits_and_dim_what_cannot_be_played(play, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.delenv("NO_COLOR", raising=False)
    out = play(resume_from(position("R1 R3", "R4 S5", "P1 P5")))
    assert "\x1b[33mR1\x1b[0m \x1b[2m(R3*)\x1b[0m" in out


def test_enter_plays_only_a_forced_card_and_the_winner_is_named(play):
    out = play(resume_from(position("R11 R12", "R1 R2", "R4 R5")), ["", "R11 R12", "R12", ""])
    assert out.count("Type one card") == 2
    assert out.endswith("The match is over. Winner: You.\n")


def test_no_hidden_card_is_shown(play):
    out = play(SHORT, ["hint", first_move, "hint", first_move, first_move])
    known = set(re.findall(r"[RSP]\d+", jt.dumps(jt.events(saved(), 0))))
    assert set(re.findall(r"[RSP]\d+", out[out.index("===") :])) == known


def test_a_hint_is_a_legal_move(play):
    hinted = re.search("Hint: pass (.*)", play(SHORT, ["hint"]))[1]
    assert jt.check(saved(), jt.Pass(0, *cards(hinted))) is None
    hinted = re.search("Hint: play (.*)", play(["--resume", str(AUTOSAVE)], [hinted, "ＨＩＮＴ"]))[
        1
    ]
    assert jt.check(saved(), jt.Play(0, card(hinted))) is None


def test_undo_goes_back_one_decision_at_a_time_even_across_deals(play):
    states = []

    def note():
        states.append(saved())

    answers = [note, *[first_move, note] * 11, *["undo", note] * 11, "待った"]
    out = play(["--seed", "7", "--bots", "random"], answers)
    assert len(states[11].results) == 1
    assert states == states[::-1]
    assert len(set(states)) == 12
    assert "You have no move to take back." in out


def interrupt(*_):
    raise KeyboardInterrupt


@pytest.mark.parametrize(("leave", "status"), [("quit", 0), (None, 0), (interrupt, 130)])
def test_leaving_and_resuming_changes_nothing(play, leave, status):
    options = ["--bots", "random", "--lang", "ja"]
    play([*SHORT, *options, "--save", "whole.json"], to_the_end("whole.json"))
    out = play([*SHORT, *options], [first_move, first_move, leave], status)
    assert out.endswith("  jantrick play --resume jantrick-1.json --bots random --lang ja\n")
    play(out.splitlines()[-1].split()[2:], to_the_end())
    assert saved() == saved("whole.json")


def test_ctrl_c_while_a_bot_thinks_keeps_the_move_just_made(play, monkeypatch):
    monkeypatch.setattr("jantrick.bots.careful_bot", interrupt)
    play(SHORT, ["R3 S9"], 130)
    assert jt.history(saved())[-1] == jt.Pass(0, *cards("R3 S9"))


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGKILL", -9)])
def test_a_real_process_loses_nothing(tmp_path, name, status):
    command = [sys.executable, "-m", "jantrick", "play", *SHORT]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A test run in the background would otherwise hand down an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"\xff\xfe\nR3 S9\n")
        process.stdin.flush()
        watchdog = threading.Timer(60, process.kill)  # a line that never comes must not hang
        watchdog.start()
        reached = any(line.startswith(b"Trick 1") for line in process.stdout)
        watchdog.cancel()
        assert reached
        process.send_signal(getattr(signal, name))
        assert process.wait(60) == status
    assert jt.Pass(0, *cards("R3 S9")) in jt.history(saved(tmp_path / AUTOSAVE))


def test_a_finished_match_leaves_no_file_unless_one_was_asked_for(play):
    play(SHORT, to_the_end())
    assert not list(Path().iterdir())
    play(SHORT, ["save", *to_the_end()])
    assert isinstance(saved(), jt.Finished)


def test_save_under_a_name_moves_the_match_there(play):
    out = play(SHORT, ['save "My match.json"', "R3 S9", "save My match.json"])
    assert [path.name for path in Path().iterdir()] == ["My match.json"]
    assert isinstance(saved("My match.json"), jt.Playing)
    assert out.count("Saved in My match.json.") == 2
    assert out.endswith("--resume 'My match.json'\n")


def test_no_other_file_is_overwritten(play):
    others = {"notes.txt": "mine", str(AUTOSAVE): jt.dumps(jt.new_match())}
    for name, text in others.items():
        Path(name).write_text(text)
    assert "already exists" in play(["--save", "notes.txt"], status=2)
    assert "Can't resume notes.txt: line 1, column 1" in play(["--resume", "notes.txt"], status=2)
    out = play(SHORT, ["save notes.txt", "save .", "save no/such/folder", "save a\0b"])
    assert (out.count("already exists"), out.count("Can't save")) == (2, 2)
    assert {name: Path(name).read_text() for name in others} == others
    assert isinstance(saved("jantrick-2.json"), jt.Passing)


def test_a_file_that_changes_during_play_is_left_alone(play):
    def replace():
        AUTOSAVE.write_text("another's")

    assert "Saving in jantrick-2.json" in play(SHORT, [replace, "R3 S9"])
    assert AUTOSAVE.read_text() == "another's"
    assert isinstance(saved("jantrick-2.json"), jt.Playing)


def test_a_failed_write_leaves_the_last_save_whole(play, monkeypatch):
    def no_space(_):
        raise OSError("the disk is full")

    out = play(SHORT, [lambda: monkeypatch.setattr(os, "fsync", no_space), "R3 S9"], status=2)
    assert "the disk is full" in out
    assert list(Path().iterdir()) == [AUTOSAVE]
    assert isinstance(saved(), jt.Passing)


def test_a_folder_that_takes_no_file_is_not_fatal(play, tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    Path("gone").mkdir()
    monkeypatch.chdir("gone")
    (tmp_path / "gone").rmdir()
    assert str(tmp_path / AUTOSAVE) in play(SHORT, ["save"]).splitlines()[-1]
    assert isinstance(saved(tmp_path / AUTOSAVE), jt.Passing)


def test_what_cannot_be_resumed(play):
    assert "Can't resume lost.json" in play(["--resume", "lost.json"], status=2)
    assert "its own rules" in play([*resume_from(jt.new_match()), "--no-passing"], status=2)
    seedless = jt.from_data(jt.to_data(jt.new_match()) | {"seed": None}, jt.State)
    assert "no seed" in play(resume_from(seedless), status=2)


def test_the_rules_shown_are_those_of_the_reading(play):
    assert "your own choice" in play(SHORT, ["rules"])
    out = play([*SHORT, "--void-bomb", "forced"], ["rules"])
    assert "your own choice" not in out
    assert "can't follow play a bomb? It must, if it holds one." in " ".join(out.split())
    assert "The break is the deal's first bomb." in out
    out = play([*SHORT, "--break-timing", "next-trick"], ["rules"])
    assert "very next card" not in " ".join(out.split())
    assert "are bombs free? From the next trick." in out


def test_a_hint_may_be_typed_back(play):
    play(SHORT, ["pass R3 S9", lambda: f"Play {first_move()}"])
    assert sum(getattr(move, "seat", None) == 0 for move in jt.history(saved())) == 2


def test_json_is_an_object_a_line_with_a_view_before_each_input(play):
    typed = ["hint", "R3 R3", "what?", "R3 S9", "undo"]
    lines = list(map(json.loads, play([*SHORT, "--json"], typed).splitlines()))
    keys = [key for key, *_ in lines if key != "event"]
    assert keys == [
        *("view", "hint", "view", "refusal", "view", "message"),
        *("view", "view", "message", "view", "resume"),
    ]
    assert jt.from_data(lines[-2]["view"], jt.View) == jt.view(saved(), 0)
    assert jt.check(saved(), jt.from_data(lines[2]["hint"], jt.Move)) is None
    assert lines[4]["refusal"]["clause"] == "pass.exchange"

    lines = map(json.loads, play(lines[-1]["resume"][2:], to_the_end()).splitlines())
    told = [jt.from_data(line["event"], jt.Event) for line in lines if "event" in line]
    assert told == list(jt.events(saved(), 0))


def test_typed_text_stays_text(play):
    out = play(SHORT, ["\x1b[2J[bold]", "save \x1b[2J/x"])
    assert "\x1b" not in out
    assert "[bold]' is not a card" in out


def test_only_public_names_are_used():
    for path in (ROOT / "src/jantrick/_cli/play").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.ImportFrom):
                assert node.level < 2
                assert "._" not in (node.module or "")
            elif isinstance(node, ast.Attribute) and node.attr.startswith("_"):
                assert ast.unparse(node.value) == "self"
