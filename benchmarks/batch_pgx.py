"""The speed of `Batch` beside pgx's `sparrow_mahjong`, another game, on the CPU."""

import time

import jax
import pgx

import jantrick as jt
from benchmarks.batch import TABLES, compare

STEPS = 10

jax.config.update("jax_platforms", "cpu")
GAME = pgx.make("sparrow_mahjong")
start, step = jax.jit(jax.vmap(GAME.init)), jax.jit(jax.vmap(GAME.step))


def pgx_rate(seed: int) -> float:
    """Actions per CPU second of all threads. Neither dealing nor choosing actions is timed.

    A table that has ended is stepped and counted like the rest.
    """
    dealing, *choosing = jax.random.split(jax.random.PRNGKey(seed), 1 + STEPS)
    state, spent = start(jax.random.split(dealing, TABLES)), 0.0
    for key in choosing:
        actions = jax.random.categorical(key, jax.numpy.log(state.legal_action_mask))
        jax.block_until_ready((state, actions))
        began = time.process_time()
        state = jax.block_until_ready(step(state, actions))
        spent += time.process_time() - began
    return TABLES * STEPS / spent


if __name__ == "__main__":
    for rules in jt.Rules(4), jt.Rules(3):
        print(compare(rules, "sparrow_mahjong", pgx_rate), flush=True)
