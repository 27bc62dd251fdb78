"""The speed of `simulate` against OpenSpiel's hearts, its gain from processes, and its memory."""

import argparse
import random
import statistics
import subprocess
import sys
import time
from concurrent.futures import Executor, ProcessPoolExecutor
from multiprocessing import get_context

import jantrick as jt
from examples import house_rules
from jantrick.simulation import Statistics, simulate
from jantrick.verify import Reading

ROUNDS, OUR_DEALS, HEARTS_DEALS, READING_DEALS = 30, 100_000, 500, 3000
CARDS = len(jt.DECK)
PEAK_MEMORY = """
import resource, sys, time
from concurrent.futures import ThreadPoolExecutor
import jantrick as jt
from jantrick.simulation import simulate
began, threads = time.perf_counter(), int(sys.argv[2])
pool = ThreadPoolExecutor(threads) if threads else None
simulate(jt.Rules(), int(sys.argv[1]), seed=0, executor=pool)
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.perf_counter() - began)
"""


def our_rate(rules: jt.Rules | Reading, seed: int, deals: int = OUR_DEALS) -> float:
    """Cards played per CPU second. Dealing and all the statistics are timed too."""
    began = time.process_time()
    simulate(rules, deals, seed=seed)
    return CARDS * deals / (time.process_time() - began)


def hearts_rate(seed: int) -> float:
    """Cards played per CPU second. Neither dealing nor drawing random numbers is timed."""
    import pyspiel

    game, rng, games = pyspiel.load_game("hearts", {"pass_cards": False}), random.Random(seed), []
    for _ in range(HEARTS_DEALS):
        state = game.new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        games.append((state, [rng.random() for _ in range(52)]))
    began = time.process_time()
    for state, draws in games:
        for draw in draws:
            actions = state.legal_actions()
            state.apply_action(actions[int(draw * len(actions))])
    spent = time.process_time() - began
    assert all(state.is_terminal() for state, _ in games)
    return 52 * HEARTS_DEALS / spent


def against_hearts() -> None:
    """Alternates the two, so that a change in the machine's speed falls on both."""
    for rules in jt.Rules(4), jt.Rules(3):
        pairs = [(our_rate(rules, seed), hearts_rate(seed)) for seed in range(ROUNDS)]
        low, middle, high = statistics.quantiles([ours / peer for ours, peer in pairs], n=4)
        ours, peer = (statistics.median(side) / 1e6 for side in zip(*pairs, strict=True))
        print(
            f"simulate, {rules.players} seats: {middle:.1f} × the speed of hearts, quartiles "
            f"{low:.1f}-{high:.1f} ({ours:.1f} and {peer:.2f} million decisions a second)"
        )


def with_house_rules() -> None:
    """Each in turn with the standard rules. A `Reading`'s functions leave the compiled loop."""
    every = jt.Rules(bomb_points=-20, all_bombs=200, tie="last", breaking=False)
    names = "mild_bombs", "all_nine", "ties_to_last", "no_break"
    for rules in *(getattr(house_rules, name) for name in names), every:
        ratios = [our_rate(jt.Rules(), seed) / our_rate(rules, seed) for seed in range(ROUNDS)]
        print(f"simulate, {rules}: {statistics.median(ratios):.2f} × the time (target: 1.10)")
    rate = our_rate(house_rules.ranked_bombs, 0, READING_DEALS)
    ratio = our_rate(jt.Rules(), 0) / rate
    print(f"simulate, a Reading's score: {ratio:.0f} × the time ({rate / CARDS:,.0f} deals/s)")


def with_processes(processes: int, deals: int) -> None:
    """By the wall clock, so it needs idle cores. Starting and ending the pool is timed too."""

    def timed(pool: Executor | None) -> tuple[float, Statistics]:
        began = time.perf_counter()
        found = simulate(jt.Rules(), deals, seed=0, executor=pool)
        if pool:
            pool.shutdown()
        return time.perf_counter() - began, found

    for _ in range(3):
        alone, expected = timed(None)
        shared, found = timed(ProcessPoolExecutor(processes, get_context("spawn")))
        assert found == expected
        print(
            f"{processes} processes, {deals:,} deals: {alone / shared:.2f} × one "
            f"({alone:.1f} s, {shared:.1f} s)",
            flush=True,
        )


def peak_memory(most: int) -> None:
    """Each size runs in a new interpreter, which loads the compiled code from the cache."""
    for deals in most // 1000, most // 10, most:
        for threads in 0, 2:
            command = [sys.executable, "-c", PEAK_MEMORY, str(deals), str(threads)]
            peak, seconds = map(float, subprocess.check_output(command).split())
            mebibytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
            how = f"{threads} threads" if threads else "no executor"
            print(
                f"{deals:>13,} deals, {how:<11}: {mebibytes:.1f} MiB, {seconds:.1f} s", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--processes", type=int, help="measure the speed-up with this many")
    parser.add_argument("--memory", action="store_true", help="measure peak resident memory")
    parser.add_argument("--deals", type=int, default=10**8, help="for those two (default 10^8)")
    options = parser.parse_args()
    if options.deals < 1000:
        parser.error("--deals must be at least 1000")
    # Compiles in another process, as a child's peak memory starts from its parent's.
    subprocess.check_output([sys.executable, "-c", PEAK_MEMORY, "1", "0"])
    if options.memory:
        peak_memory(options.deals)
    simulate(jt.Rules(), 1, seed=0)
    if options.processes:
        with_processes(options.processes, options.deals)
    if not options.memory and not options.processes:
        against_hearts()
        with_house_rules()


if __name__ == "__main__":
    main()
