"""The proofs of `theorems.py`, and faults that they must notice."""

import pytest
from attrs import evolve

import jantrick as jt
from jantrick import verify
from jantrick._engine import transitions, validation
from jantrick._rules import moves
from jantrick._support import kernel
from jantrick.verify._claims import circuit, exchange, lemmas, model, points, table
from tests.verify.claims.deals import HOUSES, READINGS, name_of
from tests.verify.claims.proofs import passing, piles, theorems
from tests.verify.claims.proofs.prover import Counterexample

pytestmark = pytest.mark.slow
both_sizes = pytest.mark.parametrize("players", [3, 4])


@both_sizes
def test_every_pick_has_one_true_case(players):
    theorems.prove_one_case_of_each_pick(
        [each for each in READINGS + HOUSES if each.players == players]
    )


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
def test_with_no_break_legality_is_the_kernels_under_every_reading(players):
    theorems.prove_turns(
        *[evolve(each, breaking=False) for each in READINGS if each.players == players]
    )


@both_sizes
def test_the_pass_is_the_engines(players):
    passing.prove_the_pass(players)


def test_any_pile_scores_as_in_the_kernel_whatever_a_bomb_and_the_bonus_are_worth():
    piles.prove_points()


@pytest.mark.parametrize("rules", [READINGS[0], READINGS[-1], *HOUSES], ids=name_of)
def test_the_model_scores_its_tricks_and_seats_as_piles(rules):
    theorems.prove_scores(rules)


@both_sizes
@pytest.mark.parametrize("tie", ["first", "last"])
@pytest.mark.parametrize(
    "claim",
    [
        "tricks_won[s] == sum(t.winner == s for t in tricks)",
        "bombs[s] == sum(t.bombs for t in tricks if t.winner == s)",
    ],
)
def test_a_seats_totals_are_those_of_its_tricks(claim, players, tie):
    assert verify.prove(f"all({claim} for s in seats)", jt.Rules(players, tie=tie), timeout=3600)


RULES = jt.Rules(3, break_on="void", void_bomb="forced", break_timing="next-trick")
PROOFS = {
    "picks": lambda: theorems.prove_one_case_of_each_pick([RULES]),
    "seating": lambda: theorems.prove_seating(3),
    "lemmas": lambda: theorems.prove_lemmas(3),
    "tricks": lambda: theorems.prove_tricks(3, [0]),
    "turns": lambda: theorems.prove_turns(RULES),
    "house turns": lambda: theorems.prove_turns(jt.Rules(3, tie="last", breaking=False)),
    "pass": lambda: passing.prove_the_pass(3),
    "piles": piles.prove_points,
    "scores": lambda: theorems.prove_scores(HOUSES[0]),
}


@pytest.mark.parametrize(
    ("proof", "function", "right", "wrong"),
    [
        ("picks", table._judge, "-loses_tie", "TRUE"),
        ("seating", table.Table._one_of, "one(bits)", "one(bits[:35])"),
        ("seating", table.Table._play_trick, "leader[seat - place]", "leader[place - seat]"),
        ("lemmas", lemmas.lemmas, "won.times(table.players)", "won.times(2)"),
        ("tricks", table._judge, "[later, earlier]", "[later, later]"),
        ("tricks", table._judge, "[later, earlier]", "[earlier, earlier]"),
        ("tricks", kernel.trick_winner, "if options.last_wins_tie", "if not options.last_wins_tie"),
        ("tricks", table._judge, "[-paper, -rock, -scissors]", "[-scissors, -paper, -rock]"),
        ("tricks", table._judge, "count(lowest).at_least(2)", "count(lowest).at_least(3)"),
        ("tricks", kernel.strongest_cards, "rock and not paper", "rock"),
        ("turns", model._legal_cards, '"forced"', '"optional"'),
        ("turns", model._legal_cards, "[free, excused,", "[excused,"),
        ("turns", model.Model._break, '== "void"', '== "never"'),
        ("turns", model.Model._break, '== "immediate"', '!= "immediate"'),
        ("turns", model.Model._turn, "(-played, allowed)", "(-played, allowed if index else free)"),
        ("turns", kernel.legal_cards, "choice & BOMBS or choice", "choice"),
        ("turns", kernel.stage_after, "stage == PENDING or ", ""),
        ("house turns", model.Model.__init__, "if rules.breaking else TRUE", ""),
        ("house turns", model._last_wins_tie, "!= 0", "== 0"),
        ("house turns", kernel.first_stage, " or not options.breaking", ""),
        ("pass", exchange.Exchange._undo, "from_previous, _ =", "_, from_previous ="),
        ("pass", exchange.Exchange._undo, ", (-a, -b)]", "]"),
        ("pass", exchange.Exchange._undo, "(-a, held), ", "(-a, held), (-a, -hand.has[0]), "),
        ("pass", exchange.Exchange._undo, "[held, -a, -b]", "[held, -a]"),
        ("pass", moves.gifts, "following, preceding =", "preceding, following ="),
        ("pass", transitions._pass, "held[each.seat] ^= card._bit", "pass"),
        ("pass", validation.refuse_pass, "(move.to_next, move.to_previous)", "(move.to_next,)"),
        ("piles", points.points, " - count * each", ""),
        ("piles", points.to_a_seat, "gain, options_of(rules), 0", "points_of, options_of(rules)"),
        ("piles", kernel.bonus_for, "& BOMBS == BOMBS", "== BOMBS"),
        ("scores", model.Model.__init__, "to_a_seat", "to_a_trick"),
        ("scores", circuit.Circuit.mapped, "span[-1] + 1", "span[-1] + 2"),
    ],
)
def test_the_proofs_notice_a_planted_fault(proof, function, right, wrong, plant):
    plant(function, right, wrong)
    with pytest.raises(Counterexample):
        PROOFS[proof]()
