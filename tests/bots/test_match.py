"""`play_match`: seats, generators and bots that misbehave."""

import pickle
from functools import partial
from hashlib import sha256
from random import Random

import pytest

import jantrick as jt
from jantrick.bots import careful_bot, play_match, random_bot


def first_draws(seed, greedy_seat=None):
    """What each seat draws from its generator at its first move."""
    draws = {}

    def bot(view, rng):
        draws.setdefault(view.seat, rng.random())
        if view.seat == greedy_seat:
            rng.random()
        return view.legal_moves()[0]

    play_match([bot] * 3, jt.Rules(3, deals=1), seed=seed)
    return [draws[seat] for seat in range(3)]


@pytest.mark.parametrize("players", [3, 4])
def test_the_default_is_a_seat_per_bot(players):
    match = play_match([random_bot] * players)
    assert isinstance(match, jt.Finished)
    assert match.rules == jt.Rules(players)


def test_a_seed_repeats_the_match_and_deals_as_new_match_does():
    table = [random_bot, careful_bot, random_bot]
    match = play_match(table, seed=7)
    assert match == play_match(table, seed=7)
    assert jt.history(match)[:1] == jt.legal_moves(jt.new_match(jt.Rules(3), seed=7))


def test_an_unseeded_match_is_new_and_repeats_from_the_seed_that_it_drew():
    one, other = (play_match([random_bot] * 3) for _ in range(2))
    assert one.results != other.results
    assert play_match([random_bot] * 3, seed=one.seed) == one


def test_each_bot_gets_only_its_own_view():
    def seated_at(seat, view, rng):
        assert (type(view), view.seat) == (jt.View, seat)
        return random_bot(view, rng)

    play_match([partial(seated_at, seat) for seat in range(4)], seed=0)


def test_a_generator_is_seeded_only_by_a_hash_of_seed_and_seat():
    hashes = [sha256(f"jantrick:bot:5:{seat}".encode()).digest() for seat in range(3)]
    assert first_draws(5) == [Random(each).random() for each in hashes]


def test_one_bot_cannot_disturb_the_generator_of_another():
    assert first_draws(5, greedy_seat=0) == first_draws(5)


def reckless(view, rng):
    if view.current_trick and (forbidden := view.hand - view.playable):
        return jt.Play(view.seat, min(forbidden))
    return random_bot(view, rng)


class Meddler:
    def __call__(self, view, rng):
        return jt.Pass(2, *list(view.hand)[:2])


@pytest.mark.parametrize(
    ("bot", "name", "clause"),
    [
        (reckless, "reckless", "play.follow-suit"),
        (partial(reckless), "reckless", "play.follow-suit"),
        (Meddler(), "Meddler", "turn.own-move"),
        (lambda view, rng: jt.Score(), "<lambda>", "turn.own-move"),
    ],
)
def test_an_illegal_move_names_the_bot_and_the_clause(bot, name, clause):
    with pytest.raises(jt.IllegalMove) as caught:
        play_match([random_bot, bot, random_bot], seed=1)
    for error in caught.value, pickle.loads(pickle.dumps(caught.value)):
        assert error.refusal.clause == clause
        assert str(error) == (
            f"bot '{name}' in seat 1 made an illegal move: {error.refusal.message()} [{clause}]"
        )


def test_a_bot_that_returns_no_move_is_named():
    def hasty(view, rng):
        return min(view.playable)

    with pytest.raises(TypeError) as caught:
        play_match([random_bot, random_bot, hasty], seed=1)
    assert str(caught.value) == (
        "the move of bot 'hasty' in seat 2 must be a Pass or a Play, not Card"
    )


@pytest.mark.parametrize(
    ("bots", "rules", "error", "message"),
    [
        ([random_bot] * 2, None, jt.InvalidValue, "a match needs 3 or 4 bots, one per seat, not 2"),
        ([random_bot] * 3, jt.Rules(), jt.InvalidValue, "the rules need 4 bots, one per seat"),
        ([random_bot] * 3, 3, TypeError, "rules must be a Rules"),
        (random_bot, None, TypeError, "bots must be a list with a bot for each seat"),
        ([random_bot, "careful", random_bot], None, TypeError, "the bot in seat 1 must be"),
    ],
)
def test_a_bad_table_is_refused(bots, rules, error, message):
    with pytest.raises(error, match=f"^{message}"):
        play_match(bots, rules)
