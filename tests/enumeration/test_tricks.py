"""Every ordered trick of three or four cards, engine against reference, and each tie both ways."""

from collections import Counter
from itertools import permutations
from math import perm
from pathlib import Path

import pytest

import jantrick as jt
from jantrick import _reference as reference

LINES = Path(__file__).with_name("tricks.txt").read_text(encoding="utf-8").splitlines()
ROWS = [line.split() for line in LINES if line and not line.startswith("#")]
TOTALS = {
    (int(size), clause, index): int(count)
    for size, clause, *counts in ROWS
    for index, count in enumerate(counts)
}
TIES_TO_LAST, LAST = jt.Rules(tie="last"), reference.Rules(tie="last")


@pytest.mark.slow
@pytest.mark.clause("trick.one-suit", "trick.two-suits", "trick.three-suits", "trick.tie")
@pytest.mark.parametrize("size", [3, 4])
def test_every_trick(size):
    found = Counter()
    cards = [jt.parse_card(name) for name in reference.DECK]
    both = zip(permutations(cards, size), permutations(reference.DECK, size), strict=True)
    for trick, names in both:
        verdict = jt.judge_trick(trick)
        index, clause = reference.judge(names)
        assert (verdict.index, verdict.clause) == (index, clause), names
        found[size, clause, index] += 1
        if clause == "trick.tie":
            verdict = jt.judge_trick(trick, rules=TIES_TO_LAST)
            assert (verdict.index, verdict.clause) == reference.judge(names, LAST), names
    assert found == Counter({key: count for key, count in TOTALS.items() if key[0] == size})
    assert found.total() == perm(36, size)


def test_the_totals_cover_every_trick():
    assert sum(TOTALS.values()) == 1_456_560
