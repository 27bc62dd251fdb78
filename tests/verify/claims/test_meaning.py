"""On a played deal `holds`, the model pinned to that deal and Python's own `eval` agree."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from jantrick import verify
from tests.verify.claims.deals import HOUSES, READINGS, in_model, in_python, name_of, played
from tests.verify.claims.generated import agree, expressions

SOME_READINGS = [HOUSES[0], READINGS[-1]]


@pytest.mark.slow
@settings(max_examples=15)
@given(expressions(), st.sampled_from(SOME_READINGS), st.integers(0, 9))
def test_generated_claims_mean_what_python_makes_of_them(text, rules, seed):
    agreed = agree(text, played(rules, seed))
    assume(agreed is not None)
    assert agreed


@pytest.mark.slow
@pytest.mark.parametrize("rules", [*READINGS[::11], *HOUSES[:2]], ids=name_of)
@settings(max_examples=100)
@given(expressions(), st.integers(0, 49))
def test_many_more_generated_claims(rules, text, seed):
    agreed = agree(text, played(rules, seed))
    assume(agreed is not None)
    assert agreed


@pytest.mark.parametrize(
    "claim",
    [
        "True + True == 2 and -True == -1 and seats[True] == 1",
        "(2 or 3) == 2 and (0 or 3) == 3 and (2 and 3) == 3 and (0 and 3) == 0",
        "(break_trick or 99) == break_trick and (break_trick and 99) == 99",
        "all(scores[s - 1] == (scores[-1:] + scores[:-1])[s] for s in seats)",
        "seats[tricks[0].winner - players] == tricks[0].winner",
        "tricks[break_trick - 1].number == break_trick",
        "(1, 2, R1)[abs(tricks[0].suits - 2)] < 3 and (R1, 1, 2)[len(plays[-5].legal)] > 0",
        "all(seats[s + 1 - players] == (seats[1:] + (0,))[s] for s in seats)",
        "all(t.cards[t.winner - t.leader] in hands[t.winner] for t in tricks)",
        "all(min(hands[1]) <= c <= max(hands[1]) and max(hands[1]) in hands[1] for c in hands[1])",
        "min((c for c in (P2, S5, R7, S5) if c != R7), default=R1) == S5",
        "not 1 < break_trick + 1 < 2",
        "(1, 2) < (1, 2, 0) and not (1, 2) == (1, 2, 0) and (2,) > (1, 9)",
        "R12 < S1 < S2 < P1 and max((P1, R12)) == P1 and min(DECK) == R1",
        "not (hands[0] <= hands[1] or hands[0] >= hands[1] or hands[0] == hands[1])",
        "not ((hands[0], 0) < (hands[1], 1) or (hands[0], 0) > (hands[1], 1))",
        "(hands[0], 0) < (hands[0], 1) and hands[0] < DECK and not DECK < DECK",
        "len(DECK - hands[0]) == 36 - len(hands[0])",
        "max((t.number for t in tricks if t.number > 99), default=-5) == -5",
        "min((t.number for t in tricks if t.number > 3), default=-5) == 4",
        "max((c for c in hands[0] if c in hands[1]), default=S4) == S4",
        "all(False for s in seats if s > 9) and not any(True for s in seats if s > 9)",
        "sum(t for t in seats for u in (t, t)) == 2 * sum(seats)",
        "all(sum(t.is_bomb for t in t.cards) == t.bombs for t in tricks[:2])",
        "sum(bombs for bombs in bombs) == 9 and all(R1 != S1 for R1 in (P1, P2))",
        "sum(sum(x for x in (x, y)) for x in (1, 2) for y in (10, x)) == 29",
        "tricks[0] != tricks[1] and plays[tricks[0].winner] in plays[:4]",
        "  (True\n  and True)  # with a comment",
    ],
)
def test_pythons_corners(claim):
    state = played(SOME_READINGS[1], 2)
    assert in_python(claim, state) is True
    assert verify.holds(claim, state) is True
    assert in_model(claim, state) == [True]
