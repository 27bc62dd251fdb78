"""The solver's time and nodes, and its time beside bridge's solver.

Times are CPU seconds. The solver gives the value of every card, where `careful_bot` has played.
"""

import argparse
import math
import resource
import signal
import statistics
import sys
import time
import warnings
from collections.abc import Sequence
from random import Random
from unittest.mock import patch

import jantrick as jt
from jantrick.analysis import _solver, solve
from jantrick.bots import careful_bot, play_match

PARTS = "endings", "deals"
ENDINGS, WHOLE_DEALS, BRIDGE_DEALS = 15, 3, 41
LIMIT = 10  # seconds for one position


def ending(players: int, cards: int, seed: int) -> jt.Playing:
    match = play_match([careful_bot] * players, jt.Rules(players, deals=1), seed=seed)
    playing = [state for state in jt.timeline(match) if isinstance(state, jt.Playing)]
    return playing[-players * cards]


def time_is_up(*_: object) -> None:
    raise TimeoutError


def effort(state: jt.Playing) -> tuple[float, float]:
    """Seconds and nodes, both infinite past the LIMIT. A signal stops it, as Ctrl-C would."""
    signal.signal(signal.SIGPROF, time_is_up)
    began = time.process_time()
    try:
        signal.setitimer(signal.ITIMER_PROF, LIMIT)
        nodes = solve(state).nodes
        signal.setitimer(signal.ITIMER_PROF, 0)
    except TimeoutError:
        return math.inf, math.inf
    return time.process_time() - began, nodes


def median_seconds(players: int, cards: int, count: int, how: str, target: str = "") -> float:
    efforts = [effort(ending(players, cards, seed)) for seed in range(count)]
    seconds, nodes = map(statistics.median, zip(*efforts, strict=True))
    solved = sum(each < math.inf for each, _ in efforts)
    median = f"{seconds:.3g} s, {nodes:,.0f} nodes" if seconds < math.inf else f"over {LIMIT} s"
    print(
        f"{players} × {cards}, {how}: median {median}{target}; {solved} of {count} in {LIMIT} s",
        flush=True,
    )
    return float(seconds)


def endings(count: int) -> None:
    target = " (target: under 1 s)"
    with patch.object(_solver, "compiled", lambda: None), warnings.catch_warnings(action="ignore"):
        median_seconds(4, 5, count, "CPython", target)
        median_seconds(3, 6, count, "CPython", target)
    median_seconds(4, 7, count, "Numba", target)
    median_seconds(3, 9, count, "Numba", target)


def bridge_seconds(seed: int) -> float:
    """DDS's time for the value of every opening lead, on a random deal without trumps."""
    from endplay.dds import solve_board
    from endplay.types import Card, Deal, Player

    deck = [Card(suit + rank) for suit in "SHDC" for rank in "23456789TJQKA"]
    Random(seed).shuffle(deck)
    deal = Deal()
    for seat, player in enumerate(Player):
        deal[player].extend(deck[seat::4])
    began = time.process_time()
    solve_board(deal)
    return time.process_time() - began


def whole_deals(count: int) -> None:
    ours = {players: median_seconds(players, 36 // players, count, "Numba") for players in (4, 3)}
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    mebibytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"Peak memory of this process, with Numba: {mebibytes:.0f} MiB")
    try:
        peer = statistics.median(map(bridge_seconds, range(BRIDGE_DEALS)))
    except ImportError:
        print("No comparison with bridge's DDS, as endplay isn't installed.")
        return
    for players, seconds in ours.items():
        ratio = f"{'over ' * (seconds > LIMIT)}{min(seconds, LIMIT) / peer:.0f}"
        print(f"Whole deals, {players} seats: {ratio} × the median of bridge's DDS ({peer:.3f} s)")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.analysis", description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=PARTS, help="by default, all")
    add("--size", type=float, default=1.0, help="scales the counts; 1 takes under 2 CPU minutes")
    options = parser.parse_args(arguments)
    if not _solver.compiled():
        parser.error("this needs the 'sim' extra")

    def scaled(count: int) -> int:
        return max(1, round(count * float(options.size)))

    if "endings" in options.parts:
        endings(scaled(ENDINGS))
    if "deals" in options.parts:
        whole_deals(scaled(WHOLE_DEALS))


if __name__ == "__main__":
    main()
