"""The solver's time and nodes, what a review flags and how long it takes, and `search_bot`'s cost.

Times are CPU seconds. The solver gives the value of every card, where `careful_bot` has played.
"""

import argparse
import math
import os
import resource
import signal
import statistics
import subprocess
import sys
import time
import warnings
from collections.abc import Sequence
from pathlib import Path
from random import Random
from unittest.mock import patch

import jantrick as jt
from jantrick.analysis import _review, _solver, review, solve
from jantrick.bots import careful_bot, play_match, random_bot, search_bot

PARTS = "endings", "deals", "flags", "review", "bot"
ENDINGS, WHOLE_DEALS, BRIDGE_DEALS, FLAGGED_DEALS, BOT_ROUNDS = 21, 9, 41, 6, 5
LIMIT = 10  # seconds for one position
BOT_MATCH = """
import time
import jantrick as jt
from jantrick.bots import play_match, search_bot
began = time.process_time()
match = play_match([search_bot] * 4, jt.Rules(deals=1), seed={seed})
print(time.process_time() - began, *jt.history(match))
"""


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


def flags(deals: int) -> None:
    """Each bot plays all four seats. The review draws its own layouts, and needs no solver here."""
    for bot, target in (search_bot, "few"), (random_bot, "many"):
        matches = [play_match([bot] * 4, jt.Rules(deals=1), seed=seed) for seed in range(deals)]
        rng = Random(0)
        with patch.object(_review, "_NODES_COMPILED", 1):
            reviews = [review(match, seat, rng) for match in matches for seat in range(4)]
        flagged = [choice.is_mistake for choices in reviews for choice in choices]
        print(
            f"Mistakes of {bot.__name__}: {sum(flagged)} of {len(flagged)} choices, "
            f"{statistics.fmean(flagged):.1%} (target: {target})",
            flush=True,
        )


def whole_review() -> None:
    """The command itself, from its start to its exit, with the compiled solver in the cache."""
    record = jt.write_record(play_match([careful_bot] * 4, seed=0))
    command = [sys.executable, "-m", "jantrick", "review", "-"]
    before = os.times()
    subprocess.check_output(command, input=record.encode())
    after = os.times()
    seconds = after.children_user + after.children_system
    seconds -= before.children_user + before.children_system
    print(f"jantrick review, one seat's four deals: {seconds:.1f} s (target: under 20 s)")


def bot_deal(source: Path, seed: int) -> tuple[float, str]:
    command = [sys.executable, "-c", BOT_MATCH.format(seed=seed)]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(source)})
    seconds, _, moves = output.decode().partition(" ")
    return float(seconds), moves


def bot_against(source: Path, rounds: int) -> None:
    """Alternates the two, so that a change in the machine's speed falls on both."""
    here = Path(jt.__file__).parent.parent
    pairs = [(bot_deal(here, seed), bot_deal(source, seed)) for seed in range(rounds)]
    ratio = statistics.median(ours / theirs for (ours, _), (theirs, _) in pairs)
    same = sum(ours == theirs for (_, ours), (_, theirs) in pairs)
    print(
        f"search_bot: {ratio:.2f} × the time of {source} (target: at most 1), "
        f"with the same moves in {same} of {rounds} deals"
    )


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.analysis", description=__doc__)
    add = parser.add_argument
    add("--parts", nargs="+", choices=PARTS, default=PARTS, help="by default, all")
    add("--size", type=float, default=1.0, help="scales the counts; 1 takes about 4 CPU minutes")
    add("--against", type=Path, metavar="CHECKOUT", help="of the release to time search_bot with")
    options = parser.parse_args(arguments)
    if options.against and not (options.against / "src" / "jantrick").is_dir():
        parser.error(f"{options.against} has no src/jantrick")
    if not _solver.compiled():
        parser.error("this needs the 'sim' extra")

    def scaled(count: int) -> int:
        return max(1, round(count * float(options.size)))

    if "endings" in options.parts:
        endings(scaled(ENDINGS))
    if "deals" in options.parts:
        whole_deals(scaled(WHOLE_DEALS))
    if "flags" in options.parts:
        flags(scaled(FLAGGED_DEALS))
    if "review" in options.parts:
        whole_review()
    if "bot" in options.parts and options.against:
        bot_against(options.against / "src", scaled(BOT_ROUNDS))


if __name__ == "__main__":
    main()
