"""`jantrick compare`."""

import json
import shlex
import textwrap

import pytest

import jantrick as jt
from examples import house_rules
from jantrick import verify
from tests.cli.running import run
from tests.helpers import ROOT

HOUSE = "--reading examples/house_rules.py"


@pytest.fixture
def compare(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    return lambda line: (
        run(["compare", "--deals", "100", *shlex.split(line)]),
        *capsys.readouterr(),
    )


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_it_prints_what_the_library_finds(compare, lang):
    pair = jt.Rules(3), jt.Rules(3, void_bomb="forced")
    case, found = verify.difference(*pair), verify.impact(*pair, deals=100, seed=5)
    status, out, err = compare(f"forced --players 3 --seed 5 --lang {lang}")
    assert (status, err) == (0, "")
    assert textwrap.indent(case.record, "    ") in out
    assert case.message(lang) in out
    assert all(f"{figure:.1%}" in out for figure in (found.share, *found.interval))


@pytest.mark.parametrize(
    "line",
    [
        "void,next-trick",
        "default 'void next-trick'",
        "bomb break_on=void,break_timing=next-trick",
        "'Break-On: void、break_timing = NEXT_TRICK'",
        "--break-on void --break-timing next-trick",
    ],
)
def test_the_ways_to_name_readings(compare, line):
    shown = json.loads(compare(f"{line} --json")[1])
    assert jt.Rules(**shown["a"]) == jt.Rules()
    assert jt.Rules(**shown["b"]) == jt.Rules(break_on="void", break_timing="next-trick")


def test_json(compare):
    pair = jt.Rules(void_bomb="forced"), jt.Rules(void_bomb="last-resort")
    shown, found = (
        json.loads(compare("forced last-resort --json")[1]),
        verify.impact(*pair, deals=100, seed=0),
    )
    assert (shown["difference"]["a"], shown["difference"]["b"]) == (["S3"], ["S1"])
    assert shown["difference"]["record"] == verify.difference(*pair).record
    assert (shown["impact"]["share"], *shown["impact"]["interval"]) == (
        found.share,
        *found.interval,
    )


def test_first_leaders_differ_only_between_deals(compare):
    assert compare("rotate")[1].endswith("Within a deal, the two never differ.\n")
    assert json.loads(compare("rotate --json")[1])["difference"]["a"] == [0, 1, 2, 3]


@pytest.mark.parametrize("line", ["--tie last", f"{HOUSE}:ties_to_last"])
def test_a_house_rule_is_compared_with_the_default(compare, line):
    shown = json.loads(compare(f"{line} --json")[1])
    pair = jt.Rules(), house_rules.ties_to_last
    assert (jt.Rules(**shown["a"]), jt.Rules(**shown["b"])) == pair
    assert shown["difference"]["message"] == verify.difference(*pair).message()
    assert shown["impact"]["share"] == verify.impact(*pair, deals=100, seed=0).share > 0


def test_beside_named_readings_a_house_rule_holds_for_both(compare):
    shown = json.loads(compare("void --bomb-points -3 --json")[1])
    assert jt.Rules(**shown["a"]) == jt.Rules(bomb_points=-3)
    assert jt.Rules(**shown["b"]) == jt.Rules(bomb_points=-3, break_on="void")
    assert compare("void --no-breaking")[1] == "The two readings are the same.\n"


def test_json_names_the_file_of_a_function(compare):
    shown = json.loads(compare(f"{HOUSE}:ranked_bombs --players 3 --json")[1])
    assert shown["b"] == shown["a"] | {"house_rules": "examples/house_rules.py:ranked_bombs"}


@pytest.mark.parametrize(
    ("line", "a", "b"),
    [
        (f"{HOUSE}:mild_bombs {HOUSE}:all_nine", "bomb_points=-3", "all_bombs=50"),
        (f"void {HOUSE}:ranked_bombs", "break_on=void", "score=bombs_cost_their_rank"),
        (
            f"--break-on void {HOUSE}:no_break",
            "the default reading",
            "break_on=void, breaking=false",
        ),
    ],
)
def test_a_file_counts_as_one_reading(compare, line, a, b):
    status, out, _ = compare(f"{line} --players 3")
    assert (status, "players: 3" in out) == (0, True)
    assert f"\nA ({a}): " in out
    assert f"\nB ({b}): " in out


def test_a_sample_that_finds_nothing_is_not_called_the_same(compare):
    status, out, err = compare(f"{HOUSE}:ranked_bombs {HOUSE}:ranked_bombs --players 3")
    assert (status, err) == (0, "")
    assert out.startswith("No case was found, though one may exist")


def test_one_reading_twice(compare):
    assert compare("default optional") == (0, "The two readings are the same.\n", "")
    assert json.loads(compare("default --json")[1])["difference"] is None


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("", "name one or two readings"),
        ("void forced rotate", "name one or two readings"),
        (f"void forced {HOUSE}:no_break", "name one or two readings"),
        ("void --break-timing next-trick", "by words or by options, not both"),
        ("''", "'' is not a reading"),
        ("break_on=forced", "void_bomb: optional, last-resort, forced"),
        ("voids --lang ja", "エラー: 'voids'という解釈はありません"),
        ("void,bomb", "break_on can't be both void and bomb"),
        ("void --deals 0", "deals must be from 1"),
        ("void --seed -1", "seed must be from 0"),
        ("--bomb-points 4", "bomb_points must be from -20 to -1"),
        ("void --players 5", "--players"),
    ],
)
def test_bad_input_gets_a_message(compare, line, words):
    status, out, err = compare(line)
    assert (status, out) == (2, "")
    assert words in err
