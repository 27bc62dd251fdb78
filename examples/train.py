"""Trains a policy by self-play on a `Batch`, with NumPy alone, and seats it against random bots."""

import argparse
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

import jantrick as jt
from jantrick.adapters import as_bot
from jantrick.adapters.batch import Batch
from jantrick.bots import random_bot
from jantrick.simulation import duel

Array = NDArray[Any]
RULES, TABLES, LEARNING_RATE = jt.Rules(deals=1), 512, 0.05
# The policy is linear in these parts of the observation: `hand`, `current_trick`, and the flags
# `passing` and `broken`.
FEATURES = np.r_[0:36, 180:324, 972:974]


def chances(weights: Array, features: Array, mask: Array) -> Array:
    """How likely the policy is to take each action."""
    logits = np.where(mask, features @ weights, -np.inf)
    odds: Array = np.exp(logits - logits.max(axis=-1, keepdims=True))
    odds /= odds.sum(axis=-1, keepdims=True)
    return odds


def best_action(weights: Array, observation: Array, mask: Array) -> int:
    return int(chances(weights, observation[FEATURES], mask).argmax())


def gradient(weights: Array, batch: Batch, rng: np.random.Generator) -> Array:
    """REINFORCE, from a deal at each table: do more of what the seats that scored well did."""
    step, rows, decisions = batch.reset(), np.arange(TABLES), []
    while not step.terminated.all():  # every deal has as many actions, so they end together
        features = step.observation[:, FEATURES]
        likely = chances(weights, features, step.action_mask)
        # The first of independent clocks to ring is a draw in proportion to their rates.
        actions = (likely / rng.exponential(size=likely.shape)).argmax(axis=1)
        surprise = -likely
        surprise[rows, actions] += 1
        decisions.append((step.seat, features, surprise))
        step = batch.step(actions)
    advantage = step.rewards - step.rewards.mean()
    total = np.zeros_like(weights)
    for seat, features, surprise in decisions:
        total += features.T @ (surprise * advantage[rows, seat, None])
    return total


def train(rounds: int) -> Array:
    batch, rng = Batch(RULES, TABLES, seed=0), np.random.default_rng(0)
    weights = np.zeros((len(FEATURES), len(jt.DECK)), np.float32)
    squares = np.zeros_like(weights)
    for _ in range(rounds):
        slope = gradient(weights, batch, rng)
        squares = 0.9 * squares + 0.1 * slope**2  # RMSProp
        weights += LEARNING_RATE * slope / (np.sqrt(squares) + 1e-6)
    return weights


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=400, help=f"of {TABLES} deals, to train on")
    parser.add_argument("--deals", type=int, default=1000, help="to measure on")
    options = parser.parse_args()
    if options.deals < 2:
        parser.error("--deals must be at least 2")
    bot = as_bot(partial(best_action, train(options.rounds)))
    # A batch shuffles in its own way, so training met none of these deals.
    lead = duel(bot, random_bot, RULES, deals=options.deals, seed=0)
    print(f"{lead.mean:+.2f} points a deal over random play, standard error {lead.error:.2f}")


if __name__ == "__main__":
    main()
