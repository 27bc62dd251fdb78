"""Events: what they say, that they only grow, and that they are enough to draw the table."""

import pickle
from itertools import pairwise

import attrs
import pytest

import jantrick as jt
from tests.helpers import card, cards, play, position, walk
from tests.perspective.matches import HANDS, PASSES, STARTS, after, dealt, match, viewers


def rebuilt(rules, seat, events):
    """The fields of a view, from the seat's events alone."""
    between_deals = {
        **dict.fromkeys(["passed", "from_next", "from_previous", "leader"]),
        "hand": set(),
        "hand_sizes": (0,) * rules.players,
        "broken": not rules.breaking,
        "current_trick": (),
        "tricks": (),
    }
    view = {"phase": "dealing", "deal_number": 1, "results": (), "winners": (), **between_deals}
    view |= {"totals": (0,) * rules.players, "cursor": len(events)}
    for event in events:
        match event:
            case jt.Dealt(number, hand, sizes):
                phase = "passing" if rules.passing else "choosing-leader"
                view.update(phase=phase, deal_number=number, hand=hand, hand_sizes=sizes)
            case jt.Passed(giver, to_next, to_previous):
                view.update(passed=jt.Pass(giver, to_next, to_previous))
            case jt.Exchanged(from_next, from_previous, hand):
                view.update(phase="choosing-leader", hand=hand)
                view.update(from_next=from_next, from_previous=from_previous)
            case jt.LeaderChosen(leader):
                view.update(phase="playing", leader=leader)
            case jt.Played(player, played):
                sizes = tuple(n - (each == player) for each, n in enumerate(view["hand_sizes"]))
                view.update(hand=view["hand"] - {played}, hand_sizes=sizes)
                view["current_trick"] += (played,)
            case jt.Broke():
                view.update(broken=True)
            case jt.TrickWon(number, trick):
                assert (number, trick.cards) == (len(view["tricks"]) + 1, view["current_trick"])
                view.update(leader=trick.winner, current_trick=(), tricks=(*view["tricks"], trick))
                if not any(view["hand_sizes"]):
                    view.update(phase="scoring", leader=None)
            case jt.DealScored(number, result, totals):
                view.update(between_deals, phase="dealing", deal_number=number + 1, totals=totals)
                view["results"] += (result,)
            case jt.MatchEnded(totals, winners):
                view.update(phase="finished", totals=totals, winners=winners)
                view["deal_number"] -= 1
    view.update(to_act=(), playable=set())
    if view["phase"] == "playing":
        trick = view["current_trick"]
        view["to_act"] = ((view["leader"] + len(trick)) % rules.players,)
        if seat in view["to_act"]:
            legal = jt.legal_cards(view["hand"], trick, broken=view["broken"], rules=rules)
            view["playable"] = legal
    if view["phase"] == "passing":
        del view["to_act"]  # others' passes are no events, so only a view says who is still to pass
        view["playable"] = set() if view["passed"] else view["hand"]
    return view


@pytest.mark.parametrize("name", STARTS)
def test_events_rebuild_the_view(name):
    for state in match(name):
        for seat in viewers(state):
            view, fields = jt.view(state, seat), rebuilt(state.rules, seat, jt.events(state, seat))
            assert {field: getattr(view, field) for field in fields} == fields


def test_the_rebuilt_view_lacks_only_what_no_event_could_give():
    public = {field.name for field in attrs.fields(jt.View) if not field.name.startswith("_")}
    assert public - set(rebuilt(jt.Rules(), 0, ())) == {"rules", "seat", "turn"}


@pytest.mark.parametrize("name", STARTS)
def test_events_only_grow_and_since_gives_the_new_ones(name):
    for seat in (1, None):
        told = jt.events(match(name)[0], seat)
        for before, state in pairwise(match(name)):
            told += jt.events(state, seat, since=jt.view(before, seat).cursor)
            assert told == jt.events(state, seat)


@pytest.mark.parametrize("name", ["three", "broken position"])
def test_since_is_a_slice(name):
    for state in (*match(name)[:3], *match(name)[-2:]):
        told = jt.events(state, 0)
        for since in (*range(len(told) + 3), 10**30):
            assert jt.events(state, 0, since=since) == told[since:]


def test_since_may_fall_on_either_side_of_a_score():
    *_, end = walk(jt.new_match(jt.Rules(deals=10), seed=1))
    state = jt.undo(end)
    told = jt.events(state, 0)
    scored = max(at for at, event in enumerate(told) if isinstance(event, jt.DealScored))
    for since in len(told), len(told) - 1, scored, scored - 1:
        assert jt.events(state, 0, since=since) == told[since:]


def test_the_start_of_a_deal_as_a_seat_and_a_spectator_see_it():
    state = play(after(dealt(), *PASSES, jt.ChooseLeader(1)), "S12 S4 S2")
    public = (
        jt.LeaderChosen(1),
        jt.Played(1, card("S12")),
        jt.Played(2, card("S4")),
        jt.Played(0, card("S2")),
        jt.TrickWon(1, jt.Trick(1, cards("S12 S4 S2"))),
    )
    assert jt.events(state, 0) == (
        jt.Dealt(1, cards(HANDS[0]), [12] * 3),
        jt.Passed(0, card("R1"), card("P3")),
        jt.Exchanged(card("S3"), card("R3"), cards("R3 R4 R7 R10 S2 S3 S5 S8 S11 P6 P9 P12")),
        *public,
    )
    unseen = (jt.Dealt(1, [], [12] * 3), jt.Exchanged(None, None, []))
    assert jt.events(state, None) == (*unseen, *public)


def test_others_passes_show_only_as_the_exchange():
    assert jt.events(after(dealt(), *PASSES[1:]), 0) == jt.events(dealt(), 0)


def test_the_end_of_a_match():
    state = jt.advance(play(position("R1", "R3", "R2", broken=True), "R1 R3 R2"))
    trick = jt.Trick(0, cards("R1 R3 R2"))
    assert jt.events(state, 2) == (
        jt.Dealt(1, cards("R2"), [1, 1, 1]),
        jt.LeaderChosen(0),
        jt.Broke(None, None),
        *(jt.Played(seat, played) for seat, played in enumerate(trick.cards)),
        jt.TrickWon(1, trick),
        jt.DealScored(1, jt.DealResult([trick]), [0, -2, 0]),
        jt.MatchEnded([0, -2, 0], [0, 2]),
    )


@pytest.mark.clause("break.trigger")
@pytest.mark.parametrize(
    ("reading", "story"),
    [
        ({}, "R1 S1 R3 <2 R3> R6 won"),
        ({"break_on": "void"}, "R1 S1 <1 S1> R3 R6 won"),
        ({"break_timing": "next-trick"}, "R1 S1 R3 R6 <2 R3> won"),
        ({"break_on": "void", "break_timing": "next-trick"}, "R1 S1 R3 R6 <1 S1> won"),
    ],
)
def test_the_break_is_told_when_bombs_come_free_and_names_its_cause(reading, story):
    state = position("R1 P1", "S1 P2", "R3 P3", "R6 P4", rules=jt.Rules(**reading))
    words = {jt.Played: "{0.card}", jt.Broke: "<{0.seat} {0.card}>", jt.TrickWon: "won"}
    told = jt.events(play(state, "R1 S1 R3 R6"), None, since=2)
    assert " ".join(words[type(event)].format(event) for event in told) == story


def test_events_are_values():
    told = jt.events(match("three")[-1], 0)
    assert len({type(event) for event in told}) == 9
    assert set(pickle.loads(pickle.dumps(told))) == set(told)
    assert jt.Dealt(100, [], [9] * 4).hand_sizes == (9, 9, 9, 9)


TRICK = jt.Trick(0, cards("R1 R2 R3"))
NUMBERS = "sizes, totals and winners must be a sequence of ints"


@pytest.mark.parametrize(
    ("call", "error", "message"),
    [
        (lambda: jt.events(dealt(), 0, since=None), TypeError, "since must be an int, not None"),
        (
            lambda: jt.events(dealt(), 0, since=-1),
            jt.InvalidValue,
            "since can't be negative: pass 0, or the cursor of a view",
        ),
        (lambda: jt.LeaderChosen(4), jt.InvalidValue, "seat must be from 0 to 3, not 4"),
        (lambda: jt.Broke([], None), TypeError, "seat must be an int, not list"),
        (lambda: jt.Played(0, "R1"), TypeError, "card must be a Card, .*, not str"),
        (lambda: jt.Dealt(0, [], []), jt.InvalidValue, "deal_number must be from 1 to 100, not 0"),
        (lambda: jt.Dealt(1, cards("R1") * 2, []), jt.InvalidValue, "R1 is twice in the hand, .*"),
        (lambda: jt.TrickWon(13, TRICK), jt.InvalidValue, "number must be from 1 to 12, not 13"),
        (lambda: jt.TrickWon(1, []), TypeError, "trick must be a Trick, not list"),
        (lambda: jt.DealScored(1, TRICK, []), TypeError, "result must be a DealResult, not Trick"),
        (lambda: jt.MatchEnded({1}, []), TypeError, f"{NUMBERS}, not set"),
        (lambda: jt.MatchEnded([], [[]]), TypeError, "a size, total or winner must be an int, .*"),
    ],
)
def test_bad_input_says_what_to_pass(call, error, message):
    with pytest.raises(error, match=f"^{message}$"):
        call()
