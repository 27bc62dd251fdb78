"""`view_from` gives the real view without the state, and refuses just what can't have happened."""

import pickle
import random
from itertools import permutations, repeat

import pytest
from hypothesis import given
from hypothesis import strategies as st

import jantrick as jt
from tests.helpers import card, cards, first, walk
from tests.perspective.matches import HANDS, PASSES, STARTS, after, dealt, match, viewers

NEEDED = (jt.Dealt, jt.Passed, jt.Exchanged, jt.LeaderChosen, jt.Played)
RULES = jt.Rules(3)
DEALT = jt.Dealt(1, [], [12] * 3)
START = [DEALT, jt.Exchanged(None, None, []), jt.LeaderChosen(0)]
OWN = list(jt.events(after(dealt(), *PASSES, jt.ChooseLeader(1)), 0))


def watched(text, start=START, rules=RULES, seat=None):
    """The view after these cards, each played by the seat whose turn it is."""
    events = list(start)
    for each in map(card, text.split()):
        events.append(jt.Played(jt.view_from(events, rules=rules, seat=seat).to_act[0], each))
    return jt.view_from(events, rules=rules, seat=seat)


@pytest.mark.parametrize("name", STARTS)
def test_the_events_give_the_view_and_only_five_kinds_are_needed(name):
    for number, state in enumerate(match(name)):
        seat = viewers(state)[number % len(viewers(state))]
        events = jt.events(state, seat)
        found = jt.view_from(events, rules=state.rules, seat=seat)
        needed = (
            each for each in events if isinstance(each, NEEDED) or each == jt.Broke(None, None)
        )
        assert jt.view_from(needed, rules=state.rules, seat=seat) == found
        if isinstance(state, jt.Scoring):
            assert found == jt.view(jt.apply(state, jt.Score()), seat)
        elif isinstance(state, jt.Passing):
            real = jt.view(state, seat)
            assert (found.turn, found.playable) == (real.turn, real.playable)
            waiting = [
                each for each in range(state.rules.players) if each != seat or not real.passed
            ]
            assert list(found.to_act) == waiting
        else:
            assert found == jt.view(state, seat)


def test_a_position_with_every_card_may_start_broken():
    state = jt.position(map(cards, HANDS), leader=2, broken=True)
    state = jt.apply(state, jt.Play(2, card("R3")))
    assert jt.view_from(jt.events(state, 0), rules=state.rules, seat=0) == jt.view(state, 0)


@pytest.mark.parametrize("options", [{"deals": 1}, {"passing": False}])
def test_short_hands_need_the_rules_of_a_position(options):
    events = jt.events(STARTS["position"], 0)
    with pytest.raises(jt.InvalidValue, match=r"events\[0\] .* deal 1 is next"):
        jt.view_from(events, rules=jt.Rules(3, **options), seat=0)


@pytest.mark.parametrize("more", [[jt.Dealt(2, [], [1] * 3), jt.LeaderChosen(0)], [DEALT]])
def test_nothing_follows_the_end_of_a_position(more):
    end = match("position")[-1]
    with pytest.raises(jt.InvalidValue, match="the match is in the phase 'finished'"):
        jt.view_from([*jt.events(end, None), *more], rules=end.rules, seat=None)
    with pytest.raises(jt.InvalidValue, match="deal 1 is next"):
        jt.view_from([jt.Dealt(1, [], [])], rules=end.rules, seat=None)


def test_later_events_do_not_change_the_error():
    events = [*START, *map(jt.Played, [0, 1], cards("R3 R3"))]
    with pytest.raises(jt.IllegalMove, match=r"events\[3\]: Seat 0 can't play R3"):
        jt.view_from(events, rules=RULES, seat=None)


def layouts_allow(state, seat, play):
    """By brute force: whether the hidden cards can lie so that the deal goes on with `play`."""
    moves = jt.history(state)
    plays = [*(move for move in moves if isinstance(move, jt.Play)), play]
    others = [each for each in range(state.rules.players) if each != seat]
    holders = [each for each in others for _ in state.hands[each]]
    hidden = [each for other in others for each in state.hands[other]]
    passed = jt.view(state, seat).passed
    for layout in set(permutations(holders)):
        hands = [[] if each != seat else list(hand) for each, hand in enumerate(state.hands)]
        for holder, each in [*zip(layout, hidden, strict=True), *map(_held, plays[:-1])]:
            hands[holder].append(each)
        if passed and not (
            passed.to_next in hands[(seat + 1) % len(hands)]
            and passed.to_previous in hands[seat - 1]
        ):
            continue
        try:
            after(jt.position(hands, leader=plays[0].seat, rules=state.rules), *plays)
        except jt.IllegalMove:
            continue
        return True
    return False


def _held(play):
    return play.seat, play.card


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_a_card_is_refused_exactly_when_no_layout_allows_it(seed):
    void_bomb = ["optional", "last-resort", "forced"][seed % 3]
    rules = jt.Rules(3 + seed % 2, deals=1, void_bomb=void_bomb)
    seat = [0, 1, 2, None][seed % 4]
    late = [s for s in walk(jt.new_match(rules, seed=seed), seed) if isinstance(s, jt.Playing)]
    for state in late[-7 if seat is not None else -6 :]:
        for each in [*(held for hand in state.hands for held in hand), state.tricks[0].cards[0]]:
            play = jt.Play(jt.to_act(state)[0], each)
            events = [*jt.events(state, seat), jt.Played(play.seat, each)]
            if layouts_allow(state, seat, play):
                jt.view_from(events, rules=rules, seat=seat)
            else:
                with pytest.raises(jt.IllegalMove, match=rf"^events\[{len(events) - 1}\]: "):
                    jt.view_from(events, rules=rules, seat=seat)


@pytest.mark.parametrize(
    ("played", "clause", "message"),
    [
        ("R1 R1", "play.from-hand", "Ben can't be holding R1."),
        (
            "R12 P1 R2 P2 P4 P5 R1 R4 R5 R7 R8 R10",
            "play.follow-suit",
            "If Ben holds R4, then playing P1 earlier was against the rules.",
        ),
        (
            "R1 R2 R3 R4",
            "play.no-bomb-follow",
            "If Cho holds R4, then playing R3 earlier was against the rules.",
        ),
        (
            "R3",
            "play.no-bomb-lead",
            "Aki can't play R3: however the unseen cards lie, another has to come first.",
        ),
    ],
)
def test_an_impossible_card_names_the_seat_and_the_rule(played, clause, message):
    with pytest.raises(jt.IllegalMove) as caught:
        watched(played)
    error, names = pickle.loads(pickle.dumps(caught.value)), ["Aki", "Ben", "Cho"]
    assert (error.refusal.clause, error.message(names=names)) == (clause, message)
    assert str(error.refusal.card) in message
    assert not error.refusal.allowed
    assert error.message("ja", names=names)[:3] in names
    assert str(error).endswith(f"{error.message()} [{clause}]")


def test_a_seat_knows_where_its_own_and_its_passed_cards_are():
    assert watched("R1", OWN, seat=0).current_trick == (card("R1"),)
    for held_elsewhere in "R4", "P3":
        with pytest.raises(jt.IllegalMove, match=f"Seat 1 can't be holding {held_elsewhere}"):
            watched(held_elsewhere, OWN, seat=0)
    with pytest.raises(jt.IllegalMove, match="You hold rock, so you must play R4, R7 or R10"):
        watched("R1 R8 S2", OWN, seat=0)


R1, R4, R5, S2 = cards("R1 R4 R5 S2")
WRONG = [
    (None, [*START, jt.Played(1, R1)], "events[3]: It is seat 0's turn. [turn.order]"),
    (None, [*START, jt.Played(3, R1)], "events[3]: There is no seat 3"),
    (None, [jt.Played(0, R1)], "events[0]: That move can't be made now: the cards have yet"),
    (None, [DEALT, jt.LeaderChosen(0)], "events[1]: That move can't be made now: the seats are"),
    (None, [DEALT, jt.Passed(0, R1, R4)], "events[1]: That move isn't yours to make."),
    (0, [OWN[0], jt.Passed(0, R1, R5)], "events[1]: You don't hold R5."),
    (None, [*START, DEALT], f"events[3] can't be {DEALT!r}: the match is in the phase 'playing'"),
    (None, [*START, START[1]], ": the match is in the phase 'playing'"),
    (None, [OWN[0]], ": deal 1 is next, with hand_sizes (12, 12, 12) and no card, for a spectator"),
    (0, [DEALT], ": deal 1 is next, with hand_sizes (12, 12, 12) and the seat's 12 cards"),
    (None, [jt.Dealt(2, [], [12] * 3)], ": deal 1 is next"),
    (None, [jt.Dealt(1, [], [2] * 3), *START[1:]], ": deal 1 is next"),
    (None, [jt.Dealt(1, [], [])], ": deal 1 is next"),
    (None, [DEALT, OWN[2]], ": a spectator sees Exchanged(None, None, [])"),
    (0, [OWN[0], OWN[2]], ": the seat's own Passed comes first"),
    (0, [*OWN[:2], jt.Exchanged(S2, R5, OWN[2].hand)], ": the seat gets two cards that it wasn't"),
    (None, [*START, jt.Played(0, R1), jt.Broke(0, R1)], "): there has been none so far"),
]


@pytest.mark.parametrize(("seat", "events", "message"), WRONG)
def test_a_wrong_event_is_named_with_its_place(seat, events, message):
    with pytest.raises(jt.IllegalMove if "]: " in message else jt.InvalidValue) as caught:
        jt.view_from([*events, *START], rules=RULES, seat=seat)
    assert message in str(caught.value)


def test_later_deals_are_checked_too():
    state = first(jt.Playing, STARTS["four"], deal=2)
    *events, leader = jt.events(state, None)
    wrong = [*events, jt.LeaderChosen((leader.seat + 1) % 4)]
    with pytest.raises(jt.IllegalMove, match=rf"events\[{len(events)}\]: .* must lead first"):
        jt.view_from(wrong, rules=state.rules, seat=None)
    *events, scored, _, _ = events
    with pytest.raises(jt.InvalidValue) as caught:
        jt.view_from(
            [*events, jt.DealScored(1, scored.result, [0] * 4)], rules=state.rules, seat=None
        )
    assert str(caught.value).endswith(f": the latest so far is {scored!r}")


@given(st.sampled_from(list(STARTS)), st.randoms(use_true_random=True))
def test_jumbled_events_give_a_view_or_an_error_with_a_place(name, rng):
    state = rng.choice(match(name))
    seat = rng.choice(viewers(state))
    events = list(jt.events(state, seat))
    other = match(rng.choice(list(STARTS)))[-1]
    stray = rng.choice(jt.events(other, rng.choice(viewers(other))))
    place = rng.randrange(len(events) + 1)
    events[place : place + rng.randrange(2)] = [stray]
    try:
        found = jt.view_from(events, rules=state.rules, seat=seat)
    except jt.JantrickError as error:
        message = str(error)
    else:
        assert stray in jt.events(jt.sample_state(found, random.Random(0)), seat)
        return
    assert message.startswith("events[")


def test_bad_arguments_say_what_to_pass():
    with pytest.raises(TypeError, match=r"events must be an Event, such as .*, not Play$"):
        jt.view_from([jt.Play(0, R1)], rules=RULES, seat=None)
    with pytest.raises(TypeError, match="events must be a sequence of events, not set"):
        jt.view_from({DEALT}, rules=RULES, seat=None)
    with pytest.raises(jt.InvalidValue, match="seat must be from 0 to 2, not 3"):
        jt.view_from([], rules=RULES, seat=3)
    with pytest.raises(jt.IllegalMove, match=r"events\[0\]"):
        jt.view_from(repeat(jt.Played(0, R1)), rules=RULES, seat=None)
