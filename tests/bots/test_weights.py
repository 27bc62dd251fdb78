"""The bots read `weights.txt` as the script that fits it means it."""

import subprocess
import sys
from importlib.resources import files
from random import Random

import pytest

import jantrick as jt
from jantrick.analysis import evaluate
from jantrick.bots import careful_bot, play_match, random_bot
from tests.helpers import ROOT

fit = pytest.importorskip("benchmarks.fit_weights")


def rows_in(text):
    lines = (line.split(":") for line in text.splitlines())
    return {name: list(map(int, row.split())) for name, row in lines}


ROWS = rows_in(files("jantrick.bots").joinpath("weights.txt").read_text("ascii"))


def mask(cards):
    return sum(1 << list(jt.DECK).index(card) for card in cards)


def value(view, hand, card, voids):
    """The network in plain arithmetic, on the features that the script gives the card."""
    played = [each for trick in view.tricks for each in trick.cards] + list(view.current_trick)
    unseen, trick = mask(jt.DECK - hand - set(played)), [mask([c]) for c in view.current_trick]
    turn = view.seat, fit.kernel.BROKEN * view.broken, *(*trick, 0, 0, 0)[:3]
    options = fit.options_of(view.rules)
    shown = fit.describe.py_func(options, turn, mask(hand), unseen, voids, mask([card]))
    rows = [ROWS.get(f"{name} {each}") for name, each in zip(fit.NAMES, shown, strict=True)]
    units = [max(sum(column), 0) for column in zip(*filter(None, rows), strict=True)]
    safe, bombs = (sum(map(int.__mul__, units, ROWS[head])) for head in ("safe", "bombs"))
    return (safe + view.rules.bomb_points * bombs) / 1e6


def voids_in(view):
    tricks = [(each.leader, each.cards) for each in view.tricks]
    shown = {
        ((leader + place) % view.rules.players, list(jt.Suit).index(cards[0].suit))
        for leader, cards in [*tricks, (view.leader, view.current_trick)]
        for place, card in enumerate(cards)
        if card.suit is not cards[0].suit
    }
    return sum(1 << 3 * seat + suit for seat, suit in shown)


each_table = pytest.mark.parametrize("rules", [jt.Rules(), jt.Rules(3, bomb_points=-9)], ids=repr)


@each_table
def test_the_pass_is_the_one_that_the_network_values_most(rules):
    for seed in range(10):
        view = jt.view(jt.advance(jt.new_match(rules, seed=seed)), 0)
        move, hand = careful_bot(view, Random(0)), view.hand
        for pick, card in (-1, move.to_next), (-2, move.to_previous):
            values = {each: value(view, hand, each, pick) for each in hand}
            assert values[card] == pytest.approx(max(values.values()), abs=0.05)
            hand -= {card}


@each_table
def test_a_card_that_ends_an_early_trick_and_wins_it_is_valued_by_the_best_lead_after_it(rules):
    checked = 0
    for state in jt.timeline(play_match([random_bot] * rules.players, rules, seed=0)):
        if not isinstance(state, jt.Playing) or len(state.current_trick) < rules.players - 1:
            continue
        view = jt.view(state, *jt.to_act(state))
        if len(view.hand) < 6:
            continue
        for card, found in evaluate(view, Random(0), samples=1).items():
            after = jt.view(jt.apply(state, jt.Play(view.seat, card)), view.seat)
            if after.playable:
                lead = max(value(after, after.hand, c, voids_in(after)) for c in after.playable)
                assert found.mean == pytest.approx(after.tricks[-1].points + lead, abs=0.05)
                checked += 1
    assert checked > 10


@pytest.mark.slow
def test_a_short_fit_gives_rows_that_the_shipped_weights_have(tmp_path):
    command = ["-m", "benchmarks.fit_weights", "--deals", "2000", "--to", tmp_path / "weights.txt"]
    subprocess.run([sys.executable, *command], cwd=ROOT, check=True)
    rows = rows_in((tmp_path / "weights.txt").read_text("ascii"))
    assert len(rows) > len(ROWS) / 2
    assert rows.keys() <= ROWS.keys()
    assert {len(row) for row in rows.values()} == {len(ROWS["safe"])}
