"""`jantrick play` loses no match, and harms no file."""

import os
import signal
import subprocess
import sys
import threading
from pathlib import Path

import pytest

import jantrick as jt
from tests.cli.playing import AUTOSAVE, SHORT, first_move, resume_from, saved, to_the_end
from tests.helpers import cards


def interrupt(*_, **__):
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


@pytest.mark.slow
@pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals")
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", -15), ("SIGHUP", -1)])
def test_a_signal_during_a_save_leaves_the_save_and_no_draft(tmp_path, name, status):
    code = f"""
import os, signal, sys, tempfile
from jantrick.__main__ import main

def signalled(make=tempfile.mkstemp, **options):
    draft = make(**options)
    os.kill(os.getpid(), signal.{name})
    return draft

signal.signal(signal.SIGINT, signal.default_int_handler)
signal.signal(signal.SIGHUP, signal.SIG_DFL)
tempfile.mkstemp = signalled
sys.exit(main())
"""
    done = subprocess.run([sys.executable, "-c", code, "play"], cwd=tmp_path, input=b"")
    assert done.returncode == status
    assert list(tmp_path.iterdir()) == [tmp_path / AUTOSAVE]
    assert isinstance(saved(tmp_path / AUTOSAVE), jt.Passing)


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_an_endless_line_is_refused_and_the_match_kept(tmp_path):
    import resource

    with Path("/dev/zero").open("rb") as endless:
        done = subprocess.run(
            [sys.executable, "-m", "jantrick", "play"],
            cwd=tmp_path,
            stdin=endless,
            capture_output=True,
            text=True,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30)),
        )
    assert done.returncode == 2
    assert done.stderr == "Error: a line of input is longer than 65,536 characters\n"
    assert done.stdout.endswith("--resume jantrick-1.json\n")


def test_the_longest_line_is_read_whole(play):
    play(SHORT, ["R3 S9".rjust(2**16)])
    assert isinstance(saved(), jt.Playing)


def test_a_read_only_save_is_left_as_it_is(play):
    play([*SHORT, "--save", "kept.json"])
    kept = Path("kept.json")
    kept.chmod(0o444)
    before = kept.read_bytes(), kept.stat().st_mode
    assert play(["--resume", "kept.json"]).endswith("--resume kept.json\n")
    assert "Saving in jantrick-1.json" in play(["--resume", "kept.json"], ["R3 S9"])
    assert (kept.read_bytes(), kept.stat().st_mode) == before
    assert isinstance(saved(), jt.Playing)


def test_a_file_made_read_only_during_play_is_not_removed(play):
    play(SHORT, [lambda: AUTOSAVE.chmod(0o444), "save other.json"])
    assert saved() == saved("other.json")


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes")
def test_a_new_save_is_private_and_an_old_one_keeps_its_mode(play):
    play(SHORT)
    assert AUTOSAVE.stat().st_mode & 0o777 == 0o600
    AUTOSAVE.chmod(0o664)
    play(["--resume", str(AUTOSAVE)], ["R3 S9"])
    assert (AUTOSAVE.stat().st_mode & 0o777, type(saved())) == (0o664, jt.Playing)


@pytest.mark.parametrize(
    ("name", "written"),
    [("My match.json", '"My match.json"'), ("a&b's.json", '"a&b\'s.json"'), ("a\\b", "a\\b")],
)
def test_the_resume_line_suits_the_windows_shell(play, monkeypatch, name, written):
    out = play([*SHORT, "--save", name], [lambda: monkeypatch.setattr(sys, "platform", "win32")])
    monkeypatch.undo()
    assert out.endswith(f"  jantrick play --resume {written}\n")


def test_the_resume_line_keeps_a_language_that_the_environment_would_change(play, monkeypatch):
    monkeypatch.setenv("JANTRICK_LANG", "ja")
    assert "バクダン" in play(SHORT)
    assert play([*SHORT, "--lang", "en"]).endswith("--lang en\n")


@pytest.mark.parametrize(
    ("ending", "terminal", "status"),
    [([], False, 0), ([], True, 0), ([interrupt], True, 130), (["review"], True, 130)],
    ids=["piped", "Ctrl-D", "Ctrl-C", "Ctrl-C in the review"],
)
def test_a_finished_match_is_kept_unless_quit_is_typed(play, monkeypatch, ending, terminal, status):
    monkeypatch.setattr("jantrick.analysis.review", interrupt)
    out = play(SHORT, [*[first_move] * 10, *ending], status, terminal)
    assert isinstance(saved(), jt.Finished)
    assert out.endswith("  jantrick review jantrick-1.json\n")


def test_quit_deletes_no_file_that_was_asked_for(play):
    play(SHORT, ["save", *[first_move] * 10, "quit"], terminal=True)
    assert isinstance(saved(), jt.Finished)


def test_a_move_is_saved_before_the_bots_answer_it(play, monkeypatch):
    seen = []
    monkeypatch.setattr("jantrick.bots.careful_bot", lambda *_: seen.append(saved()) or interrupt())
    play(SHORT, ["R3 S9"], 130)
    assert jt.history(seen[0])[-1] == jt.Pass(0, *cards("R3 S9"))


def test_house_rules_are_saved_and_resumed(play):
    options = [*SHORT, "--bomb-points=-3", "--all-bombs=50", "--tie=last", "--no-breaking"]
    play([*options, "--save", "whole.json"], to_the_end("whole.json"))
    play(options, [first_move] * 3)
    play(["--resume", str(AUTOSAVE)], to_the_end())
    assert saved() == saved("whole.json")
    house = {"bomb_points": -3, "all_bombs": 50, "tie": "last", "breaking": False}
    assert (saved().rules, sum(saved().totals)) == (jt.Rules(deals=1, **house), 0)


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
