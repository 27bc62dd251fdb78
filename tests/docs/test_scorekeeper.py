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
        first, *others = [" ".join(map(str, trick.cards)) for trick in result.tricks]
        lines += [NAMES[result.tricks[0].leader], "hello", first, first, *others]
    done = told(lines)
    assert (done.returncode, done.stderr, "breaks a rule" in done.stdout) == (0, "", False)
    for event in jt.events(end, None):
        if isinstance(event, jt.TrickWon | jt.DealScored | jt.MatchEnded):
            assert event.message(names=NAMES) in done.stdout
    for words in "has already been played", "'hello' is not a card", "Bombs are free":
        assert done.stdout.count(words) == 3, words


def test_a_wrong_leader_or_card_can_be_taken_back_and_the_table_left_early():
    done = told(["undo", "Aki", "undo", "Ben", "R1 R12", "undo", "R2 R4"])
    assert (done.returncode, done.stderr) == (0, "")
    assert "Aki takes trick 1 for +3. R4 wins" in done.stdout


def test_a_revoke_is_named_once_and_the_game_goes_on():
    done = told(["Aki", "S5 S8 R1", "P1 P2 P4", "S1 S2 S4", "R2 R4 R5"])
    before, after = done.stdout.split("Cho's R1 in trick 1 breaks a rule. ")
    assert ("trick 2" in before, "trick 3" in before) == (True, False)
    assert after.startswith(jt.Clause.PLAY_FOLLOW_SUIT.text())
    assert "Cho takes trick 4 for +3" in after


def test_too_few_names_get_the_usage():
    assert told([], NAMES[:2]).stderr.startswith("Keeps the score")
