"""Two states that differ only in what a seat can't know look the same to that seat."""

import gc
import random
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import jantrick as jt
from jantrick import testing
from tests.helpers import play, position, walk
from tests.perspective.matches import PASSES, after, dealt, match, viewers


def everything_shown(state, seat):
    view, events, mover = jt.view(state, seat), jt.events(state, seat), seat or 0
    deck = list(jt.DECK)
    moves = [jt.Play(mover, card) for card in deck]
    moves += [jt.Pass(mover, card, deck[at - 1]) for at, card in enumerate(deck)]
    moves += [jt.Play((mover + 1) % 3, card) for card in deck[::5]]
    moves += [jt.ChooseLeader(mover), jt.Score(), jt.Deal([])]
    refusals = [jt.check(state, move, by=seat, turn=view.turn) for move in moves]
    refusals.append(jt.check(state, moves[0], by=seat, turn="stale"))
    errors = [jt.IllegalMove(refusal) for refusal in refusals if refusal]
    words = [(str(error), error.refusal.message("ja")) for error in errors]
    shown = [view, events, refusals, jt.legal_moves(state, seat)]
    words += [jt.screen(state, seat, lang=lang) for lang in ("en", "ja")]
    return shown, words, repr([shown, state]), jt.dumps(shown[:3]), view._repr_svg_()


def swapped(move, one, other):
    """The deal or pass with two cards in each other's place."""
    swap = {one: other, other: one}
    if isinstance(move, jt.Deal):
        return jt.Deal([[swap.get(card, card) for card in hand] for hand in move.hands])
    if isinstance(move, jt.Pass):
        return jt.Pass(move.seat, *(swap.get(c, c) for c in (move.to_next, move.to_previous)))
    return move


def twin(state, seat, rng):
    """The same match but for secrets. It is made without views, which are what is on trial.

    It has another seed, and cards that the seat neither held nor got change places in the deals
    and passes, wherever the plays stay legal.
    """
    start, moves = jt.new_match(state.rules, seed=rng.getrandbits(128)), list(jt.history(state))
    players = state.rules.players
    for at in [at for at, move in enumerate(moves) if isinstance(move, jt.Deal)]:
        end = at + 1 + players * state.rules.passing
        passes = [move for move in moves[at:end] if isinstance(move, jt.Pass)]
        known = set() if seat is None else set(moves[at].hands[seat])
        if len(passes) == players and seat is not None:
            known |= {passes[seat - 1].to_next, passes[(seat + 1) % players].to_previous}
        secret = sorted(jt.DECK - known)
        passed = [card for move in passes for card in (move.to_next, move.to_previous)]
        for one in [*(card for card in passed if card not in known), *rng.sample(secret, 4)]:
            other = rng.choice(secret)
            tried = [*moves[:at], *(swapped(m, one, other) for m in moves[at:end]), *moves[end:]]
            with suppress(jt.IllegalMove):
                after(start, *tried)
                moves = tried
    return after(start, *moves)


@settings(max_examples=30)
@given(testing.states(), st.integers(0, 4), st.integers(0, 2**32))
def test_secrets_make_no_difference(state, place, seed):
    seat = viewers(state)[place % len(viewers(state))]
    other = twin(state, seat, random.Random(seed))
    assert everything_shown(other, seat) == everything_shown(state, seat)


@pytest.mark.parametrize("name", ["three", "four"])
def test_secrets_make_no_difference_in_any_phase(name):
    rng, changed = random.Random(0), []
    for number, state in enumerate(match(name)[:48]):
        if not isinstance(state, jt.Playing) or number % 8 == 0:
            seat = viewers(state)[number % len(viewers(state))]
            other = twin(state, seat, rng)
            assert everything_shown(other, seat) == everything_shown(state, seat)
            changed.append(jt.history(other) != jt.history(state))
    assert sum(changed) > len(changed) / 2  # or this test would compare a match with itself


def test_a_position_hides_which_cards_are_out_of_play():
    one, other = position("R1 R2", "R4 S1", "P1 P2"), position("R1 R2", "R4 P9", "S3 S6")
    for seat in (0, None):
        assert everything_shown(play(one, "R1 R4"), seat) == everything_shown(
            play(other, "R1 R4"), seat
        )


@pytest.mark.clause("pass.exchange")
def test_a_passed_card_is_known_to_giver_and_receiver_only():
    state = after(dealt(), *PASSES)
    for move in PASSES:
        for card, receiver in [(move.to_next, move.seat + 1), (move.to_previous, move.seat - 1)]:
            texts = {s: jt.dumps([jt.view(state, s), jt.events(state, s)]) for s in viewers(state)}
            assert {s for s in texts if f'"{card}"' in texts[s]} == {move.seat, receiver % 3}


def reachable(*values):
    reached = list(values)
    for value in reached:
        if not isinstance(value, type | jt.Suit | jt.Phase | jt.Clause):
            reached += gc.get_referents(value)
    return reached


def test_nothing_that_a_seat_gets_keeps_the_state_in_reach():
    *_, state, _, _, _ = walk(jt.new_match(jt.Rules(3, deals=2), seed=2**100))
    with pytest.raises(jt.IllegalMove) as caught:
        jt.apply(state, jt.Score(), by=0)
    shown = jt.view(state, 0), jt.events(state, 0), caught.value.refusal, caught.value.args
    assert state.seed in reachable(state)
    assert state.seed not in reachable(*shown)
