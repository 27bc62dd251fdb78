"""`benchmarks/strength.py` reports what the library gives."""

import re

import pytest

from benchmarks import strength
from jantrick import Rules
from jantrick.bots import careful_bot, random_bot
from jantrick.simulation import duel


def test_a_lead_is_that_of_a_duel_under_the_rules_asked_for(capsys):
    rules = '{"players": 3, "bomb_points": -9}'
    strength.main(["--duels", "careful:random", "--deals", "4", "--seed", "1", "--rules", rules])
    lead = duel(careful_bot, random_bot, Rules(3, bomb_points=-9), deals=4, seed=1)
    assert f"{lead.mean:+.2f} ± {lead.error:.2f}" in capsys.readouterr().out


@pytest.mark.slow
def test_a_review_flags_some_random_cards_and_not_all(capsys):
    strength.main(["--duels", "--flags", "random", "--deals", "1"])
    [(flagged, choices)] = re.findall(r"flags (\d+) of (\d+)", capsys.readouterr().out)
    assert 0 < int(flagged) < int(choices)
