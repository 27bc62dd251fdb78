"""The score-keeper, told a match as someone beside the table would tell it."""

import subprocess
import sys

import jantrick as jt
from tests.helpers import ROOT, walk

NAMES = ["Aki", "Ben", "Cho"]


def told(lines, names=NAMES):
    command = [sys.executable, ROOT / "examples" / "scorekeeper.py", *names]
    return subprocess.run(command, input="\n".join(lines), capture_output=True, text=True)


def test_it_gives_every_trick_and_score_and_survives_slips():
    *_, end = walk(jt.new_match(jt.Rules(3), seed=4))
    lines = ["nobody"]
    for result in end.results:
        lines += [NAMES[result.tricks[0].leader], "R3", "hello"]
        lines += [" ".join(map(str, trick.cards)) for trick in result.tricks]
    done = told(lines)
    assert done.returncode == 0, done.stderr
    for event in jt.events(end, None):
        if isinstance(event, jt.TrickWon | jt.DealScored | jt.MatchEnded):
            assert event.message(names=NAMES) in done.stdout
    for words in "can't play R3", "'hello' is not a card", "Bombs are free":
        assert done.stdout.count(words) == 3, words


def test_a_wrong_leader_or_card_can_be_taken_back_and_the_table_left_early():
    done = told(["undo", "Aki", "undo", "Ben", "R1 R12", "undo", "R2 R4"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Aki takes trick 1 for +3. R4 wins" in done.stdout


def test_too_few_names_get_the_usage():
    assert told([], NAMES[:2]).stderr.startswith("Keeps the score")
