"""Moving through a match, and back."""

import random
from functools import reduce
from itertools import pairwise, permutations

import pytest

import jantrick as jt
from tests.helpers import card, cards, first, play, position, walk

MATCH = jt.Rules(3, deals=2)


def test_there_are_36_readings_and_they_keep_the_other_fields():
    readings = jt.Rules(3, void_bomb="forced", deals=2, passing=False).readings()
    assert (len(readings), len(set(readings))) == (36, 36)
    assert readings[0] == jt.Rules(3, deals=2, passing=False)
    assert {(each.players, each.deals, each.passing) for each in readings} == {(3, 2, False)}


@pytest.mark.parametrize("passing", [True, False])
def test_the_phases_come_in_order(passing):
    states = walk(jt.new_match(jt.Rules(3, deals=2, passing=passing), seed=1))
    deal = [jt.Dealing, *[jt.Passing] * 3 * passing, jt.ChoosingLeader, *[jt.Playing] * 36]
    assert list(map(type, states)) == [*deal, jt.Scoring] * 2 + [jt.Finished]


def test_legal_moves_are_exactly_the_seats_moves_that_apply_takes():
    seats = range(4)
    passes = [jt.Pass(seat, a, b) for seat in seats for a in jt.DECK for b in jt.DECK]
    plays = [jt.Play(seat, each) for seat in seats for each in jt.DECK]
    for state in walk(jt.new_match(jt.Rules(deals=1), seed=2)):
        tried = passes if isinstance(state, jt.Passing) else plays
        taken = tuple(move for move in tried if jt.check(state, move) is None)
        assert jt.to_act(state) == tuple(sorted({move.seat for move in taken}))
        assert not taken or jt.legal_moves(state) == taken
        for seat in (*seats, None):
            assert jt.legal_moves(state, seat) == tuple(m for m in taken if m.seat == seat)


def test_apply_raises_the_refusal_that_check_gives():
    state = play(position("S5 S7", "R1 S8", "S1 S2"), "S5")
    move = jt.Play(1, card("R1"))
    with pytest.raises(jt.IllegalMove) as raised:
        jt.apply(state, move)
    assert raised.value.refusal == jt.check(state, move)
    assert raised.value.args == (raised.value.refusal,)
    assert str(raised.value) == "You hold scissors, so you must play S8. [play.follow-suit]"


def test_advance_stops_at_a_seats_move_or_the_end():
    states = list(walk(jt.new_match(MATCH, seed=1)))
    for number, state in enumerate(states):
        stops = (each for each in states[number:] if jt.to_act(each) or each is states[-1])
        assert jt.advance(state) == next(stops)


def test_a_position_is_a_match_of_one_deal_without_a_seed():
    rules = jt.Rules(3, void_bomb="forced", deals=7)
    state = position("R1 R3", "S1 S3", "P1 P3", leader=1, broken=True, rules=rules)
    assert state.rules == jt.Rules(3, void_bomb="forced", deals=1, passing=False)
    assert (state.seed, state.leader, state.broken, jt.history(state)) == (None, 1, True, ())
    assert jt.legal_moves(state) == (jt.Play(1, card("S1")), jt.Play(1, card("S3")))
    later = play(state, "S3 P1")
    assert (later.current_trick, later.leader, later.tricks) == (cards("S3 P1"), 1, ())
    assert list(map(str, later.hands)) == ["R1 R3", "S1", "P3"]
    plain = position("R1 R3", "S1 S3", "P1 P3", "P4 P5")
    assert (plain.rules.players, plain.leader, plain.broken) == (4, 0, False)
    assert jt.legal_moves(plain) == (jt.Play(0, card("R1")),)


def test_a_match_without_a_seed_waits_for_its_deals_and_draws():
    seeded = jt.new_match(jt.Rules(passing=False), seed=1)
    state = jt.read_record(jt.write_record(seeded))
    for move in (*jt.legal_moves(seeded), jt.ChooseLeader(2)):
        assert (state.seed, jt.legal_moves(state), jt.advance(state)) == (None, (), state)
        state = jt.apply(state, move)
    assert jt.to_act(state) == (2,)


def test_history_replays_to_an_equal_state():
    start = jt.new_match(MATCH, seed=1)
    for count, state in enumerate(walk(start)):
        assert len(jt.history(state)) == count
        assert reduce(jt.apply, jt.history(state), start) == state


def test_the_order_of_passes_leaves_no_trace():
    dealt = jt.advance(jt.new_match(MATCH, seed=1))
    passes = [jt.legal_moves(dealt, seat)[seat] for seat in range(3)]
    for made in (2, 3):
        [state] = {reduce(jt.apply, order, dealt) for order in permutations(passes[:made])}
        assert jt.history(state)[1:] == tuple(passes[:made])


@pytest.mark.parametrize(
    "start",
    [jt.new_match(MATCH, seed=1), position("R1 R3", "S1 S3", "P1 P3", leader=2, broken=True)],
)
def test_undo_takes_back_the_last_move_of_history(start):
    *_, end = walk(start)
    states = [start]
    for move in jt.history(end):
        states.append(jt.apply(states[-1], move))
    for before, after in pairwise(states):
        assert jt.undo(after) == before
        assert jt.legal_moves(jt.undo(after)) == jt.legal_moves(before)


def test_undo_for_a_seat_goes_back_to_its_last_move():
    start, rng = jt.new_match(MATCH, seed=1), random.Random(1)
    for state in walk(start):
        moves, seat = jt.history(state), rng.randrange(3)
        own = [
            n for n, m in enumerate(moves) if isinstance(m, jt.Pass | jt.Play) and m.seat == seat
        ]
        if own and not (isinstance(state, jt.Passing) and seat not in jt.to_act(state)):
            assert jt.undo(state, seat) == reduce(jt.apply, moves[: own[-1]], start)


def test_undo_during_the_pass_withdraws_one_pass_alone():
    dealt = first(jt.Passing, jt.new_match(seed=1), deal=2)
    passes = [jt.legal_moves(dealt, seat)[0] for seat in range(3)]
    state = reduce(jt.apply, passes, dealt)
    for seat in range(3):
        assert jt.undo(state, seat) == reduce(jt.apply, passes[:seat] + passes[seat + 1 :], dealt)
