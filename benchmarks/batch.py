"""The speed of `Batch` against the PettingZoo environment, and its memory."""

import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

import numpy as np

import jantrick as jt
from jantrick.adapters.batch import Batch

ROUNDS, TABLES, MATCHES = 15, 1024, 10
PEAK_MEMORY = f"""
import resource, sys
import jantrick as jt
from jantrick.adapters.batch import Batch
batch = Batch(jt.Rules(), {TABLES}, seed=0)
step = batch.reset()
for _ in range(int(sys.argv[1])):
    step = batch.step(step.action_mask.argmax(axis=1))
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def batch_rate(rules: jt.Rules, seed: int) -> float:
    """Actions per CPU second in a random match at each table. Choosing them isn't timed."""
    batch, rng, actions = Batch(rules, TABLES, seed=seed), np.random.default_rng(seed), []
    step = batch.reset()
    while not step.terminated.all():
        actions.append((rng.random(step.action_mask.shape) * step.action_mask).argmax(axis=1))
        step = batch.step(actions[-1])
    batch, began = Batch(rules, TABLES, seed=seed), time.process_time()
    step = batch.reset()
    for chosen in actions:
        step = batch.step(chosen)
    spent = time.process_time() - began
    assert step.terminated.all()
    return TABLES * len(actions) / spent


def pettingzoo_rate(rules: jt.Rules, seed: int) -> float:
    """The same for `last()` + `step()`, one match after another."""
    from jantrick.adapters.pettingzoo import env

    table, rng, count, spent = env(rules), np.random.default_rng(seed), 0, 0.0
    for match in range(seed * MATCHES, (seed + 1) * MATCHES):
        table.reset(seed=match)
        actions = []
        while not any(table.terminations.values()):
            actions.append(rng.choice(np.flatnonzero(table.last()[0]["action_mask"])))
            table.step(actions[-1])
        began = time.process_time()
        table.reset(seed=match)
        for action in actions:
            table.last()
            table.step(action)
        count, spent = count + len(actions), spent + time.process_time() - began
    return count / spent


def compare(rules: jt.Rules, peer: str, peer_rate: Callable[[int], float]) -> str:
    """Alternates the two, so that a change in the machine's speed falls on both."""
    batch_rate(rules, 0), peer_rate(0)  # either may have to compile
    pairs = [(batch_rate(rules, seed), peer_rate(seed)) for seed in range(ROUNDS)]
    low, middle, high = statistics.quantiles([ours / theirs for ours, theirs in pairs], n=4)
    ours, theirs = (statistics.median(side) for side in zip(*pairs, strict=True))
    return (
        f"Batch, {rules.players} seats: {middle:.0f} × the speed of {peer}, quartiles "
        f"{low:.0f}-{high:.0f} ({ours:,.0f} and {theirs:,.0f} actions a second)"
    )


def peak_memory(steps: int) -> float:
    """In MiB, of a new interpreter."""
    peak = int(subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, str(steps)]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    # Memory comes first, and compiling before it, as a child's peak starts from its parent's.
    peak_memory(1)
    for steps in 300, 3_000, 30_000:
        print(f"Batch, {steps:>6,} steps: {peak_memory(steps):.1f} MiB; target: flat", flush=True)
    for rules in jt.Rules(4), jt.Rules(3):
        line = compare(rules, "PettingZoo", partial(pettingzoo_rate, rules))
        print(f"{line}; target: at least 100 ×, toward 400 ×", flush=True)


if __name__ == "__main__":
    main()
