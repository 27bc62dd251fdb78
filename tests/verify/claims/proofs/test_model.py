"""The proofs of `theorems.py`, and faults that they must notice."""

import pytest

import jantrick as jt
from jantrick import verify
from jantrick._old import kernel
from jantrick.verify._claims import lemmas, model, table
from tests.verify.claims.deals import READINGS, name_of
from tests.verify.claims.proofs import theorems
from tests.verify.claims.proofs.prover import Counterexample

pytestmark = pytest.mark.slow
both_sizes = pytest.mark.parametrize("players", [3, 4])


@both_sizes
def test_every_pick_has_one_true_case(players):
    theorems.prove_one_case_of_each_pick([each for each in READINGS if each.players == players])


@both_sizes
def test_seats_play_their_own_cards_in_turn(players):
    theorems.prove_seating(players)


@both_sizes
def test_every_lemma_follows_from_playing_each_card_once(players):
    theorems.prove_lemmas(players)


@both_sizes
def test_every_trick_is_judged_as_by_the_kernel(players):
    theorems.prove_tricks(players, range(36 // players))


@pytest.mark.parametrize("rules", READINGS, ids=name_of)
def test_legality_and_the_break_are_the_kernels_at_every_turn(rules):
    theorems.prove_turns(rules)


@both_sizes
@pytest.mark.parametrize(
    "claim",
    [
        "tricks_won[s] == sum(t.winner == s for t in tricks)",
        "bombs[s] == sum(t.bombs for t in tricks if t.winner == s)",
        "scores[s] == players * tricks_won[s] - 5 * bombs[s]",
    ],
)
def test_a_seats_totals_are_those_of_its_tricks(claim, players):
    assert verify.prove(f"all({claim} for s in seats)", jt.Rules(players), timeout=3600)


RULES = jt.Rules(3, break_on="void", void_bomb="forced", break_timing="next-trick")
PROOFS = {
    "picks": lambda: theorems.prove_one_case_of_each_pick([RULES]),
    "seating": lambda: theorems.prove_seating(3),
    "lemmas": lambda: theorems.prove_lemmas(3),
    "tricks": lambda: theorems.prove_tricks(3, [0]),
    "turns": lambda: theorems.prove_turns(RULES),
}


@pytest.mark.parametrize(
    ("proof", "function", "right", "wrong"),
    [
        ("picks", table._judge, "*[-bit for bit in lowest[:place]]", "TRUE"),
        ("seating", table.Table._one_of, "one(bits)", "one(bits[:35])"),
        ("seating", table.Table._play_trick, "leader[seat - place]", "leader[place - seat]"),
        ("lemmas", lemmas.lemmas, "won.times(table.players)", "won.times(2)"),
        ("tricks", table._judge, "lowest[:place]", "lowest[place + 1 :]"),
        ("tricks", table._judge, "[-paper, -rock, -scissors]", "[-scissors, -paper, -rock]"),
        ("tricks", table._judge, "count(lowest).at_least(2)", "count(lowest).at_least(3)"),
        ("tricks", table.points, "-5", "-4"),
        ("tricks", kernel.strongest_cards, "rock and not paper", "rock"),
        ("turns", model._legal_cards, '"forced"', '"optional"'),
        ("turns", model._legal_cards, "[free, excused,", "[excused,"),
        ("turns", model.Model._break, '== "void"', '== "never"'),
        ("turns", model.Model._break, '== "immediate"', '!= "immediate"'),
        ("turns", model.Model._turn, "(-played, allowed)", "(-played, allowed if index else free)"),
        ("turns", kernel.legal_cards, "choice & BOMBS or choice", "choice"),
        ("turns", kernel.stage_after, "stage == PENDING or ", ""),
    ],
)
def test_the_proofs_notice_a_planted_fault(proof, function, right, wrong, plant):
    plant(function, right, wrong)
    with pytest.raises(Counterexample):
        PROOFS[proof]()
