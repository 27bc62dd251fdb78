"""Every fault of a record: its place, its words in both languages and the last good state.

The expected text is in faults.txt. `python -m tests.records.test_faults` prints it.
"""

import pickle
from pathlib import Path

import pytest

import jantrick as jt
from tests.helpers import card, cards
from tests.records.records import edited, sample, without

DEAL, MATCH = sample("mid-deal"), sample("match-3-players")
TABLE, POSITION = sample("table-without-hands"), sample("position")
TABLE_TRICK, TABLE_SCORE = (
    next(line for line in TABLE.splitlines() if line.startswith(key)) for key in ("trick", "score")
)
LAST_TRICK = TABLE.partition("\nscore")[0].splitlines()[-1]
ONE_DEAL = MATCH.partition("\ndeal 2")[0]


def deal(old, new):
    return edited(DEAL, old, new)


CASES = {
    "empty": " \n# a note\n",
    "too long": "#" * 1_000_001,
    "no record": "Friday\nWe played.\n",
    "header with more": "jantrick 1 final\n",
    "newer format": "Round 3\n" + deal("jantrick 1", " jantrick 2"),
    "two records": DEAL + DEAL,
    "unknown rule above the header": "Friday\n shoot_the_moon: 26 # agreed\n" + DEAL,
    "unknown key": deal("leader: 0", "winner: 0"),
    "no key": deal("leader: 0", ": 0"),
    "misspelt key": deal("break_on", "Brake_on"),
    "misspelt key in a deal": deal("leader", "leder"),
    "no value": deal("players: 3", "players:"),
    "no choice": deal("break_on: void", "break_on"),
    "two values": deal("players: 3", "players: 3 4"),
    "a value and a note": deal("players: 3", "players: 3 tonight"),
    "two players": deal("players: 3", "players: 2"),
    "five players": deal("players: 3", "players: 5"),
    "players in words": deal("players: 3", "players: three"),
    "no deals": deal("players: 3", "deals: 0"),
    "101 deals": deal("players: 3", "deals: 101"),
    "unknown reading": deal("break_on: void", "void_bomb:  Always so"),
    "not a boolean": deal("break_on: void", "passing: 1"),
    "rule twice": deal("break_on: void", "Players: 3"),
    "rule again within a deal": DEAL + "break_on: bomb",
    "no deal line": without("deal", DEAL),
    "deal 0": deal("deal 1", "deal 0"),
    "deal skipped": ONE_DEAL + "deal 3",
    "deal with two numbers": deal("deal 1", "deal 1 1"),
    "huge number": deal("deal 1", "deal " + "9" * 5000),
    "ten digits": deal("deal 1", "deal 1000000000"),
    "deal after the match": MATCH + "deal 4\ndeal 5",
    "deal too soon": DEAL + "deal 2",
    "deal after a whole trick": edited(DEAL, "trick: P1 P2", "deal 2"),
    "score too soon": deal("trick: P1 P2", "score: 0 3 0"),
    "score before any trick": without("trick", DEAL) + "score: 0 0 0",
    "position after a deal": DEAL + "position",
    "position with a number": edited(POSITION, "position", "position 1"),
    "position with passing": edited(POSITION, "\n\n", "\npassing: true\n"),
    "position with deals": edited(POSITION, "\n\n", "\ndeals: 2\n"),
    "position with a pass": edited(POSITION, "leader", "pass 0: S5 S6\nleader"),
    "position without hands": without("hand", POSITION),
    "position with uneven hands": edited(POSITION, "R1 R9", "R1"),
    "position played on": POSITION.replace("trick: R1", "trick: R1 S5 P3\ntrick: R2"),
    "broken twice": edited(POSITION, "hand 0", "broken: false\nhand 0"),
    "broken in a deal": deal("hand 0", "broken: true\nhand 0"),
    "hand twice": deal("hand 2", "hand 1"),
    "hand without a seat": deal("hand 0", "hand"),
    "empty hand": without("hand 2|pass|leader|trick", DEAL) + "hand 2:",
    "hand missing": without("hand 1|hand 2", DEAL),
    "players left out": without("players", DEAL),
    "seats from 1": DEAL.replace(" 2:", " 3:").replace(" 1:", " 2:").replace(" 0:", " 1:"),
    "seat 4": deal("hand 2", "hand 4"),
    "negative seat": deal("pass 2", "pass -1"),
    "short hand": deal(" P10", ""),
    "short first hand": deal(" P12", ""),
    "37 cards": deal("P12", "P12" + " R1" * 25),
    "card in two hands": deal("P10", "ｐ１２"),
    "not a card": deal("S12 P1", "S13 P1"),
    "not a card, after half-width kana": deal("S5 S12 S10", "ﾊﾟｰ5\tＳ１３"),
    "escape codes": deal("S5 S12 S10", "\x1b[2J"),
    "stray byte": deal("S5 S12 S10", "S5 S\xe9").encode("latin-1"),
    "typo in Shift-JIS": deal("S5 S12 S10", "S5 石５").encode("cp932"),
    "hand after the pass": deal("leader", "hand 0: R1\nleader"),
    "pass after the leader": deal("trick:", "pass 0: R1 P3\ntrick:"),
    "leader after a trick": DEAL + "leader: 0",
    "trick after the score": ONE_DEAL + "trick: R1",
    "pass twice": deal("pass 2", "pass 0"),
    "pass of one card": deal("R1 P3\n", "R1\n"),
    "pass of three cards": deal("R1 P3\n", "R1 P3 P6\n"),
    "pass of three cards and a note": deal("R1 P3\n", "R1 P3 P6 oops\n"),
    "pass of the same card": deal("R1 P3\n", "R1 r1\n"),
    "first pass not held": deal("R1 P3\n", "R2 P3\n"),
    "second pass not held": deal("R1 P3\n", "R1 P4\n"),
    "passer not at the table": deal("pass 2", "pass 3"),
    "pass missing": without("pass 1|pass 2", DEAL),
    "passing without passes": without("pass", deal("break_on: void", "passing: true")),
    "passes without passing": deal("break_on: void", "passing: false"),
    "passes without hands": without("hand", DEAL),
    "passes in one deal only": ONE_DEAL + without("pass", MATCH.removeprefix(ONE_DEAL)),
    "leader twice": deal("leader: 0", "leader: 0\nleader: 0"),
    "two leaders": deal("leader: 0", "leader: 0 1"),
    "leader not at the table": deal("leader: 0", "leader: 3"),
    "leader without a seat": deal("leader: 0", "leader:"),
    "leader by name": deal("leader: 0", "leader: Ann"),
    "leader missing": without("leader", DEAL),
    "leader against the reading": edited(sample("match-other-reading"), "last-trick", "rotate"),
    "negative leader": deal("leader: 0", "leader: -1"),
    "empty trick": DEAL.replace("trick: P1 P2", "trick:"),
    "short trick": deal("S5 S12 S10", "S5 S12"),
    "long trick": deal("P1 P2", "P1 P2 P12 P4"),
    "five cards": deal("P1 P2", "P1 P2 P12 P4 P5"),
    "trick misnumbered": deal("trick: P1", "trick 3: P1"),
    "trick misnumbered, no colon": deal("trick: P1", "trick 3 P1"),
    "number after the colon": deal("trick: P1", "trick: 2 P1"),
    "trick numbered in words": deal("trick: P1", "trick two: P1"),
    "trick 13": edited(ONE_DEAL, "score", "trick: R1\nscore"),
    "revoke": deal("S5 S12 S10", "S5 S12 ぐー１２"),
    "bomb led": deal("S5 S12 S10", "P6 P1 P2"),
    "trick in seat order": deal("P1 P2", "P12 P1"),
    "illegal play above a typo": deal("S5 S12 S10\ntrick: P1 P2", "S5 S6\noops"),
    "wrong score": edited(MATCH, TABLE_SCORE, "score: −9  0 0 # sure"),
    "five scores": edited(MATCH, TABLE_SCORE, "score: 1 2 3 4 5"),
    "score twice": ONE_DEAL + TABLE_SCORE,
    "no hands, stopped": without("hand|pass", DEAL),
    "no hands, no score": edited(TABLE, TABLE_SCORE, ""),
    "no hands, no score, later typo": edited(TABLE, TABLE_SCORE, "") + "oops",
    "no hands, score too soon": edited(TABLE, LAST_TRICK, ""),
    "no hands, typo": edited(TABLE, LAST_TRICK, "trick: X1"),
    "no hands, card twice": edited(TABLE, LAST_TRICK, TABLE_TRICK),
    "no hands, wrong leader": TABLE.replace("leader: 0", "leader: 1").replace("r: 2", "r: 1"),
}


def described(name):
    with pytest.raises(jt.FormatError) as caught:
        jt.read_record(CASES[name])
    error = caught.value
    moves = error.state and len(jt.history(error.state))
    return (
        f"{name}\n  {error}\n  {error.message('ja')}\n"
        f"  {error.refusal!r}\n  {error.state!r} after {moves} moves\n"
    )


@pytest.fixture(scope="module")
def expected():
    blocks = Path(__file__).with_name("faults.txt").read_text(encoding="utf-8")
    return {block.partition("\n")[0]: block + "\n" for block in blocks.strip().split("\n\n")}


@pytest.mark.parametrize("name", CASES)
def test_fault(name, expected):
    assert described(name) == expected[name]


@pytest.mark.clause("play.follow-suit")
def test_an_illegal_play_carries_the_refusal_and_the_state_before_it():
    with pytest.raises(jt.FormatError) as caught:
        jt.read_record(CASES["revoke"], seed=5)
    for error in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (error.line, error.column, error.path) == (13, 15, None)
        assert error.message("ja").startswith("13行15列: 第1ゲーム第1トリック: ")
        assert (error.state.current_trick, error.state.seed) == (cards("S5 S12"), 5)
        assert error.refusal == jt.check(error.state, jt.Play(2, card("R12")))


@pytest.mark.parametrize(
    "title",
    [
        *["Player = 3", "3 players", "brake on: void", "break_on viod", "bombs: last-resort"],
        *["b: void", "Friday game, break_on: void", "rules: void-bomb forced", "passing no"],
        *["No passing", "jantrick 2", "Jantrick 1.1", "deal 1", "第1ゲーム", "position"],
        *["trick S5 S12", "hand 0: R1", "Bombs count -3", "Ties go to the last card", "-3 -3 -3"],
        *["House rule: bombs are free", "Bonus 50", "バクダンは3点", "S5 S8 S10", "tie: random"],
    ],
)
def test_a_line_with_a_rule_a_card_or_a_score_is_never_taken_for_a_title(title):
    with pytest.raises(jt.FormatError, match=r"^line 1, "):
        jt.read_record(f"{title}\n{DEAL}")


def test_an_error_made_by_hand_needs_no_place():
    state = jt.new_match()
    error = jt.FormatError("no good", state=state)
    assert (str(error), error.state) == ("no good", state)


def test_wrong_python_types():
    with pytest.raises(TypeError) as caught:
        jt.read_record(Path("game.txt"))
    assert str(caught.value) == (
        f"a record must be a str or bytes, such as path.read_bytes(), not {type(Path()).__name__}"
    )
    with pytest.raises(TypeError, match="rules must be a Rules"):
        jt.read_record(DEAL, rules=3)
    with pytest.raises(jt.InvalidValue, match="seed must be from 0"):
        jt.read_record(DEAL, seed=-1)
    with pytest.raises(TypeError, match="state must be a State"):
        jt.write_record(DEAL)


if __name__ == "__main__":
    print("\n".join(map(described, CASES)), end="")
