"""Fits the bots' network by self-play, and writes src/jantrick/bots/weights.txt.

The network learns how many safe cards and how many bombs a seat will take after each card that it
might pass or play. The method is Q-learning with lambda-returns, by plain gradient descent.
"""

import argparse
import inspect
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import Any, TypeAlias

import numpy as np
from numba import njit, types
from numba.extending import intrinsic, overload_method, register_jitable

import jantrick as jt
from jantrick._support import kernel, options_of
from jantrick.bots import _features as features

Array: TypeAlias = Any
# Each group of features, in the order of `describe`, with how many it has.
GROUPS = {"kept": 7, "next": 7, "previous": 7, "card": 3, "trick": 3, "table": 3, "passing": 1}
NAMES = [f"{group} {number}" for group, size in GROUPS.items() for number in range(size)]
FEATURES, VALUES, UNITS = len(NAMES), 1000, 64
ABSENT = VALUES - 1  # the value of a feature that doesn't apply
DEALS, ROUND = 2_500_000, 500  # in all, and under one draw of the rules
RATE, TRACE = 8e-4, 0.6
BOMBS_WEIGHT = 2.0  # of an error in the count of bombs, against one in points
JITTER, BLUNDERS = 0.5, 0.04  # exploration: noise in points, and the share of random cards
RAREST = 100  # a row used less often than this is left out
CARDS = kernel.DECK.bit_count()


def teach_numba() -> None:
    """Lets Numba compile the kernel and the features as they are."""

    def emit_ones(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctpop(args[0])

    def emit_zeros(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    ones: Any = intrinsic(lambda _, n: (types.int64(types.int64), emit_ones))
    leading_zeros: Any = intrinsic(lambda _, n: (types.int64(types.int64), emit_zeros))
    overload_method(types.Integer, "bit_count")(lambda n: lambda n: ones(n))
    overload_method(types.Integer, "bit_length")(lambda n: lambda n: 64 - leading_zeros(n))
    for module in kernel, features:
        for _, function in inspect.getmembers(module, inspect.isfunction):
            register_jitable(function)


compiled: Callable[[Any], Any] = njit(fastmath=True, error_model="numpy")


@compiled
def describe(
    options: kernel.Options, turn: kernel.Turn, hand: int, unseen: int, voids: int, card: int
) -> tuple[int, ...]:
    """The card's features. In the pass, `voids` is -1 for the first pick and -2 for the next."""
    seat, stage, led, second, third = turn
    trick, suit, ranks_in = led | second | third, features.suit_number(card), features.ranks_in
    suits = (
        features.suit_features(ranks_in(hand ^ card, suit), ranks_in(unseen, suit))
        + features.suit_features(ranks_in(hand, suit + 1), ranks_in(unseen, suit + 1))
        + features.suit_features(ranks_in(hand, suit + 2), ranks_in(unseen, suit + 2))
    )
    rivals = features.rivals_of(options, trick, led, card) if voids >= 0 else 0
    own = suits + features.card_features(ranks_in(card, suit), ranks_in(unseen, suit), rivals)
    if voids < 0:
        absent = ABSENT, ABSENT, ABSENT
        return own + absent + absent + features.pass_features(options, -1 - voids)
    later, led_suit = options.players - 1 - trick.bit_count(), features.suit_number(led or card)
    table = features.table_features(options, seat, stage, later, suit, led_suit, voids)
    return own + features.trick_features(options, trick, led, card) + table + (ABSENT,)


@compiled
def predict(rows: Array, heads: Array, shown: Array, units: Array) -> tuple[float, float]:
    """The points and the bombs to come. It leaves the hidden layer in `units`."""
    for unit in range(UNITS):
        units[unit] = 0
    for feature in range(FEATURES):
        value = shown[feature]
        if value != ABSENT:
            for unit in range(UNITS):
                units[unit] += rows[feature, value, unit]
    points = bombs = np.float32(0)
    for unit in range(UNITS):
        units[unit] = max(units[unit], np.float32(0))
        points += units[unit] * heads[0, unit]
        bombs += units[unit] * heads[1, unit]
    return points, bombs  # type: ignore[return-value]


@compiled
def choose(
    net: Array, situation: Any, choice: int, shown: Array, values: Array, explore: bool
) -> int:
    """Picks a card. Keeps its features in `shown`, and its values and the best in `values`."""
    rows, heads, _, units, trial = net
    options, turn, hand, unseen, voids = situation
    jitter = (100.0 if np.random.random() < BLUNDERS else JITTER) * explore
    chosen = 0
    chosen_score = values[1, 0] = -1e9
    while choice:
        card = choice & -choice
        choice ^= card
        for feature, value in enumerate(describe(options, turn, hand, unseen, voids, card)):
            trial[feature] = value
        points, bombs = predict(rows, heads, trial, units)
        if points > values[1, 0]:
            values[1, 0], values[1, 1] = points, bombs
        score = points + jitter * np.random.random()
        if score > chosen_score:
            chosen, chosen_score = card, score
            values[0, 0], values[0, 1] = points, bombs
            for feature in range(FEATURES):
                shown[feature] = trial[feature]
    return chosen


@compiled
def learn(net: Array, shown: Array, points: float, bombs: float, rate: float) -> None:
    """One step of gradient descent toward those points and bombs."""
    rows, heads, uses, units, _ = net
    guess = predict(rows, heads, shown, units)
    by_points = np.float32(rate * (points - guess[0]))
    by_bombs = np.float32(rate * BOMBS_WEIGHT * (bombs - guess[1]))
    for unit in range(UNITS):
        active = units[unit]
        units[unit] = (by_points * heads[0, unit] + by_bombs * heads[1, unit]) * (active > 0)
        heads[0, unit] += by_points * active / 8  # every step moves the heads, so gently
        heads[1, unit] += by_bombs * active / 8
    for feature in range(FEATURES):
        value = shown[feature]
        if value != ABSENT:
            uses[feature, value] += 1
            for unit in range(UNITS):
                rows[feature, value, unit] += units[unit]


@compiled
def play_deal(net: Array, options: kernel.Options, shown: Array, values: Array) -> int:
    """Fills the arrays by seat and move, and says how many moves each seat made.

    A move's `values` are those of its card, those of the best card, and what its trick brought.
    """
    players, hands, gifts = options.players, np.zeros(4, np.int64), np.zeros(4, np.int64)
    for place, index in enumerate(np.random.permutation(CARDS)):
        hands[place % players] |= 1 << index
    turn = kernel.first_turn(options, 0, False)
    for seat in range(players):
        for move, places in enumerate((1, players - 1)):
            hand = hands[seat]
            situation = options, turn, hand, kernel.DECK ^ hand, -1 - move
            card = choose(net, situation, hand, shown[seat, move], values[seat, move], True)
            hands[seat] ^= card
            gifts[kernel.seat_after(options, seat, places)] |= card
    hands |= gifts
    left, voids, move = kernel.DECK, 0, 2
    values[:, :, 2] = 0
    while left:
        seat, hand = turn[0], hands[turn[0]]
        situation = options, turn, hand, left ^ hand, voids
        choice = kernel.playable(options, turn, hand)
        card = choose(net, situation, choice, shown[seat, move], values[seat, move], True)
        hands[seat] ^= card
        left ^= card
        voids = features.voids_after(voids, seat, card, turn[2])
        turn, trick = kernel.step(options, turn, card)
        if trick:
            values[turn[0], move, 2, 0] = kernel.points_of(options, trick)
            values[turn[0], move, 2, 1] = (trick & kernel.BOMBS).bit_count()
            move += 1
    return move


@compiled
def train(net: Array, options: kernel.Options, deals: int, rate: float, seed: int) -> None:
    np.random.seed(seed)
    shown, values = np.zeros((4, CARDS, FEATURES), np.int64), np.zeros((4, CARDS, 3, 2))
    for _ in range(deals):
        moves = play_deal(net, options, shown, values)
        for seat in range(options.players):
            points = bombs = 0.0
            for move in range(moves - 1, -1, -1):
                chosen, best, taken = values[seat, move]
                points, bombs = points + taken[0], bombs + taken[1]
                learn(net, shown[seat, move], points, bombs, rate)
                points = best[0] + TRACE * (points - chosen[0])
                bombs = best[1] + TRACE * (bombs - chosen[1])


def draw_rules(rng: Random) -> jt.Rules:
    """Mostly the standard rules. The points always are: the bots reweigh the bombs themselves."""
    players = rng.choice([3, 4, 4, 4])
    if rng.random() < 0.85:
        return jt.Rules(players)
    return rng.choice(jt.Rules(players, breaking=rng.random() < 0.5).readings())


def fit(deals: int, seed: int) -> Array:
    rng, numbers = Random(seed), np.random.default_rng(seed)
    rows = numbers.normal(0, 0.04, (FEATURES, VALUES, UNITS)).astype(np.float32)
    heads = (numbers.normal(0, 1, (2, UNITS)) * [[0.3], [0.05]]).astype(np.float32)
    uses = np.zeros((FEATURES, VALUES), np.int64)
    net = rows, heads, uses, np.zeros(UNITS, np.float32), np.zeros(FEATURES, np.int64)
    for done in range(0, deals, ROUND):
        rate = RATE * (1 - done / deals)
        train(net, options_of(draw_rules(rng)), ROUND, rate, rng.getrandbits(32))
    return net


def as_text(net: Array) -> str:
    """A line for each row: its name, a colon, and its weights."""
    rows, (points, bombs), uses, *_ = net
    standard = options_of(jt.Rules())
    per_safe, per_bomb = (kernel.points_of(standard, c & -c) for c in (kernel.SAFE, kernel.BOMBS))
    safe = (points - per_bomb * bombs) / per_safe
    named = {"safe": 100 * safe, "bombs": 100 * bombs}  # two more digits, as every row meets them
    for feature, value in np.argwhere(uses >= RAREST):
        named[f"{NAMES[feature]} {value}"] = rows[feature, value]
    lines = [f"{name}: {' '.join(str(round(100 * w)) for w in row)}" for name, row in named.items()]
    return "\n".join(lines) + "\n"


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.fit_weights", description=__doc__)
    parser.add_argument("--deals", type=int, default=DEALS)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--to", type=Path, default=Path(features.__file__).parent / "weights.txt")
    options = parser.parse_args(arguments)
    teach_numba()
    options.to.write_text(as_text(fit(options.deals, options.seed)), "ascii")


if __name__ == "__main__":
    main()
