"""`View.turn`: good for one decision, whatever the other seats do meanwhile."""

from itertools import permutations

import pytest

import jantrick as jt
from tests.helpers import card, cards, play, position
from tests.perspective.matches import PASSES, STARTS, after, dealt, match, viewers

pytestmark = pytest.mark.clause("turn.stale")


def token(state, seat):
    return jt.view(state, seat).turn


def clause(state, move, turn):
    refusal = jt.check(state, move, by=move.seat, turn=turn)
    return refusal and refusal.clause


@pytest.mark.parametrize("order", list(permutations(PASSES)))
def test_simultaneous_passes_never_invalidate_each_other(order):
    state = dealt()
    for move in order:
        state = jt.apply(state, move, by=move.seat, turn=token(dealt(), move.seat))
    assert state == after(dealt(), *PASSES)


def test_a_double_click_by_a_seat_that_wins_and_leads_next_is_refused():
    state = play(position("R1 S1", "R2 S2", "R12 S4"), "R1 R2")
    shown = token(state, 2)
    state = jt.apply(state, jt.Play(2, card("R12")), by=2, turn=shown)
    slipped = jt.Play(2, card("S4"))  # the card that has moved under the pointer
    assert clause(state, slipped, token(state, 2)) is None
    with pytest.raises(jt.IllegalMove) as caught:
        jt.apply(state, slipped, by=2, turn=shown)
    assert caught.value.refusal.clause is jt.Clause.TURN_STALE


def test_a_second_pass_with_the_same_token_is_stale():
    assert clause(after(dealt(), PASSES[0]), PASSES[0], token(dealt(), 0)) is jt.Clause.TURN_STALE


def test_undo_revives_a_token_but_a_different_line_does_not():
    state = play(position("R1 R4", "R2 R5", "R7 R8"), "R1")
    shown, move = token(state, 1), jt.Play(1, card("R2"))
    assert clause(jt.undo(jt.apply(state, move)), move, shown) is None
    assert clause(play(jt.undo(state), "R1"), move, shown) is None
    assert clause(play(jt.undo(state), "R4"), move, shown) is jt.Clause.TURN_STALE


def test_another_seat_may_withdraw_and_change_its_pass_unnoticed():
    state = jt.undo(after(dealt(), PASSES[1]), 1)
    state = jt.apply(state, jt.Pass(1, *cards("P1 P4")))
    assert clause(state, PASSES[0], token(dealt(), 0)) is None


def test_a_token_remembers_earlier_deals():
    def second_deal(leader):
        state = after(dealt(), *PASSES, jt.ChooseLeader(leader))
        while not state.results:
            state = jt.apply(state, jt.legal_moves(state)[0])
        return jt.advance(state)

    one, other = second_deal(0), second_deal(1)
    assert one.hands == other.hands
    assert token(one, 0) != token(other, 0)


def test_a_token_is_for_one_seat_and_one_set_of_rules():
    for wrong in (token(dealt(), 1), token(dealt(), None), token(dealt(deals=1), 0), ""):
        assert clause(dealt(), PASSES[0], wrong) is jt.Clause.TURN_STALE


@pytest.mark.parametrize("name", STARTS)
def test_a_token_changes_exactly_when_the_seat_sees_something(name):
    views = [jt.view(state, seat) for state in match(name) for seat in viewers(state)]
    pairs = {((view.seat, view.cursor), view.turn) for view in views}
    assert len(pairs) == len(dict(pairs)) == len({turn for _, turn in pairs})


def test_golden_tokens():
    """Stored views hold tokens, so these must never change."""
    passed = after(dealt(), *PASSES)
    states = [
        jt.new_match(seed=0),
        dealt(),
        after(dealt(), PASSES[0]),
        passed,
        play(after(passed, jt.ChooseLeader(1)), "S12 S4 S2 R1"),
        position("R1", "R2", "R3", broken=True),
        jt.advance(play(position("R1", "R2", "R3"), "R1 R2 R3")),
    ]
    assert [token(state, seat) for state in states for seat in (0, None)] == [
        "f952a754afc31bcb8661b2226b59bdb7",
        "ca8565bcdc37094e7f179f008a14ab08",
        "eb99a00d5304d020b9cc256ca41ff9ec",
        "105be37ce7c485a389579ff0ccc57455",
        "c5fe37b104e60ea6722101370a31a057",
        "105be37ce7c485a389579ff0ccc57455",
        "e1cf3a6cedb77c8a1abedba4878d40fe",
        "e5003c16ee894df0ad53882e3acc589e",
        "f3de9d8df0f5d4bd259ded6291cd94c4",
        "2002e77860be8656cfe73dc8cd80f953",
        "61bac44e62cd684866ac106788812228",
        "98a7c0ce738d2d290d19069f92ec3d75",
        "8258626f7ae420d8aea7a927e6e36cdb",
        "e2d19abd31c0999072148a1a225e4ede",
    ]
