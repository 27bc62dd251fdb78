"""From screens alone a client draws the table and the score sheet, and reconnects."""

import json
from itertools import pairwise

import pytest

import jantrick as jt
from tests.helpers import cards, first, play, position, walk
from tests.perspective.matches import PASSES, STARTS, after, dealt, match, viewers

NAMES = ["Aki", "Ben", "Cho", "Dee"]
SAME_AS_THE_VIEW = [
    *("seat", "rules", "phase", "deal_number", "to_act", "hand_sizes", "leader", "current_trick"),
    *("broken", "totals", "winners", "cursor", "turn"),
]


@pytest.mark.parametrize("name", STARTS)
def test_a_client_that_follows_the_screens_knows_what_the_view_does(name):
    for seat in viewers(STARTS[name])[-2:]:
        cursor, told = 0, []
        for state in match(name):
            screen, view = jt.screen(state, seat, since=cursor), jt.view(state, seat)
            assert json.loads(json.dumps(screen)) == screen
            cursor, told, data = screen["cursor"], told + screen["events"], jt.to_data(view)
            assert {key: data[key] for key in SAME_AS_THE_VIEW}.items() <= screen.items()
            assert [each["card"] for each in screen["hand"]] == data["hand"]
            assert [each["card"] for each in screen["hand"] if each["playable"]] == data["playable"]
            won = [each for each in told if each["type"] == "TrickWon"]
            assert screen["last_trick"] == (won[-1] if won else None)
            piles = [[t for t in view.tricks if t.winner == s] for s in range(view.rules.players)]
            assert screen["tricks_won"] == list(map(len, piles))
            assert screen["bombs"] == [sum(c.is_bomb for t in p for c in t.cards) for p in piles]
            assert screen["deal_scores"] == [sum(t.points for t in pile) for pile in piles]
            assert screen["first_leader"] == view.first_leader
            assert screen["deal_count"] == state.rules.deal_count
        assert told == jt.screen(state, seat)["events"]
        for data, event in zip(told, jt.events(state, seat), strict=True):
            expected = jt.to_data(event) | {"message": event.message()}
            expected.get("result", {}).pop("tricks", None)
            assert data == expected
        sheet = [each["result"]["scores"] for each in told if each["type"] == "DealScored"]
        assert sheet == [list(result.scores) for result in state.results]


def test_a_greyed_out_card_has_its_reason_only_on_the_seats_turn():
    state = play(position("S7 P1 P2", "S6 S8 R1", "S3 R2 R4"), "S7")
    hand = jt.screen(state, 1, lang="ja")["hand"]
    assert [(each["card"], each["clause"]) for each in hand] == [
        ("R1", "play.follow-suit"),
        ("S6", "play.no-bomb-follow"),
        ("S8", None),
    ]
    refusals = [jt.check(state, jt.Play(1, card)) for card in state.hands[1]]
    assert [each["reason"] for each in hand] == [each and each.message("ja") for each in refusals]
    assert {(each["playable"], each["reason"]) for each in jt.screen(state, 2)["hand"]} == {
        (False, None)
    }


def test_the_pass_is_shown_as_far_as_it_has_come():
    shown = [jt.screen(after(dealt(), *PASSES[:count]), 0) for count in (0, 1, 3)]
    assert [(each["passed"], each["received"]) for each in shown] == [
        ([], []),
        (["R1", "P3"], []),
        (["R1", "P3"], ["S3", "R3"]),
    ]


def test_the_status_says_what_to_do_or_wait_for():
    def status(state, seat=0):
        return jt.screen(state, seat, names=NAMES[:3])["status"]

    start = jt.new_match(jt.Rules(3, first_leader="rotate", deals=2), seed=1)
    playing = after(dealt(), *PASSES, jt.ChooseLeader(0))
    second = first(jt.Passing, start, deal=2)
    assert [status(start), status(dealt()), status(after(dealt(), PASSES[0]))] == [
        "The cards are about to be dealt.",
        "Pass two cards: first for Ben (next), then for Cho (previous).",
        "Waiting for Ben and Cho to pass.",
    ]
    assert [status(playing), status(playing, None), status(play(playing, "R4"), 1)] == [
        "Your turn: lead a card.",
        "It is Aki's turn.",
        "Your turn: play a card.",
    ]
    leader = NAMES[first(jt.Playing, second).leader]
    assert status(second).endswith(f"(previous). {leader} will lead first.")
    assert jt.screen(second, None, lang="ja", names=NAMES[:3])["status"] == (
        f"Aki・BenとChoが渡すカードを選んでいます。最初の親は{leader}です。"
    )


def test_the_seats_have_names_or_numbers():
    assert jt.screen(dealt(), 0, names=("a", "b", "c"))["names"] == ["a", "b", "c"]
    assert jt.screen(dealt(), 0)["names"] == ["Seat 0", "Seat 1", "Seat 2"]
    assert jt.screen(dealt(), 0, lang="ja")["names"] == ["席0", "席1", "席2"]
    told = jt.screen(after(dealt(), PASSES[0]), 0, lang="ja", names=NAMES[:3])["events"]
    assert told[-1]["message"] == "AkiはBenにグー1、Choにパー3を渡します。"
    with pytest.raises(jt.InvalidValue, match="one for each seat, but has 4"):
        jt.screen(dealt(), 0, names=NAMES)
    with pytest.raises(jt.InvalidValue, match="lang must be 'en' or 'ja'"):
        jt.screen(dealt(), 0, lang="fr")


@pytest.mark.parametrize("players", [3, 4])
def test_the_screen_for_one_card_is_under_6_kb_in_any_deal(players):
    """The largest is for a deal's last card where there is no pass: a score, a hand and reasons."""
    rules, names = jt.Rules(players, deals=100, passing=False), NAMES[:players]
    states = [each for each in walk(jt.new_match(rules, seed=1)) if jt.to_act(each)]
    for count, (before, state) in enumerate(pairwise(states)):
        if count % 36 in (0, 35) or len(state.results) == 99:
            [seat] = jt.to_act(state)
            since = jt.view(before, seat).cursor
            screen = jt.screen(state, seat, since=since, lang="ja", names=names)
            assert len(json.dumps(screen)) < 6000


@pytest.mark.parametrize("bombs", range(1, 10))
def test_so_is_the_screen_with_the_most_to_explain(bombs):
    """A score, and then a lead from a hand of many bombs, each of which has its reason."""
    ending = first(jt.Scoring, jt.new_match(jt.Rules(3, passing=False), seed=1), deal=2)
    deck = sorted(jt.DECK, key=lambda card: (not card.is_bomb, card.suit != "scissors", -card.rank))
    deck = deck[9 - bombs :] + deck[: 9 - bombs]
    deal = jt.Deal([deck[:12], deck[12:24], deck[24:]])
    state, since = (
        after(ending, jt.Score(), deal, jt.ChooseLeader(0)),
        jt.view(jt.undo(ending), 0).cursor,
    )
    screen = jt.screen(state, 0, since=since, lang="ja", names=NAMES[:3])
    assert sum(each["reason"] is not None for each in screen["hand"]) == bombs
    assert len(json.dumps(screen)) < 6000


@pytest.mark.parametrize(("timing", "rock"), [("immediate", "R1"), ("next-trick", "R3")])
@pytest.mark.parametrize("bombs", ["S3", "S3 S6", "S3 S6 S9"])
def test_so_is_that_of_a_seat_that_is_forced_to_play_a_bomb(bombs, timing, rock):
    """The longest reason, for nearly every card, after seat 1 has followed with its only rock."""
    rules = jt.Rules(3, passing=False, void_bomb="forced", break_timing=timing)
    ending = first(jt.Scoring, jt.new_match(rules, seed=1))
    last = cards(f"{bombs} S10 S11 S12 S1 S2 S4 S5 S7 S8 P10 P11")[:12]
    leader = [card for card in jt.DECK if card.suit == "rock" and str(card) != rock]
    leader += cards("P1")
    second = [card for card in jt.DECK if card not in (*leader, *last)]
    state = after(ending, jt.Score(), jt.Deal([leader, second, last]), jt.ChooseLeader(0))
    state = play(state, f"R12 {rock}")
    since = jt.view(jt.undo(state), 2).cursor
    screen = jt.screen(state, 2, since=since, lang="ja", names=["あきこ", "けんじ", "ちひろ"])
    assert [each["card"] for each in screen["hand"] if each["playable"]] == bombs.split()
    assert len(json.dumps(screen)) < 6000


def test_a_screen_says_where_its_events_start_and_starts_again_if_the_cursor_is_past_the_end():
    state = first(jt.Playing, dealt())
    state = jt.apply(state, jt.legal_moves(state)[0])
    whole = jt.screen(state, 0)
    for since in 0, 2, whole["cursor"]:
        screen = jt.screen(state, 0, since=since)
        assert (screen["since"], screen["events"]) == (since, whole["events"][since:])
    for earlier in jt.undo(state), dealt():  # an undo, and a rematch
        assert jt.screen(earlier, 0, since=whole["cursor"]) == jt.screen(earlier, 0)
