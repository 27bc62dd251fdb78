"""The bots read `weights.txt` as the script that fits it means it."""

import subprocess
import sys
from importlib.resources import files

import pytest

import jantrick as jt
from jantrick.bots import careful_bot, play_match, search_bot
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


@pytest.mark.parametrize("rules", [jt.Rules(deals=1), jt.Rules(3, deals=1, bomb_points=-9)])
def test_the_bots_rank_the_cards_as_the_fitted_network_does(rules):
    def checked(view, rng):
        if view.phase is jt.Phase.PASSING:
            move = careful_bot(view, rng)
            picks = (
                (view.hand, move.to_next, -1),
                (view.hand - {move.to_next}, move.to_previous, -2),
            )
            for hand, card, pick in picks:
                values = {each: value(view, hand, each, pick) for each in hand}
                assert values[card] > max(values.values()) - 0.03
            return move
        move = search_bot(view, rng, samples=1)  # one layout barely moves its first impression
        values = {each: value(view, view.hand, each, voids_in(view)) for each in view.playable}
        losses.append(max(values.values()) - values[move.card])
        return move

    losses = []
    for seed in range(4):
        play_match([checked] * rules.players, rules, seed=seed)
    assert sum(losses) / len(losses) < 0.01


@pytest.mark.slow
def test_a_short_fit_gives_rows_that_the_shipped_weights_have(tmp_path):
    command = ["-m", "benchmarks.fit_weights", "--deals", "2000", "--to", tmp_path / "weights.txt"]
    subprocess.run([sys.executable, *command], cwd=ROOT, check=True)
    rows = rows_in((tmp_path / "weights.txt").read_text("ascii"))
    assert len(rows) > len(ROWS) / 2
    assert rows.keys() <= ROWS.keys()
    assert {len(row) for row in rows.values()} == {len(ROWS["safe"])}
