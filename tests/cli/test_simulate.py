import io
import json
import sys

import pytest

import jantrick as jt
from jantrick._cli.app import run
from jantrick.bots import careful_bot, random_bot
from jantrick.simulation import _chunks, _compiled, _run, simulate


@pytest.fixture
def command(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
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


@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_bars_fall_back_to_ascii(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    assert run(["simulate", "--deals", "100"]) == 0
    sys.stdout.seek(0)
    out = sys.stdout.read()
    assert ("###" in out, "\\u" in out) == (True, False)


def test_without_numba_it_says_so_once_and_prints_the_same(command, monkeypatch, recwarn):
    _, expected, _ = command("--deals 200")
    for module in (_compiled, _chunks, _run):
        monkeypatch.setattr(module, "compiled", lambda: None)
    status, out, err = command("--deals 200")
    assert (status, out, err.count("without Numba"), len(recwarn)) == (0, expected, 1, 0)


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
        ("--bots clever --lang ja", "というボットはありません"),
    ],
)
def test_bad_options_get_one_message(command, line, message):
    status, out, err = command(line)
    assert (status, out) == (2, "")
    assert message in err
