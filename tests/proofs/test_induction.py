"""The induction over a deal on the shipped engine, faults that break it, and its bounds."""

import pytest

import jantrick as jt
from jantrick._engine import transitions, validation
from jantrick._rules import gifts, kernel
from tests.helpers import cards, play
from tests.proofs import counting, deal, passing, spec
from tests.proofs.source import planted
from tests.proofs.symbolic import Counterexample

pytestmark = pytest.mark.slow
each_table = pytest.mark.parametrize("players", [3, 4])
PLACES = [(players, place) for players in (3, 4) for place in range(players)]
each_seat = pytest.mark.parametrize(("players", "seat"), PLACES)
each_turn = pytest.mark.parametrize(("players", "played"), PLACES)


def test_counting_facts_hold_of_the_true_count():
    counting.prove_counting()


@each_table
def test_the_deal_gives_each_seat_its_hand(players):
    passing.prove_deal(players)


@pytest.mark.clause("pass.exchange", "play.from-hand")
@each_table
def test_apply_takes_just_the_allowed_passes(players):
    for passed in passing.some_seats(players):
        passing.prove_passes_taken(players, passed)


@pytest.mark.clause("pass.exchange")
@each_seat
def test_the_pass_in_any_order_leaves_an_even_split(players, seat):
    for passed in passing.some_seats(players):
        if seat not in passed:
            passing.prove_pass(players, passed, seat)


@each_seat
def test_every_first_lead_starts_with_the_invariant(players, seat):
    deal.prove_first_lead(players, seat)


@pytest.mark.clause("turn.order")
@each_turn
def test_apply_takes_just_the_legal_cards_in_turn(players, played):
    deal.prove_plays_taken(players, played)


@pytest.mark.clause("turn.order", "trick.winner-leads")
@each_turn
def test_the_engine_plays_a_card_as_the_kernels_step_does(players, played):
    deal.prove_play(players, played)


@each_turn
def test_every_legal_card_keeps_the_invariant(players, played):
    deal.prove_invariant_kept(players, played)


@each_turn
def test_consequences_of_the_invariant(players, played):
    deal.prove_consequences(players, played)


@each_table
def test_no_tighter_bound_is_provable(players):
    lowest, highest = deal.SCORE_RANGE[players]
    for tighter, words in [
        ({"latest_break": deal.LATEST_BREAK[players] - 1}, "the break comes by"),
        ({"score_range": (lowest + 1, highest)}, "scores are from"),
        ({"score_range": (lowest, highest - 1)}, "scores are from"),
    ]:
        with pytest.raises(Counterexample, match=words):
            deal.prove_consequences(players, 0, **tighter)


_play, _pass, first_lead = transitions._play, transitions._pass, transitions.first_lead
# For a proof and its arguments: a function, text of it, a wrong text, and the claim that fails.
FAULTS = {
    (passing.prove_deal, 3): [
        (transitions._deal, "len(dealt), dealt)", "len(dealt), dealt[::-1])", "what it is dealt"),
    ],
    (passing.prove_passes_taken, 3, (1,)): [
        (validation.refuse_pass, "if already:", "if False:", "a pass is taken"),
        (validation.refuse_pass, "(move.to_next, move.to_previous)", "[move.to_next]", "is taken"),
        (validation.refuse_pass, "== move.to_previous._bit", "== 0", "a pass is taken"),
    ],
    (passing.prove_pass, 3, (1,), 0): [
        (_pass, "if not all(passes)", "if not any(passes)", "the next state is Passing"),
        (_pass, "passes, setup.dealt)", "passes, setup.dealt[::-1])", "no card moves until"),
    ],
    (passing.prove_pass, 3, (1, 2), 0): [
        (_pass, "^= card._bit", "|= card._bit", "gives its two cards"),
        (gifts, "following, preceding =", "preceding, following =", "gives its two cards"),
    ],
    (deal.prove_first_lead, 3, 1): [
        (first_lead, "setup.held[leader]", "setup.held[0]", "the legal cards are"),
        (first_lead, "bool(setup.match.opening)", "True", "the deal is unbroken"),
        (kernel.first_stage, " or not options.breaking", "", "the deal is unbroken"),
    ],
    (deal.prove_plays_taken, 3, 1): [
        (jt.apply, " and move.seat == core[SEAT]", "", "a card is taken"),
        (validation.refuse_play, "move.seat != to_play", "move.seat > to_play", "a card is taken"),
    ],
    (deal.prove_play, 3, 1): [
        (_play, "led or suit_of(card)", "suit_of(card)", "the break is|the led suit"),
        (_play, "(seat + 1) % players", "(seat + 2) % players", "the seat to"),
        (_play, "held[seat] & left", "held[seat]", "the legal cards are"),
        (_play, "led, ends_trick)", "led, True)", "the break is"),
        (_play, "[move.card._index]", "[move.card._index & 31]", "the card is recorded"),
        (_play, "if stage != BROKEN:", "if played and stage != BROKEN:", "end of the history"),
        # Only for one leader, one reading and one set of cards left.
        (
            _play,
            "left ^= card",
            "left ^= card | (left == 0x5A5_000_1F4) & (leaders[-1] == 2) & (options[1] == 2)",
            "only that card leaves",
        ),
    ],
    (deal.prove_play, 3, 2): [
        (_play, "(leaders[-1] + trick_winner", "(seat + trick_winner", "the seat to"),
        (_play, "winner(options,", "winner(options._replace(last_wins_tie=False),", "the seat to"),
        (kernel.step, "seat_after(options, seat, place)", "seat", "the seat to"),
        (_play, "if left else", "if left > 1 else", "play ends just when"),
    ],
    (deal.prove_invariant_kept, 3, 2): [
        (kernel.stage_after, "immediate or ends_trick", "immediate", "a break is pending only"),
        (spec.bonus, ", Not(has_every_bomb(pile_before))", "", "a seat has the bonus"),
    ],
    (deal.prove_invariant_kept, 3, 0): [
        (kernel.stage_after, "return BROKEN\n", "return UNBROKEN\n", "bombs are always free"),
    ],
    (deal.prove_consequences, 3, 0): [
        (kernel.legal_cards, "choice & SAFE or choice", "choice & SAFE", "has a legal card"),
    ],
}


@pytest.mark.parametrize(
    ("case", "fault"),
    [pytest.param(case, fault, id=fault[2]) for case in FAULTS for fault in FAULTS[case]],
)
def test_a_fault_breaks_the_induction(case, fault):
    (proof, *arguments), (*change, claim) = case, fault
    with planted(*change), pytest.raises(Counterexample, match=claim):
        proof(*arguments)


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
