"""The arithmetic of `benchmarks/strength.py`, and that its peer plays."""

import pytest

import jantrick as jt
from benchmarks import strength
from jantrick.bots import careful_bot, play_match, random_bot


@pytest.mark.parametrize("players", [3, 4])
def test_a_bot_has_no_lead_over_itself(players):
    rules = jt.Rules(players, deals=1)
    assert strength.above_random(random_bot, rules, 0) == pytest.approx(0)


def test_the_lead_over_random_is_counted_from_a_quarter_of_minus_nine():
    rules, scores = jt.Rules(deals=1), []
    for seat in range(4):
        table = [random_bot] * 4
        table[seat] = careful_bot
        scores.append(play_match(table, rules, seed=0).totals[seat])
    assert strength.above_random(careful_bot, rules, 0) == sum(scores) / 4 + 2.25


def test_ismcts_plays_legal_moves_and_repeats_its_result(capsys):
    pytest.importorskip("pyspiel")
    for _ in range(2):
        strength.main(["--parts", "ismcts:random", "--size", "0", "--simulations", "3"])
    lines = capsys.readouterr().out.splitlines()
    one, other = (line.partition("deals")[0] for line in lines if line.startswith("ismcts:"))
    assert one == other
