import io
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor

import pytest

import jantrick as jt
from examples import house_rules
from jantrick._cli.processes import worker_pool
from jantrick.bots import careful_bot, random_bot
from jantrick.simulation import simulate
from tests.cli.processes import eventually, is_running, on_linux
from tests.cli.running import run
from tests.helpers import ROOT


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.chdir(ROOT)
    return lambda line: (run(["simulate", *line.split()]), *capsys.readouterr())


def test_json_holds_what_the_library_found(command):
    line = "--deals 500 --seed 3 --players 3 --break-on void --void-bomb forced --no-passing --json"
    status, out, err = command(f"{line} --break-timing next-trick")
    rules = jt.Rules(
        3, break_on="void", void_bomb="forced", break_timing="next-trick", passing=False
    )
    found, data = simulate(rules, 500, seed=3), json.loads(out)
    assert (status, err, jt.Rules(**data["rules"]), data["deals"]) == (0, "", rules, 500)
    assert [each["mean"] for each in data["scores"]] == list(found.mean_scores)
    assert data["scores_by_position"][1]["interval"] == list(found.scores_by_position[1].interval)
    assert data["break_trick"]["counts"] == {str(n): count for n, count in found.break_trick.counts}
    assert data["break_causes"]["void"]["count"] == found.break_causes["void"].count
    assert data["trick_kinds"]["trick.tie"]["stdev"] == found.trick_kinds["trick.tie"].stdev


def test_bots_set_the_table_and_jobs_change_nothing(command):
    _, out, _ = command("--bots Careful,random,random --deals 25 --jobs 2 --json")
    found = simulate(jt.Rules(3), 25, seed=0, bots=[careful_bot, random_bot, random_bot])
    assert [each["mean"] for each in json.loads(out)["scores"]] == list(found.mean_scores)
    _, out, _ = command("--bots random --players 3 --deals 2 --json")
    assert json.loads(out)["bots"] == ["random"] * 3


@pytest.mark.parametrize("comma", "，、､")
def test_names_of_bots_are_read_in_any_width(command, comma):
    _, out, _ = command(f"--bots ｃａｒｅｆｕｌ{comma}ＲＡＮＤＯＭ{comma}random --deals 1 --json")
    assert json.loads(out)["bots"] == ["careful", "random", "random"]


def test_the_title_states_the_rules(command):
    _, out, _ = command("--deals 2 --break-on void --no-passing --bomb-points -3")
    title, rules, *_ = out.split("±")[0].split("\n", 1)
    assert title == "2 deals (random play), seed 0"
    assert all(part in rules for part in ("4 players and no pass", "void", "-3"))


def test_house_rules_are_played_by_bots_too_and_a_missing_break_is_left_out(command):
    line = "--bots random --deals 3 --no-breaking --bomb-points -20 --all-bombs 5 --tie last"
    rules = jt.Rules(bomb_points=-20, all_bombs=5, tie="last", breaking=False)
    data = json.loads(command(f"{line} --json")[1])
    found = simulate(rules, 3, seed=0, bots=[random_bot] * 4)
    assert [each["mean"] for each in data["scores"]] == list(found.mean_scores)
    assert (jt.Rules(**data["rules"]), data["break_trick"], data["break_causes"]) == (
        rules,
        None,
        {},
    )
    assert ("break comes" in command(line)[1], "break comes" in command("")[1]) == (False, True)


def test_json_names_no_house_rule_that_is_not_played(command):
    assert "tie" not in json.loads(command("--deals 1 --json")[1])["rules"]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_readings_functions_are_played_in_any_process(command, jobs):
    source = "examples/house_rules.py:ranked_bombs"
    status, out, _ = command(f"--reading {source} --deals 50 --jobs {jobs} --json")
    data, found = json.loads(out), simulate(house_rules.ranked_bombs, 50, seed=0)
    assert (status, data["rules"]["house_rules"]) == (0, source)
    assert [each["mean"] for each in data["scores"]] == list(found.mean_scores)


@pytest.mark.parametrize(("points", "top"), [("0", "0 to   4"), ("100 * len(taken)", "00 to ")])
def test_any_scores_get_a_line_a_bar(command, tmp_path, points, top):
    file = tmp_path / "house.py"
    file.write_text(
        "import jantrick as jt\nfrom jantrick.verify import Reading\n"
        f"own = Reading(jt.Rules(), score=lambda taken: {points})"
    )
    _, out, _ = command(f"--reading {file}:own --deals 100")
    bars = out.split("\n\n")[1].splitlines()[3:]
    assert (top in bars[0], len(bars) <= 20) == (True, True)
    assert {bar.count("%") for bar in bars} == {4}


def test_the_histograms_show_every_deal(command):
    _, out, _ = command("--deals 1000")
    found = simulate(jt.Rules(), 1000, seed=0)
    for section, scores in zip(
        out.split("\n\n")[1:3], (found.scores, found.scores_by_position), strict=True
    ):
        _, _, means, *bars = section.splitlines()
        assert [float(word) for word in means.split()[1::2]] == [round(s.mean, 2) for s in scores]
        shares = [[float(word[:-1]) for word in bar.split() if "%" in word] for bar in bars]
        assert [sum(column) for column in zip(*shares, strict=True)] == pytest.approx([100] * 4)
    assert f"{found.break_causes['bomb-led'].share:.2%}" in out
    assert "█" in out
    assert max(map(len, out.splitlines())) <= 80


@pytest.mark.parametrize("columns", ["50", "80"])
@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("deals", [1, 3000])
def test_no_figure_is_cut_short(command, monkeypatch, columns, lang, deals):
    monkeypatch.setenv("COLUMNS", columns)
    status, out, _ = command(f"--deals {deals} --break-on void --lang {lang}")
    assert (status, "…" in out, "inf" in out, "平均" in out) == (0, False, False, lang == "ja")


def test_one_deal_gives_strict_json(command):
    _, out, _ = command("--deals 1 --json")
    assert json.loads(out, parse_constant=pytest.fail)["break_trick"]["interval"] is None


def test_a_count_that_never_varied_gives_strict_json(command):
    ties = json.loads(command("--deals 2 --json")[1], parse_constant=pytest.fail)["trick_kinds"]
    assert (ties["trick.tie"]["stdev"], ties["trick.tie"]["interval"]) == (0, None)


@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_bars_fall_back_to_ascii(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    assert run(["simulate", "--deals", "100"]) == 0
    sys.stdout.seek(0)
    out = sys.stdout.read()
    assert ("###" in out, "\\u" in out) == (True, False)


def test_without_numba_it_says_so_once_and_prints_the_same(command):
    _, expected, _ = command("--deals 200")
    program = "import sys; sys.modules['numba'] = None; from jantrick.__main__ import main; main()"
    line = [sys.executable, "-c", program, "simulate", "--deals", "200"]
    done = subprocess.run(line, capture_output=True, encoding="utf-8", check=True)
    assert (done.stdout, len(done.stderr.splitlines())) == (expected, 1)
    assert done.stderr.startswith("Note: without Numba, random play is over 100 times slower")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("--deals 0", "deals must be from 1 to"),
        ("--deals 1" + "0" * 400, "deals must be from 1 to"),
        ("--seed -1", "seed must be from 0"),
        ("--jobs 0", "--jobs"),
        ("--bots clever", "there is no bot 'clever'"),
        ("--bots ,", "there is no bot ','"),
        ("--bots \x1b[2J", r"there is no bot '\x1b[2j'"),
        ("--bots random,random", "--bots takes 1 name, or 3 or 4 (one a seat), not 2"),
        ("--bots random,random,random --players 4", "or 4 (one a seat), not 3"),
        ("--bots random --reading examples/house_rules.py:ranked_bombs", "or as a Rules"),
        ("--bots clever --lang ja", "というボットはありません"),
    ],
)
def test_bad_options_get_one_message(command, line, message):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert message in err


# Each worker says that it is at work, and then never finishes its chunk.
STUCK = """
import os, pathlib, time
import jantrick as jt
from jantrick.verify import Reading

def wait(taken):
    pathlib.Path(f"{os.getpid()}.worker").touch()
    time.sleep(120)

stuck = Reading(jt.Rules(), score=wait)
"""


@pytest.fixture
def at_work(tmp_path):
    """A running `simulate --jobs 2`, and its two workers."""

    def workers():
        return [int(path.stem) for path in tmp_path.glob("*.worker")]

    (tmp_path / "house.py").write_text(STUCK)
    with subprocess.Popen(
        [sys.executable, "-m", "jantrick", "simulate", "--jobs=2", "--reading=house.py:stuck"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell's background job would hand on its deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(lambda: len(workers()) == 2)
            yield process, workers()
        finally:
            process.kill()
            for pid in filter(is_running, workers()):
                os.kill(pid, signal.SIGKILL)


@pytest.mark.slow
@on_linux
@pytest.mark.parametrize(("name", "status"), [("SIGINT", 130), ("SIGTERM", 143), ("SIGKILL", -9)])
def test_killing_the_command_leaves_no_worker(at_work, name, status):
    process, workers = at_work
    process.send_signal(signal.Signals[name])
    out, err = process.communicate(timeout=60)  # which waits for all that hold the pipes
    assert (process.returncode, out, "Traceback" in err) == (status, "", False)
    eventually(lambda: not any(map(is_running, workers)))


@pytest.mark.slow
@on_linux
def test_a_killed_worker_is_one_message_and_status_2(at_work):
    process, workers = at_work
    os.kill(workers[0], signal.SIGKILL)
    out, err = process.communicate(timeout=60)
    assert (process.returncode, out, len(err.splitlines())) == (2, "", 1)
    assert err.startswith("Error: a worker process was killed")
    eventually(lambda: not any(map(is_running, workers)))


def test_more_jobs_than_windows_allows_are_cut_down(monkeypatch):
    with worker_pool(1):  # loads this platform's own modules
        pass
    monkeypatch.setattr(sys, "platform", "win32")
    with pytest.raises(ValueError, match="61"):
        ProcessPoolExecutor(62)
    with worker_pool(256) as pool:
        assert isinstance(pool, ProcessPoolExecutor)
