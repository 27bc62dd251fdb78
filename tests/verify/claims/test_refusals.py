"""A claim that is outside the subset, could raise or is too large is refused, with its place."""

from unittest.mock import Mock

import pytest

import jantrick as jt
from jantrick import verify


def refusal(claim):
    with pytest.raises(jt.InvalidValue) as refused:
        verify.frequency(claim, deals=1, seed=0)
    assert refused.value.message("ja").startswith("式の")
    return str(refused.value)


@pytest.mark.parametrize(
    ("claim", "column", "advice"),
    [
        ("break_trik <= 7", 1, "nearest is 'break_trick'"),
        ("r1 in hands[0]", 1, "nearest is 'R1'"),
        ("true", 1, "nearest is 'True'"),
        ("all(t.bomb < 4 for t in tricks)", 5, "nearest is 'bombs'"),
        ("plays[0].leagal == DECK", 1, "nearest is 'legal'"),
        ("R3.bomb", 1, "nearest is 'is_bomb'"),
        ("tricks[0].clause == 'trick.three-suit'", 21, "nearest is 'trick.three-suits'"),
        ("plays[0].led == 'rock'", 17, "write ROCK, without quotes"),
        ("plays[0].card == 'R1'", 18, "write R1, without quotes"),
        ("plays[0].led == 'S'", 17, "write SCISSORS, without quotes"),
        ("plays[0].led == P", 17, "nearest is 'PAPER'"),
        ("plays[0].is_bomb", 1, "nearest is 'card.is_bomb'"),
        ("plays[0].rank == 1", 1, "nearest is 'card.rank'"),
        ("plays[0].suit == ROCK", 1, "nearest is 'card.suit'"),
        ("plays[0].cards == R1", 1, "nearest is 'card'"),
        ("t.winner == 0", 1, "for t in tricks"),
        ("all(scores[s] for s in range(4))", 24, "'for s in seats'"),
        ("(tricks[0].leader + 1) % players == 0", 1, "seats[s + 1 - players]"),
        ("(R12, S12) <= hands[0]", 1, "all(c in hands[0] for c in"),
        ("(R12, S12) in hands[0]", 1, "all(c in hands[0] for c in"),
        ("hands[0] == (R12, S12)", 1, "all(c in hands[0] for c in"),
        ("R1.__class__ == R1", 1, "not a fact of a card"),
        ("tricks.winner == 0", 1, "a tuple of 9 has no 'winner'"),
        ("all(t.suits for t in tricks) and t.suits > 0", 34, "'t' is not known here"),
        ("all(True for a in seats for b in (c,) for c in seats)", 35, "'c' is not known here"),
        ("all(True for s in seats if bombs[0] for bombs in seats)", 28, "'bombs' is not known"),
        ("bombs[0]", 1, "must be True or False, but can be a number"),
        ("bombs[0] > 1 or bombs[1]", 1, "can be a number"),
        ("not hands[0]", 5, "not a set of cards"),
        ("R1 == 1", 1, "a card and a number don't go together"),
        ("ROCK in hands[0]", 1, "a suit and a card don't go together"),
        ("ROCK < PAPER", 1, "a suit has no order"),
        ("max(hands) == DECK", 5, "a set of cards has no order"),
        ("1 in players", 6, "a number has no items"),
        ("hands[0][0] == R1", 1, "can't be indexed"),
        ("scores[4] == 0", 8, "could be 4"),
        ("scores[tricks[0].winner + 1] == 0", 8, "could be 4"),
        ("all(tricks[t.number].suits for t in tricks if t.number < 9)", 12, "could be 9"),
        ("len(tricks[:break_trick]) > 0", 13, "takes constants"),
        ("len(tricks[::0]) > 0", 5, "step can't be 0"),
        ("max(tricks[9:]) > 0", 5, "from 1 to 200 items"),
        ("min(t.number for t in tricks if t.bombs) > 0", 1, "default=0"),
        ("min(hands[0] - hands[1]) == R1", 1, "could be given nothing. Write min((…), default=R1)"),
        ("bombs[0] * bombs[1] == 0", 1, "must be a constant"),
        ("bombs[0] % 2 == 0", 1, "the only arithmetic"),
        ("True & True", 1, "write 'and', 'or' and 'not'"),
        ("~players == 0", 1, "the only arithmetic"),
        ("players is 4", 1, "== or !="),
        ("players in [3, 4]", 12, "write a tuple"),
        ("all([t.suits for t in tricks])", 5, "write a generator"),
        ("len(t for t in tricks) == 9", 4, "To count, write sum"),
        ("scores[0] > 0.5", 13, "the only literals"),
        ("scores[0] == None", 14, "the only literals"),
        ("str(players) == '4'", 1, "'str' is not one of the functions"),
        ("R3.is_bomb()", 1, "Facts take no ()"),
        ("max(1, 2) == 2", 1, "as in max((a, b))"),
        ("max(DECK, key=abs) == R1", 11, "the only keyword"),
        ("all(a for a, b in seats)", 11, "one name"),
        ("all(sum for sum in seats)", 13, "'sum' is taken"),
        ("(lambda: True) == 1", 2, "can't have this"),
        ("(x := True)", 2, "can't have this"),
        ("f'{players}' == 'trick.tie'", 1, "can't have this"),
        ("scores[0] = 0", 11, "one Python expression"),
        ("  all(t.suits for t in tricks", 6, "never closed"),
        ("", 1, "one Python expression"),
        ("scores[0] ＜ 0", 11, "can't have '＜'"),
        ("tricks[0].clause == “trick.tie”", 21, "plain ASCII"),
        ("tricks[0].clause == 'trick\\.tie'", 27, "no escapes"),
        ("True\x1b[2J", 5, "can't have '\\x1b'"),
        ("True\0", 5, "plain ASCII"),
    ],
)
def test_a_refusal_has_the_column_and_what_to_write(claim, column, advice):
    place, _, problem = refusal(claim).partition(" of the claim: ")
    assert place == f"column {column}"
    assert advice in problem


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_claim_of_several_lines_is_refused_with_the_line(newline):
    claim = newline.join(["", "all(", "    t.suit == 1 for t in tricks)"])
    assert refusal(claim).startswith("line 3, column 5 of the claim")


@pytest.mark.parametrize(
    ("claim", "limit"),
    [
        pytest.param("True" + " " * 10**7, "at most 2,000 characters", id="long"),
        pytest.param("not " * 51 + "True", "at most 50 deep", id="deep"),
        pytest.param("-" * 1990 + "1 == 1", "at most 50 deep", id="signs"),
        pytest.param(("-" * 45 + "(") * 42 + "1<0" + ")" * 42, "at most 50 deep", id="runs"),
        pytest.param("1+" * 990 + "1 == 1", "at most 50 deep", id="terms"),
        pytest.param("(" * 900 + "True" + ")" * 900, "too many nested", id="brackets"),
        pytest.param("9" * 1900 + " > 0", "within 1,000,000,000", id="digits"),
        ("100000 * 100000 > 0", "within 1,000,000,000"),
        ("len(" + "+".join(["plays"] * 6) + ") > 0", "1 to 200 items"),
        (f"all(True {' '.join(f'for {x} in DECK' for x in 'abcde')})", "2,000,000 steps"),
    ],
)
def test_limits(claim, limit):
    assert limit in refusal(claim)


def test_a_tree_too_deep_for_pyodides_stack_is_never_built(monkeypatch):
    with monkeypatch.context() as patch:
        patch.delattr("ast.parse")
        message = refusal("-" * 1990 + "1<0")
    assert "at most 50 deep" in message


@pytest.mark.parametrize(
    ("claim", "rules", "problem"),
    [
        ("1 < break_trick", jt.Rules(breaking=False), "column 5 .* no break"),
        ("passes[0][0] == R1", jt.Rules(passing=False), "column 1 .* no pass"),
    ],
)
def test_a_fact_that_the_rules_dont_have_is_refused(claim, rules, problem):
    for ask in verify.prove, verify.find:
        with pytest.raises(jt.InvalidValue, match=problem):
            ask(claim, rules)


def test_a_claim_may_be_too_large_to_solve_and_still_be_sampled():
    claim = "sum(100 * p.card.rank + p.seat for p in plays) > 0"
    assert verify.frequency(claim, deals=1, seed=0).count == 1
    with pytest.raises(jt.InvalidValue, match="over 500,000 clauses"):
        verify.prove(claim)


@pytest.mark.parametrize(
    ("claim", "rules"),
    [
        ("all(p.card == min(p.legal) for p in plays)", jt.Rules()),
        ("sum(scores) < 0", jt.Rules(bomb_points=-20)),  # where scores take the most values
    ],
)
def test_these_are_within_the_limits(claim, rules, monkeypatch):
    monkeypatch.setattr("jantrick.verify._claims.solving.Solver", Mock(side_effect=TimeoutError))
    assert verify.find(claim, rules).outcome == "unknown"


def test_a_claim_is_never_run(tmp_path):
    refusal(f"open({str(tmp_path / 'made')!r}, 'w')")
    assert list(tmp_path.iterdir()) == []


def test_a_claim_is_text():
    with pytest.raises(TypeError, match="claim must be text"):
        verify.prove(lambda deal: True)
