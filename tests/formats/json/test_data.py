"""`to_data` and `from_data`: what is written, and the exact place and cause of each refusal."""

import json
import pickle
import re
from functools import reduce
from operator import getitem
from pathlib import Path
from typing import Any, Optional
from unittest.mock import ANY

import pytest

import jantrick as jt
from tests.formats.json.examples import (
    ENDING,
    GONE,
    KINDS,
    OVER,
    PASSING,
    SECOND_DEAL,
    SWEPT,
    edited,
    examples,
    places,
    refusal_of,
)
from tests.helpers import card, cards, first, position, walk

PLAY = jt.Play(0, card("S8"))
VIEW = jt.view(ENDING, 1)
RESULT = OVER.results[0]
TRICK = RESULT.tricks[0]
EVENTS = {type(each): each for each in (*jt.events(SECOND_DEAL, 0), *jt.events(OVER, 1))}
FOREIGN = [{}, {card("R1")}, 1.5, b"", Path(), [object()], ValueError()]
NOT_A_CARD = "expected a card (R, S or P, then 1 to 12), not "
NOT_A_SEED = "expected a seed of up to 78 decimal digits, with no sign or leading zero"
CONTRADICTS = "this contradicts the other fields, which give "
NO_MATCH = "no match can lead to this view: its cards, seats or phase contradict each other"
UNEVEN = "expected 3 or 4 equal hands from one deck"
NOT_RECEIVED = "expected a hand with two different cards received"


def test_every_kind_of_value_reads_back_from_plain_data():
    for name, value in examples():
        data = jt.to_data(value)
        assert repr(data) == repr(json.loads(json.dumps(data)))  # no tuple or enum is left
        for kind in (KINDS[name], type(value), KINDS[name] | None):
            back = jt.from_data(data, kind)
            assert (back, type(back)) == (value, type(value))


@pytest.mark.slow
@pytest.mark.parametrize("number", range(0, 36, 5))
def test_a_match_plays_on_identically_after_a_round_trip(number):
    rules = jt.Rules(3 + number % 2, deals=2, passing=number % 3 > 0).readings()[number]
    states = list(walk(jt.new_match(rules, seed=number), number))
    for step, state in list(enumerate(states))[number % 3 :: 3]:
        back = jt.from_data(jt.to_data(state), jt.State)
        assert (back, jt.legal_moves(back)) == (state, jt.legal_moves(state))
        seat = (None, 0, 1, 2)[step % 4]
        seen, news = jt.view(state, seat), jt.events(state, seat, since=step)
        assert jt.from_data(jt.to_data(seen), jt.View) == seen == jt.view(back, seat)
        assert jt.from_data(jt.to_data(news), tuple[jt.Event, ...]) == news


def test_a_position_keeps_its_rules():
    state = position("R1", "R4", "P1", rules=jt.Rules(3, void_bomb="forced"))
    assert jt.from_data(jt.to_data(state), jt.State) == state


def test_events_that_are_only_just_possible():
    hand = cards("R1 R2 R3 R4 R5 R6 R7 R8 R9")
    for event in (
        jt.Dealt(1, hand, (9, 9, 9, 9)),
        jt.Dealt(1, (), (1, 1, 1)),
        jt.Exchanged(*hand[:2], hand),
        jt.DealScored(2, RESULT, (2, 0, 0)),
        jt.MatchEnded((0, -9, 0, 0), (0, 2, 3)),
    ):
        assert jt.from_data(jt.to_data(event), jt.Event) == event


def test_a_refusal_need_not_blame_its_card():
    for refusal in (
        jt.Refusal(jt.Clause.PASS_EXCHANGE, card("R1"), cards("R1 R2")),
        jt.Refusal(jt.Clause.PLAY_FOLLOW_SUIT, None, cards("R1")),
    ):
        assert jt.from_data(jt.to_data(refusal), jt.Refusal) == refusal


def test_sequences_and_none():
    assert jt.to_data([(1, -2), True, None, "x", cards("S8 R1")]) == [
        [1, -2], True, None, "x", ["S8", "R1"],
    ]  # fmt: skip
    assert jt.from_data([["S8", "R1"]], list[tuple[jt.Card, ...]]) == [cards("S8 R1")]
    assert jt.from_data([None], list[Optional[jt.Move]]) == [None]  # noqa: UP045
    assert jt.from_data([2**53 - 1, 1 - 2**53], list[int]) == [2**53 - 1, 1 - 2**53]
    assert (jt.from_data(True, bool), jt.from_data("x", str)) == (True, "x")


def test_sets_and_passes_may_come_in_any_order():
    assert jt.from_data(["P1", "R2"], jt.CardSet) == jt.CardSet(cards("R2 P1"))
    state = first(jt.ChoosingLeader, PASSING)
    data = jt.to_data(state)
    data["moves"][1:] = reversed(data["moves"][1:])
    assert jt.from_data(data, jt.State) == state


def test_a_view_says_why_each_card_is_greyed_out():
    def reasons(state, seat):
        return [(r["card"], r["clause"]) for r in jt.to_data(jt.view(state, seat))["unplayable"]]

    assert reasons(ENDING, 1) == [("S2", "play.follow-suit")]
    assert reasons(ENDING, 0) == [("R3", "turn.order")]
    assert reasons(ENDING, None) == reasons(PASSING, 0) == []


# fmt: off
REFUSED = [
    (PLAY, (), [], "$: expected an object, not an array"),
    (PLAY, (), None, "$: expected an object, not null"),
    (PLAY, ("seat",), "0", "$.seat: expected an integer, not a string"),
    (PLAY, ("seat",), True, "$.seat: expected an integer, not true or false"),
    (PLAY, ("seat",), 1.0, "$.seat: expected an integer, not a number with a fraction or exponent"),
    (PLAY, ("seat",), -1, "$.seat: expected 0 to 2147483647, not -1"),
    (PLAY, ("seat",), 2**31, "$.seat: expected 0 to 2147483647, not 2147483648"),
    (PLAY, ("seat",), 2**53, "$.seat: this number is too large"),
    (PLAY, ("seat",), -(2**53), "$.seat: this number is too large"),
    (PLAY, ("seat",), GONE, "$.seat: this key is missing"),
    (PLAY, ("card",), 8, "$.card: expected a string, not an integer"),
    (PLAY, ("card",), b"S8", "$.card: expected a string, not a Python bytes"),
    (PLAY, ("card",), "s8", f"$.card: {NOT_A_CARD}'s8'"),
    (PLAY, ("card",), "\x1b[2J", f"$.card: {NOT_A_CARD}'\\x1b[2J'"),
    (PLAY, ("card",), "S" * 999, f"$.card: {NOT_A_CARD}'{'S' * 77}…'"),
    (PLAY, ("Se_at",), 0, "$.Se_at: unknown key: expected only type, seat, card"),
    (PLAY, ("a\n",), 0, "$['a\\n']: unknown key: expected only type, seat, card"),
    (PLAY, ("k" * 99,), 0, f"$['{'k' * 77}…']: unknown key: expected only type, seat, card"),
    (PLAY, (5,), 0, "$: expected a string, not an integer"),
    (PLAY, ("type",), "Played", "$.type: expected 'Play', not 'Played'"),
    (PLAY, ("type",), GONE, "$.type: this key is missing"),
    (jt.Rules(), ("passing",), "false", "$.passing: expected true or false, not a string"),
    (jt.Rules(), ("passing",), 0, "$.passing: expected true or false, not an integer"),
    (jt.Rules(), ("players",), 5, "$.players: expected 3 to 4, not 5"),
    (jt.Rules(), ("deals",), 101, "$.deals: expected 1 to 100, not 101"),
    (jt.Rules(), ("void_bomb",), "Forced",
     "$.void_bomb: expected one of 'optional', 'last-resort' or 'forced', not 'Forced'"),
    (jt.Suit.ROCK, (), "R", "$: expected one of 'rock', 'scissors' or 'paper', not 'R'"),
    (jt.DECK, (), "R1 R2", "$: expected an array, not a string"),
    (jt.DECK, (), "", "$: expected an array, not a string"),
    (jt.DECK, (), ANY, "$: expected an array, not a Python _ANY"),
    (jt.DECK, (), {"R1": 1}, "$: expected an array, not an object"),
    (jt.DECK, (5,), "R1", "$: R1 is twice in this set, but the deck has one of each card"),
    (VIEW.check(jt.Play(1, card("S2"))), ("allowed", 0), "S2",
     "$.allowed: this can't include the refused card"),
    (TRICK, ("winner",), 1, f"$.winner: {CONTRADICTS}2"),
    (TRICK, ("points",), -2, f"$.points: {CONTRADICTS}3"),
    (TRICK, ("verdict", "clause"), "trick.tie",
     f'$.verdict.clause: {CONTRADICTS}"trick.two-suits"'),
    (TRICK, ("cards", 2), GONE, "$: a finished trick has 3 or 4 cards, not 2"),
    (RESULT, ("tricks", 1, "leader"), 3, "$.tricks[1]: leader must be from 0 to 2, not 3"),
    (RESULT, ("scores", 0), 9, f"$.scores: {CONTRADICTS}[0, -2, 3]"),
    (PASSING, ("version",), 2,
     "$.version: this is format 2, and only 1 can be read: upgrade jantrick"),
    (PASSING, ("version",), 0, "$.version: there is no format 0"),
    (PASSING, ("version",), True, "$.version: expected an integer, not true or false"),
    (PASSING, ("seed",), 1, "$.seed: expected a string, not an integer"),
    *[(PASSING, ("seed",), seed, f"$.seed: {NOT_A_SEED}")
      for seed in ("", "01", "-1", "1\n", "1_0", "１", "1" * 79)],
    (PASSING, ("seed",), str(2**256), "$.seed: seed must be from 0 to 2**256 - 1"),
    (PASSING, ("moves", 0), GONE, "$.type: the moves lead to Dealing, not Passing"),
    (PASSING, ("moves", 0, "hands"), [["R1"], ["R1"]],
     "$.moves[0]: [hidden] is in both hand 0 and hand 1"),
    (ENDING, ("seed",), "1", f"$.seed: {CONTRADICTS}null"),
    (ENDING, ("position", "leader"), 3, "$.position: leader must be from 0 to 2, not 3"),
    (VIEW, ("playable",), ["R4", "S2"], f'$.playable: {CONTRADICTS}["R4"]'),
    (VIEW, ("totals", 0), 1, f"$.totals: {CONTRADICTS}[0, 0, 0]"),
    (VIEW, ("turn",), "x", f'$.turn: {CONTRADICTS}"{VIEW.turn}"'),
    (VIEW, ("seat",), 3, "$.seat: this seat is not at the table"),
    (VIEW, ("hand_sizes", 0), GONE, "$.hand_sizes: expected a size for each seat"),
    (VIEW, ("hand_sizes", 0), 2, f"$: {NO_MATCH}"),
    (jt.view(first(jt.Finished, SECOND_DEAL), 0), ("earlier", 1), GONE, f"$: {NO_MATCH}"),
    (VIEW, ("current_trick",), ["R4"], f"$: {NO_MATCH}"),
    (jt.view(ENDING, 2), ("unplayable",), [], f"$.unplayable: {CONTRADICTS}something else"),
    (EVENTS[jt.Dealt], ("hand_sizes",), [2, 2], f"$.hand_sizes: {UNEVEN}"),
    (EVENTS[jt.Dealt], ("hand_sizes",), [2, 2, 1], f"$.hand_sizes: {UNEVEN}"),
    (EVENTS[jt.Dealt], ("hand_sizes",), [0, 0, 0], f"$.hand_sizes: {UNEVEN}"),
    (EVENTS[jt.Dealt], ("hand_sizes",), [10] * 4, f"$.hand_sizes: {UNEVEN}"),
    (EVENTS[jt.Dealt], ("hand",), ["R1"], "$.hand: expected 2 cards, or none"),
    (jt.Passed(0, *cards("R1 R2")), ("to_next",), "R2",
     "$.to_previous: one card can't go to both sides"),
    (EVENTS[jt.Exchanged], ("from_next",), None, f"$.hand: {NOT_RECEIVED}"),
    (EVENTS[jt.Exchanged], ("hand",), [], f"$.hand: {NOT_RECEIVED}"),
    *[(jt.Exchanged(None, None, ()), (key,), new, f"$.hand: {NOT_RECEIVED}")
      for key, new in (("from_next", "R1"), ("from_previous", "R1"), ("hand", ["R1"]))],
    (jt.Exchanged(*cards("R1 R2"), ()), ("hand",), ["R1", "R2"], "$.hand: expected a whole hand"),
    (EVENTS[jt.Played], ("seat",), 4, "$.seat: expected 0 to 3, not 4"),
    (EVENTS[jt.Broke], ("seat",), None, "$.card: expected seat and card, or neither"),
    (jt.TrickWon(9, jt.Trick(0, cards("R1 R2 R3 R4"))), ("number",), 10,
     "$.number: no deal is that long"),
    (EVENTS[jt.DealScored], ("totals",), [1, 0, 0],
     "$.totals: these can't be the totals after deal 1"),
    *[(jt.DealScored(2, RESULT, ()), ("totals",), totals,
       "$.totals: these can't be the totals after deal 2") for totals in ([1, 1], [1, 1, 1])],
    (EVENTS[jt.MatchEnded], ("totals",), [], "$.totals: expected 3 or 4 totals"),
    (EVENTS[jt.MatchEnded], ("totals", 2), 25001,
     "$.totals[2]: expected -25000 to 25000, not 25001"),
    (EVENTS[jt.MatchEnded], ("winners",), [0], "$.winners: these don't follow from the totals"),
]
# fmt: on


# No ID may need escaping: pytest escapes it again in each run within a process, as mutmut's are.
@pytest.mark.parametrize(
    ("value", "path", "new", "message"),
    REFUSED,
    ids=[case[-1][:40].replace("\\", "") for case in REFUSED],
)
def test_a_refusal_gives_the_path_and_the_cause(value, path, new, message):
    error = refusal_of(jt.from_data, edited(jt.to_data(value), path, new), type(value))
    assert str(error) == message
    assert (error.path, error.line, error.refusal) == (message.split(": ")[0], None, None)


def test_a_long_hint_is_left_out():
    view = jt.view(first(jt.Scoring, jt.new_match(seed=1)), 0)
    data = edited(jt.to_data(view), ("tricks", 0, "verdict", "index"), 5)
    assert str(refusal_of(jt.from_data, data, jt.View)).endswith(
        f"give {view.tricks[0].verdict.index}"
    )
    view = jt.view(first(jt.Playing, jt.new_match(seed=1)), 0)
    data = edited(jt.to_data(view), ("unplayable",), [])
    assert (
        str(refusal_of(jt.from_data, data, jt.View)) == f"$.unplayable: {CONTRADICTS}something else"
    )


def test_a_list_that_holds_itself_is_refused():
    endless = []
    endless.append(endless)
    with pytest.raises(jt.InvalidValue, match=r"^value is a list that holds itself"):
        jt.dumps(endless)


def test_a_union_goes_by_its_tag_alone():
    assert str(refusal_of(jt.from_data, {}, jt.Move)) == "$.type: this key is missing"
    assert str(refusal_of(jt.from_data, None, jt.Move)) == "$: expected an object, not null"
    error = refusal_of(jt.from_data, [{"type": "Score"}], list[jt.Pass | jt.Play])
    assert str(error) == "$[0].type: expected one of 'Pass' or 'Play', not 'Score'"


@pytest.mark.parametrize("kind", [jt.State, jt.Playing, jt.View])
def test_a_newer_version_is_named_before_what_is_new_in_it(kind):
    error = refusal_of(jt.from_data, {"new": 1, "type": "Bidding", "version": 2}, kind)
    assert error.path == "$.version"


def test_the_wrong_type_is_named_before_its_keys():
    assert refusal_of(jt.from_data, jt.to_data(PLAY), jt.Score).path == "$.type"


@pytest.mark.clause("play.no-bomb-lead")
def test_an_edited_state_is_held_to_the_rules():
    data = edited(jt.to_data(ENDING), ("moves", 0, "card"), "R3")
    error = pickle.loads(pickle.dumps(refusal_of(jt.from_data, data, jt.State)))
    assert error.refusal == jt.Refusal(jt.Clause.PLAY_NO_BOMB_LEAD)
    assert str(error) == (
        f"$.moves[0]: the rules refuse this move: {error.refusal.message()} [play.no-bomb-lead]"
    )


@pytest.mark.parametrize("state", [SECOND_DEAL, ENDING], ids=["dealt", "position"])
def test_the_error_for_a_damaged_match_names_no_card(state):
    """A server may pass it on to a player. Each card in turn is changed to two others."""
    data, refused = jt.to_data(state), 0
    for path in places(data):
        if reduce(getitem, path, data) in [str(each) for each in jt.DECK]:
            for new in ("R3", "S8", "s8"):
                try:
                    jt.from_data(edited(data, path, new), jt.State)
                except jt.FormatError as error:
                    refused += 1
                    told = f"{error!r} {error.message('ja')} {error.refusal!r} {error.__cause__}"
                    assert not re.search(r"(?i)\b[RSP]\d|(グー|チョキ|パー)\d", told)
    assert refused > 10


def test_rules_may_be_read_with_any_key_left_out():
    assert jt.from_data({}, jt.Rules) == jt.Rules()
    assert jt.loads('{"players": 3, "tie": "last"}', jt.Rules) == jt.Rules(3, tie="last")


def test_a_house_rule_is_written_only_where_it_is_in_force():
    plain, house = jt.to_data(jt.Rules()), jt.to_data(jt.Rules(all_bombs=50, breaking=False))
    assert len(plain) == 7
    assert house == plain | {"all_bombs": 50, "breaking": False}


def test_a_bonus_is_written_where_it_is_earned():
    *_, won, scored, _ = jt.to_data(jt.events(SWEPT, None))
    assert (won["bonus"], scored["result"]["bonuses"]) == (50, [50, 0, 0])
    assert "bonus" not in jt.dumps(jt.events(OVER, None))
    assert str(refusal_of(jt.from_data, won | {"bonus": 49}, jt.Event)) == (
        "$.bonus: this trick can't earn that bonus"
    )


def test_the_events_of_the_longest_match_under_every_house_rule_load():
    rules = jt.Rules(3, deals=100, bomb_points=-20, all_bombs=200, tie="last", breaking=False)
    *_, end = walk(jt.new_match(rules, seed=1))
    story = jt.events(end, 0)
    assert jt.loads(jt.dumps(story), tuple[jt.Event, ...]) == story


def test_a_state_may_have_no_seed():
    state = jt.from_data(edited(jt.to_data(PASSING), ("seed",), None), jt.State)
    assert (state.seed, state.hands) == (None, PASSING.hands)


def test_a_number_that_could_not_be_read_back_is_not_written():
    assert jt.to_data([2**53 - 1, 1 - 2**53]) == [2**53 - 1, 1 - 2**53]
    for number in (2**53, -(2**53)):
        with pytest.raises(jt.InvalidValue) as caught:
            jt.to_data(number)
        assert str(caught.value) == (
            "JavaScript would round a number this large: send str(number) instead"
        )


@pytest.mark.parametrize("value", FOREIGN)
def test_a_foreign_value_is_not_written(value):
    wanted = "^value must be one of jantrick's values, or a list or tuple of them, not (?!None)"
    with pytest.raises(TypeError, match=wanted):
        jt.to_data(value)


@pytest.mark.parametrize(
    "kind",
    [
        *(dict, float, Any, "State", None, PLAY, [], tuple, list[float], float | None),
        *(tuple[jt.Card], tuple[int, int], set[jt.Card], jt.View | jt.Play, list[int, int]),
    ],
)
def test_a_foreign_kind_is_not_read(kind):
    with pytest.raises(TypeError) as caught:
        jt.from_data([], kind)
    wanted, _, given = str(caught.value).partition(", not ")
    assert (
        wanted == "kind must be one of jantrick's types, such as State, Move or tuple[Event, ...]"
    )
    assert repr(kind)[:12] in given
