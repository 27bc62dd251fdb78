"""A view has the state's facts for one seat, and answers as the state would."""

import copy
import pickle

import attrs
import pytest

import jantrick as jt
from tests.helpers import ROOT, card, cards, play, position
from tests.perspective.matches import HANDS, PASSES, STARTS, after, dealt, match, viewers

PHASES = dict(
    zip(
        [jt.Dealing, jt.Passing, jt.ChoosingLeader, jt.Playing, jt.Scoring, jt.Finished],
        jt.Phase,
        strict=True,
    )
)


@pytest.mark.parametrize("name", STARTS)
def test_a_view_shows_the_states_facts(name):
    for state in match(name):
        hands = getattr(state, "hands", [jt.CardSet()] * state.rules.players)
        scoring = isinstance(state, jt.Scoring)
        for seat in viewers(state):
            view = jt.view(state, seat)
            assert (view.rules, view.seat, view.phase) == (state.rules, seat, PHASES[type(state)])
            assert view.deal_number == len(state.results) + (not isinstance(state, jt.Finished))
            assert view.to_act == jt.to_act(state)
            assert view.hand == (set() if seat is None else hands[seat])
            assert view.hand_sizes == tuple(map(len, hands))
            assert view.leader == getattr(state, "leader", None)
            assert view.current_trick == getattr(state, "current_trick", ())
            assert view.broken is getattr(state, "broken", scoring or not state.rules.breaking)
            assert view.tricks == getattr(state.result if scoring else state, "tricks", ())
            assert (view.results, view.totals) == (state.results, state.totals)
            assert view.winners == getattr(state, "winners", ())


@pytest.mark.parametrize("name", STARTS)
def test_a_view_answers_as_the_state_would(name):
    deck = list(jt.DECK)
    for number, state in enumerate(match(name)):
        for seat in viewers(state):
            view, mover, other = jt.view(state, seat), seat or 0, deck[number % 36]
            legal = jt.legal_moves(state, seat)
            assert view.legal_moves() == legal
            assert view.playable == {m.card if isinstance(m, jt.Play) else m.to_next for m in legal}
            some = [*view.hand, other] if seat in view.to_act else [*view.hand, other][-2:]
            moves = [jt.Play(mover, each) for each in some]
            moves += [jt.Pass(mover, some[0], each) for each in {some[0], *some[-2:]}]
            moves += [jt.Play(mover + 1, other), jt.ChooseLeader(mover), jt.Score(), jt.Deal([])]
            assert [view.check(m) for m in moves] == [jt.check(state, m, by=seat) for m in moves]


@pytest.mark.clause("pass.exchange")
def test_passed_cards_show_to_the_giver_at_once_and_to_the_receiver_at_the_exchange():
    waiting, done = after(dealt(), *PASSES[:2]), after(dealt(), *PASSES)

    def trade(state, seat):
        view = jt.view(state, seat)
        return view.passed, view.from_next, view.from_previous

    assert trade(waiting, 1) == (PASSES[1], None, None)
    assert jt.view(waiting, 1).hand == set(cards(HANDS[1]))
    assert trade(waiting, 2) == trade(done, None) == (None, None, None)
    assert trade(done, 0) == (PASSES[0], card("S3"), card("R3"))
    assert trade(done, 1) == (PASSES[1], card("S1"), card("R1"))
    assert trade(done, 2) == (PASSES[2], card("P3"), card("R2"))


def test_a_view_is_a_value():
    view = jt.view(match("three")[60], 1)
    twin = jt.view(pickle.loads(pickle.dumps(match("three")[60])), 1)
    assert len({view, twin, pickle.loads(pickle.dumps(view)), copy.deepcopy(view)}) == 1
    assert view != jt.view(match("three")[60], 2)
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        view.seat = 2
    for forge in (jt.View, lambda: attrs.evolve(view, seat=2)):
        with pytest.raises(
            TypeError, match=r"^only the engine makes views: use view\(state, seat\)$"
        ):
            forge()


def test_reprs_are_short():
    state = position("R1 R3", "R2 S6", "S1 P9")
    assert repr(jt.view(state, 0)) == "<View of seat 0: deal 1, playing, hand R1 R3>"
    state = play(state, "R1 R2")
    assert repr(jt.view(state, 2)) == "<View of seat 2: deal 1, playing, hand S1 P9, trick R1 R2>"
    assert repr(jt.view(match("three")[-1], None)) == "<View of a spectator: deal 2, finished>"


def test_a_notebook_draws_the_view():
    drawing = jt.view(position("R1", "R2", "S11"), 2)._repr_svg_()
    assert drawing.startswith("<svg")
    assert drawing != jt.view(position("R1", "R2", "S12"), 2)._repr_svg_()
    assert drawing == jt.view(position("R4", "P2", "S11"), 2)._repr_svg_()


@pytest.mark.parametrize("ask", [jt.view, jt.events])
@pytest.mark.parametrize(
    ("seat", "error", "message"),
    [
        (3, jt.InvalidValue, "seat must be from 0 to 2, not 3"),
        (-1, jt.InvalidValue, "seat must be from 0 to 2, not -1"),
        (True, TypeError, "seat must be an int, not bool"),
        ("0", TypeError, "seat must be an int, not str"),
    ],
)
def test_a_seat_must_be_at_the_table(ask, seat, error, message):
    with pytest.raises(error, match=f"^{message}$"):
        ask(dealt(), seat)


def test_other_bad_input():
    class Index:
        def __index__(self):
            return 1

    view = jt.view(dealt(), Index())
    assert (type(view.seat), view) == (int, jt.view(dealt(), 1))
    for ask in (jt.view, jt.events):
        with pytest.raises(TypeError, match=r"^state must be a State.*not View$"):
            ask(view, 1)
    with pytest.raises(TypeError, match=r"^move must be a Move.*not Card$"):
        view.check(card("R2"))


def test_a_view_that_release_1_0_pickled_equals_todays():
    kept = pickle.loads((ROOT / "tests/released/golden/kept_values.pickle").read_bytes())
    assert kept["views"][0] == jt.view(kept["states"][-1], 0)
