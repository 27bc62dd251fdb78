"""With `given=`, the deals that are asked about are exactly those that fit."""

from copy import deepcopy
from itertools import combinations
from random import Random

import pytest
from attrs import evolve

import jantrick as jt
from jantrick import _reference as reference
from jantrick import verify
from jantrick.bots import random_bot
from jantrick.verify._claims import given as given_module
from jantrick.verify._claims.checking import as_claim
from jantrick.verify._claims.clock import NO_LIMIT
from jantrick.verify._claims.given import as_given
from jantrick.verify._claims.solving import Problem
from tests.verify.claims.deals import HOUSES, READINGS, Solver, last_deal, pins, played, played_out

HAND = jt.CardSet(jt.parse_cards("R1 R3 R7 S2 S6 S12 P4 P5 P9"))
ROTATING = jt.Rules(3, first_leader="rotate", tie="last")


def before(end, moves):
    """The match that many moves before its end."""
    return jt.timeline(end)[-1 - moves]


def cards_played(moves):
    return tuple(str(move.card) for move in moves if isinstance(move, jt.Play))


def told(given):
    """The problem for that `given`, and a solver that has been told it."""
    known = as_given(given, None)
    problem = Problem(as_claim("True", known.rules), known, NO_LIMIT)
    return problem, Solver(bootstrap_with=problem.circuit.cnf(problem.required))


def endings_in_the_model(view):
    problem, solver = told(view)
    unknown = [
        bit
        for by_seat in problem.model.table.cards[len(view.tricks) :]
        for card in by_seat
        for bit in card.which
    ]
    endings = set()
    with solver:
        while solver.solve() and len(endings) < 5000:
            true = set(solver.get_model())
            endings.add(cards_played(problem._moves(true)))
            solver.add_clause([-bit for bit in unknown if bit in true])
    return endings


def layouts(cards, sizes):
    if not sizes:
        yield []
        return
    for hand in combinations(cards, sizes[0]):
        rest = [card for card in cards if card not in hand]
        yield from ([list(hand), *others] for others in layouts(rest, sizes[1:]))


def lines_of_play(match):
    if not match.legal_moves():
        yield tuple(card for trick in match.tricks for card in trick)
    for move in match.legal_moves():
        following = deepcopy(match)
        following.apply(move)
        yield from lines_of_play(following)


def endings_by_the_reference(view, state):
    """Tries every layout of the cards left, and every line from those that give the view."""
    players, rules = view.rules.players, reference.Rules.like(view.rules)
    plays = [("play", m.seat, str(m.card)) for m in jt.history(state) if isinstance(m, jt.Play)]
    left = [card for card in reference.DECK if card not in cards_played(jt.history(state))]
    for layout in layouts(left, view.hand_sizes):
        if view.seat is not None and set(layout[view.seat]) != set(map(str, view.hand)):
            continue
        hands = [
            hand + [card for _, by, card in plays if by == seat] for seat, hand in enumerate(layout)
        ]
        if view.passed and not (
            str(view.passed.to_next) in hands[(view.seat + 1) % players]
            and str(view.passed.to_previous) in hands[view.seat - 1]
        ):
            continue
        match = reference.Model.position(hands, view.first_leader, False, rules)
        for play in plays:
            if match.refusal(play):
                break
            match.apply(play)
        else:
            yield from lines_of_play(match)


def check_ending(rules, seed, cards_left, seat):
    state = before(played(rules, seed), cards_left + 1)
    view = jt.view(state, seat)
    assert endings_in_the_model(view) == set(endings_by_the_reference(view, state))


@pytest.mark.parametrize(
    ("rules", "seed", "cards_left", "seat"),
    [(READINGS[0], 0, 8, 1), (HOUSES[1], 2, 7, 0), (READINGS[5], 1, 6, None)],
)
def test_an_endings_deals_are_those_that_the_reference_model_finds(rules, seed, cards_left, seat):
    check_ending(rules, seed, cards_left, seat)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(7))
def test_many_more_endings(seed):
    rng = Random(seed)
    rules = rng.choice([READINGS, HOUSES][seed % 3 == 0])
    check_ending(rules, seed, rng.randint(6, 9), rng.randrange(rules.players))


def seen_of_its_deal(view):
    """All of a view but what comes of earlier deals, and the order in which seats passed."""
    names = ["hand", "passed", "from_next", "from_previous", "tricks", "current_trick", "broken"]
    return [getattr(view, name) for name in names]


def check_view(state, seat, rng):
    """The model admits what `sample_state` draws, and a witness gives the same view."""
    view = jt.view(state, seat)
    problem, solver = told(view)
    with solver:
        for _ in range(5):
            end = played_out(jt.sample_state(view, rng), rng)
            assert solver.solve(pins(problem.model, end)), "a deal is shut out"
    witness = verify.find("True", given=view).state
    views = [jt.view(each, seat) for each in jt.timeline(witness)]
    assert seen_of_its_deal(view) in map(seen_of_its_deal, views), "another view"
    assert view.first_leader in (None, witness.results[0].tricks[0].leader), "another leader"


def second_deal(moves):
    """A match that many moves after the start of its second deal."""
    rng = Random(moves)
    end = played_out(played_out(jt.new_match(ROTATING, seed=5), rng), rng)
    return before(end, len(last_deal(end)) - moves)


@pytest.mark.parametrize(("moves", "seat"), [(2, 0), (4, 2), (12, None), (41, 1)])
def test_a_views_deals_in_each_phase(moves, seat):
    check_view(second_deal(moves), seat, Random(0))


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_many_more_views(seed):
    rng = Random(seed)
    rules = rng.choice([READINGS, HOUSES][seed % 3 == 0])
    state = before(played(rules, seed), rng.randint(1, 38))
    check_view(state, rng.choice([None, *range(rules.players)]), rng)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "right", "wrong", "moves"),
    [
        (given_module._from_view, '"dealt" if seen.phase is Phase.PASSING else ', "", 2),
        (given_module._from_view, "if seen.passed:", "if False:", 12),
        (given_module._from_view, "{after(1)}][1]", "{after(1)}][0]", 12),
        (given_module._from_view, "and seen.from_next", "and False", 12),
        (given_module._cards_played, ", *seen.current_trick", "", 12),
        (given_module.Given.begun_by, "== {leader}", "!= {leader}", 1),
    ],
)
def test_those_checks_notice_a_planted_fault(function, right, wrong, moves, plant):
    plant(function, right, wrong)
    with pytest.raises(AssertionError, match=r"shut out|another"):
        check_view(second_deal(moves), 0, Random(0))


def test_an_answer_depends_on_the_view_alone():
    state = second_deal(25)
    other = jt.sample_state(jt.view(state, 0), Random(1))
    assert other.hands != state.hands
    views = jt.view(state, 0), jt.view(other, 0)
    assert len({verify.find("bombs[1] > 0", given=view) for view in views}) == 1
    assert len({verify.frequency("bombs[1] > 3", given=v, deals=30, seed=1) for v in views}) == 1


@pytest.mark.parametrize("moves", [2, 41])
def test_a_state_gives_all_of_its_deal(moves):
    state = second_deal(moves)
    witness = verify.find("True", given=state).state
    assert jt.history(witness)[:moves] == jt.history(state)[-moves:]
    assert witness.rules == evolve(ROTATING, deals=1)


def test_a_states_seed_doesnt_give_away_a_draw_to_come():
    state = jt.advance(jt.new_match(seed=1))
    assert 0 < verify.frequency("tricks[0].leader == 0", given=state, deals=30, seed=0).count < 30
    fixed = jt.view(second_deal(1), 0)
    claim = f"tricks[0].leader == {fixed.first_leader}"
    assert verify.frequency(claim, given=fixed, deals=10, seed=0).count == 10


def test_a_hand_is_seat_0s_as_dealt():
    answer = verify.find("R1 in hands[1]", given=HAND)
    assert jt.history(answer.state)[0].hands[0] == HAND
    assert "Given: seat 0's hand as dealt (R1 R3 R7" in answer.message()
    assert "前提は、席0に配られた手札（グー1" in answer.message("ja")
    assert "R7" not in repr(answer)
    assert not verify.find("R1 in hands[1]", jt.Rules(passing=False), given=HAND)
    for bots in None, [random_bot] * 4:
        often = verify.frequency("R1 in hands[0]", given=HAND, bots=bots, deals=150, seed=1)
        assert often.share == pytest.approx(7 / 9, abs=0.1)


def test_a_hand_of_twelve_is_for_three_seats():
    twelve = jt.CardSet(list(jt.DECK)[:12])
    assert verify.frequency("players == 3", given=twelve, deals=1, seed=0).count == 1


def position(size, broken):
    state = jt.position([list(jt.DECK)[seat::3][:size] for seat in range(3)], broken=broken)
    while not state.broken and size == 12:
        state = jt.apply(state, jt.legal_moves(state)[0])
    return state


def test_a_position_with_every_card_and_no_break_is_a_whole_deal():
    state = position(12, broken=False)
    assert verify.find("True", given=state).state.results[0].tricks[0] == state.tricks[0]


@pytest.mark.parametrize(
    ("given", "rules", "problem"),
    [
        (position(3, broken=False), None, "solve"),
        (position(12, broken=True), None, "solve"),
        (jt.new_match(seed=1), None, "between deals"),
        (second_deal(0), None, "between deals"),
        (played(READINGS[0], 0), None, "finished"),
        (second_deal(5), jt.Rules(), "Leave the rules out"),
        (HAND, jt.Rules(3), "has 12 cards, but this one has 9"),
        (jt.CardSet(), None, "has 9 or 12 cards"),
    ],
)
def test_what_cant_be_given_is_refused(given, rules, problem):
    for each in [given] if isinstance(given, jt.CardSet) else [given, jt.view(given, 0)]:
        for ask in verify.prove, verify.find, verify.bounds:
            with pytest.raises(jt.InvalidValue, match=problem):
                ask("True", rules, given=each)
        with pytest.raises(jt.InvalidValue, match=problem):
            verify.frequency("True", rules, given=each, deals=1, seed=0)


def test_text_is_not_a_hand():
    with pytest.raises(TypeError, match="given must be"):
        verify.prove("True", given="R1 R2")
