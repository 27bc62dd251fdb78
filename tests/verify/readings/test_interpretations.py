"""Keeps the positions and figures of docs/interpretations.md true.

A failure prints the text that the page should have.
"""

import re

import pytest

import jantrick as jt
from jantrick import verify
from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "interpretations.md").read_text(encoding="utf-8")
SECTIONS = dict(re.findall(r"^## [^\n]*`(\w+)`\)\n(.*?)(?=^## )", PAGE, re.MULTILINE | re.DOTALL))
OPEN_POINTS = {
    point: list(dict.fromkeys(getattr(each, point) for each in jt.Rules().readings()))
    for point in ("break_on", "void_bomb", "break_timing", "first_leader")
}
DEALS, SEED = 10_000, 0


def rules(point, reading, players=3):
    return jt.Rules(players, **{point: reading})


@pytest.mark.parametrize("point", OPEN_POINTS)
def test_each_reading_is_listed_and_told_apart(point):
    default, *others = OPEN_POINTS[point]
    assert f"| `{default}` (default) |" in SECTIONS[point]
    cases = [verify.difference(rules(point, default), rules(point, other)) for other in others]
    lines = dict.fromkeys(line for case in cases for line in case.message().splitlines())
    shown = re.findall(r"^```text\n(.*?)^```$", SECTIONS[point], re.MULTILINE | re.DOTALL)
    assert shown == ([] if point == "first_leader" else ["\n".join(lines) + "\n"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("point", "reading"),
    [(point, reading) for point, readings in OPEN_POINTS.items() for reading in readings[1:]],
)
def test_each_share_is_as_measured(point, reading):
    cells = []
    for players in (3, 4):
        pair = jt.Rules(players), rules(point, reading, players)
        if point == "first_leader":
            case = verify.difference(*pair)
            cells.append(f"{len(case.a) - len(case.b)} in {len(case.a)}")
        else:
            found = verify.impact(*pair, deals=DEALS, seed=SEED)
            low, high = (f"{100 * limit:.1f}" for limit in found.interval)
            cells.append(f"{found.share:.1%} ({low}–{high})")
    (row,) = re.findall(rf"^\| `{reading}` \|.*", SECTIONS[point], re.MULTILINE)
    assert [cell.strip() for cell in row.split("|")[3:5]] == cells


def test_the_method_is_stated():
    assert f"{DEALS:,} deals with seed {SEED}" in " ".join(PAGE.split())
