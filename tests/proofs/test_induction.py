"""The induction over a deal, its tie to `apply`, and deals that reach its bounds."""

from itertools import pairwise

import pytest
import z3

import jantrick as jt
from jantrick._engine.core import STAGE
from jantrick._rules import kernel
from jantrick._rules.cards import mask_of
from jantrick._rules.rules import kernel_options
from tests.helpers import cards, first, play, walk
from tests.proofs import deal
from tests.proofs.encoding import Proof, bit_of
from tests.proofs.symbolic import Counterexample

each_table = pytest.mark.parametrize("players", [3, 4])
each_turn = pytest.mark.parametrize(
    ("players", "played"), [(players, played) for players in (3, 4) for played in range(players)]
)


def test_counting_facts_hold_of_the_true_count():
    deal.prove_counting()


@each_table
def test_every_deal_starts_with_the_invariant(players):
    deal.prove_start(kernel, players)


@each_turn
def test_every_legal_card_keeps_the_invariant(players, played):
    deal.prove_step(kernel, players, played)


@each_turn
def test_consequences_of_the_invariant(players, played):
    deal.prove_consequences(kernel, players, played)


@each_table
def test_no_tighter_bound_is_provable(players):
    lowest, highest = deal.SCORE_RANGE[players]
    for tighter, words in [
        ({"latest_break": deal.LATEST_BREAK[players] - 1}, "the break comes by"),
        ({"score_range": (lowest + 1, highest)}, "scores are from"),
        ({"score_range": (lowest, highest - 1)}, "scores are from"),
    ]:
        with pytest.raises(Counterexample, match=words):
            deal.prove_consequences(kernel, players, 0, **tighter)


def table_of(state):
    """What the engine says of a `Playing` or a `Scoring`, in the model's terms."""
    seats = range(state.rules.players)
    playing = isinstance(state, jt.Playing)
    tricks = state.tricks if playing else state.result.tricks
    won = [[trick for trick in tricks if trick.winner == seat] for seat in seats]
    piles = [[card for trick in taken for card in trick.cards] for taken in won]
    return deal.Table(
        trick=[mask_of([card]) for card in state.current_trick] if playing else [],
        stage=state._core[STAGE],
        leader=state.leader if playing else tricks[-1].winner,
        hands=[mask_of(state.hands[seat]) if playing else 0 for seat in seats],
        piles=[mask_of(pile) for pile in piles],
        tricks_won=[len(taken) for taken in won],
        bombs_taken=[sum(card.is_bomb for card in pile) for pile in piles],
        scores=[sum(trick.points for trick in taken) for taken in won]
        if playing
        else state.result.scores,
    )


def flat(table):
    return [table.stage, table.leader, *table.trick, *[each for row in table[3:] for each in row]]


def unknowns_of(state, card):
    table = table_of(state)
    options = ("void_bomb", "void_breaks", "immediate")
    values = dict(zip(options, kernel_options(state.rules), strict=True))
    for name in table._fields[3:]:
        values |= {f"{name} {seat}": each for seat, each in enumerate(getattr(table, name))}
    for place, each in [*enumerate(state.current_trick), ("played", card)]:
        values[f"card {place} suit"] = list(jt.Suit).index(each.suit)
        values[f"card {place} rank"] = each.rank
    return values | {"stage": table.stage, "leader": table.leader}


@each_turn
def test_the_step_matches_apply(players, played):
    """Evaluates the very terms that are proved, on a played deal for each reading of play."""
    proof = Proof()
    table, options = deal.any_table(proof, players, played), deal.any_options(proof)
    card = bit_of(proof.card("card played"))
    outputs = [
        table.seat,
        deal.legal_cards(proof, kernel, table, options),
        *flat(deal.step(proof, kernel, table, card, options)),
    ]
    holds = z3.And(*deal.invariant(kernel, table, deal.true_count).values())
    readings = [rules for rules in jt.Rules(players).readings() if rules.first_leader == "draw"]
    compared = 0
    for seed, rules in enumerate(readings):
        for state, after in pairwise(walk(first(jt.Playing, jt.new_match(rules, seed=seed)), seed)):
            if isinstance(state, jt.Scoring):
                break
            if len(state.current_trick) != played:
                continue
            move, legal = jt.history(after)[-1], [each.card for each in jt.legal_moves(state)]
            model = proof.model_of(unknowns_of(state, move.card))
            expected = [*jt.to_act(state), mask_of(legal), *flat(table_of(after))]
            assert [model.eval(each).as_long() for each in outputs] == expected
            assert z3.is_true(model.eval(holds))
            compared += 1
    assert compared == 12 * 36 // players


# Seat 0 takes every safe card that it can, then seat 1 takes every bomb.
EXTREME_DEALS = {
    3: (
        [
            "R12 R11 R10 S12 S11 S10 P12 P11 P10 R3 S6 P6",
            "R1 R4 R7 S1 S4 S7 P1 P4 P7 R9 S9 P9",
            "R2 R5 R8 S2 S5 S8 P2 P5 P8 R6 S3 P3",
        ],
        "R12 R1 R2  R11 R4 R5  R10 R7 R8  S12 S1 S2  S11 S4 S5  S10 S7 S8 "
        "P12 P1 P2  P11 P4 P5  P10 P7 P8",
        "R3 R9 R6  S9 S3 S6  P9 P3 P6",
    ),
    4: (
        [
            "R12 R11 S12 S11 P12 P11 R3 S3 P3",
            "R1 R5 S1 S5 P1 P5 R10 S10 P10",
            "R2 R7 S2 S7 P2 P7 R6 S6 P6",
            "R4 R8 S4 S8 P4 P8 R9 S9 P9",
        ],
        "R12 R1 R2 R4  R11 R5 R7 R8  S12 S1 S2 S4  S11 S5 S7 S8  P12 P1 P2 P4  P11 P5 P7 P8",
        "R3 R10 R6 R9  S10 S6 S9 S3  P10 P6 P9 P3",
    ),
}


@each_table
def test_a_played_deal_reaches_the_bounds(players):
    hands, before_the_break, the_rest = EXTREME_DEALS[players]
    state = jt.new_match(jt.Rules(players, passing=False), seed=0)
    state = jt.apply(jt.apply(state, jt.Deal(list(map(cards, hands)))), jt.ChooseLeader(0))
    state = play(state, before_the_break)
    assert (len(state.tricks) + 1, state.broken) == (deal.LATEST_BREAK[players], False)
    scores = play(state, the_rest).result.scores
    assert (min(scores), max(scores)) == deal.SCORE_RANGE[players]
