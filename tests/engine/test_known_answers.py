"""Facts about the game that are known apart from this code."""

import pytest

import jantrick as jt
from tests.helpers import card, cards, play, position, walk


def test_a_seat_without_the_suit_takes_the_trick():
    state = play(position("S5 P1", "S8 P2", "R1 P4"), "S5")
    assert jt.legal_moves(state) == (jt.Play(1, card("S8")),)
    assert play(state, "S8 R1").tricks[0].winner == 2


def test_a_bomb_that_is_the_only_card_of_its_suit_breaks():
    state = play(position("S7 P1", "S8 S6", "S3 P4"), "S7")
    assert jt.legal_moves(state) == (jt.Play(1, card("S8")),)
    state = play(state, "S8")
    assert (jt.legal_moves(state), state.broken) == ((jt.Play(2, card("S3")),), False)
    assert play(state, "S3").broken


def test_three_twelves_go_to_the_leader():
    assert jt.judge_trick(cards("R12 S12 P12")).index == 0


def test_a_card_that_was_beaten_when_played_can_still_win():
    assert jt.judge_trick(cards("R12 S1 P5")).card == card("S1")


@pytest.mark.parametrize("players", [3, 4])
def test_scores_follow_from_tricks_and_bombs_and_sum_to_minus_nine(players):
    for seed, rules in enumerate(jt.Rules(players, deals=1).readings()):
        *_, end = walk(jt.new_match(rules, seed=seed), seed)
        [result] = end.results
        won = [trick.winner for trick in result.tricks]
        expected = [players * won.count(seat) - 5 * n for seat, n in enumerate(result.bombs)]
        assert (list(result.scores), sum(result.scores)) == (expected, -9)


@pytest.mark.parametrize("void_bomb", ["optional", "last-resort", "forced"])
def test_play_gives_hands_away(void_bomb):
    seen = set()
    for state in walk(jt.new_match(jt.Rules(void_bomb=void_bomb, deals=60), seed=1)):
        if not isinstance(state, jt.Playing) or state.broken:
            continue
        hand = state.hands[jt.to_act(state)[0]]
        led = state.current_trick[0].suit if state.current_trick else None
        for played in (move.card for move in jt.legal_moves(state)):
            if led in (None, played.suit):
                shown = [each for each in hand if led in (None, each.suit)]
                assert not played.is_bomb or all(each.is_bomb for each in shown)
                seen.add(("in suit", played.is_bomb))
                continue
            assert all(each.suit != led for each in hand)
            if (void_bomb, played.is_bomb) in [("forced", False), ("last-resort", True)]:
                assert all(each.is_bomb == played.is_bomb for each in hand)
            seen.add(("discard", played.is_bomb))
    assert len(seen) >= 3
