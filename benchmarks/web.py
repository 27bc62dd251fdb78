"""The browser table's server under load: many tables at once, and a crowd late in a long match."""

import argparse
import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from pathlib import Path
from random import Random
from typing import Any

from websockets.asyncio.client import ClientConnection, connect

import jantrick as jt
from examples.web.table import Player, Table, new_key

TABLES, SPECTATORS, LATE_DEAL, TARGET = 100, 20, 100, 2
# The example as its users start it, with a thread that answers each line with the CPU time so far.
SERVER = """
import sys, threading, time
from examples.web.__main__ import main
def tell_the_time():
    for _ in sys.stdin:
        print(time.process_time(), flush=True)
threading.Thread(target=tell_the_time, daemon=True).start()
main()
"""


class Server:
    def __init__(self, process: subprocess.Popen[bytes]) -> None:
        assert process.stdin
        assert process.stdout
        self._questions, self._answers = process.stdin, process.stdout
        self.address = self._answers.readline().decode().split("/")[2]

    def cpu_seconds(self) -> float:
        self._questions.write(b"\n")
        return float(self._answers.readline())


@contextmanager
def serving(folder: Path) -> Iterator[Server]:
    command = [sys.executable, "-c", SERVER, "--port=0", f"--data={folder}"]
    pipe = subprocess.PIPE
    with subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe) as process:
        try:
            yield Server(process)
        finally:
            process.kill()


def start_of_deal(number: int, rules: jt.Rules, seed: int) -> jt.State:
    state, rng = jt.advance(jt.new_match(rules, seed=seed)), Random(seed)
    while jt.view(state, None).deal_number < number:
        state = jt.advance(jt.apply(state, rng.choice(jt.legal_moves(state))))
    return state


def save_table(folder: Path, state: jt.State) -> Table:
    """A table of people, so that no bot's thinking is timed."""
    players = [Player(f"Player {seat}") for seat in range(state.rules.players)]
    table = Table(folder / f"{new_key()}.json", players, state, new_key())
    table.file.write(state)
    return table


async def next_screen(page: ClientConnection) -> Any:
    while "screen" not in (message := json.loads(await page.recv())):
        assert message["type"] != "refused", message
    return message["screen"]


def first_move(screen: Any) -> dict[str, Any]:
    cards = [each["card"] for each in screen["hand"] if each["playable"]]
    if screen["phase"] == "passing":
        return {"type": "Pass", "to_next": cards[0], "to_previous": cards[1]}
    return {"type": "Play", "card": cards[0]}


async def see_out_the_deal(page: ClientConnection, screen: Any) -> list[float]:
    """Moves as soon as it may. Gives the seconds that each move waited for its answer."""
    waits, deal = [], screen["deal_number"]
    while screen["deal_number"] == deal and not screen["winners"]:
        seat, turn = screen["seat"], screen["turn"]
        if seat not in screen["to_act"]:
            screen = await next_screen(page)
            continue
        began = time.perf_counter()
        await page.send(json.dumps({"move": first_move(screen) | {"seat": seat}, "turn": turn}))
        while screen["turn"] == turn:
            screen = await next_screen(page)
        waits.append(time.perf_counter() - began)
    return waits


async def play(server: Server, tables: Sequence[Table], spectators: int) -> tuple[float, float]:
    """A deal at all the tables at once. For a move: the server's CPU time, and the median wait."""
    async with AsyncExitStack() as stack:
        pages = []
        for table in tables:
            for key in [player.key for player in table.players] + [table.spectator] * spectators:
                url = f"ws://{server.address}/socket/{key}?lang=en"
                page = await stack.enter_async_context(connect(url, proxy=None))
                pages.append((page, await next_screen(page)))
        began = server.cpu_seconds()
        by_page = await asyncio.gather(*[see_out_the_deal(*each) for each in pages])
        spent = server.cpu_seconds() - began
    waits = [wait for each in by_page for wait in each]
    assert len(waits) == sum(len(table.players) + len(jt.DECK) for table in tables)
    return spent / len(waits), statistics.median(waits)


def many_tables(folder: Path, count: int) -> None:
    states = [start_of_deal(1, jt.Rules(), seed) for seed in range(count + 5)]
    tables = [save_table(folder, state) for state in states]
    with serving(folder) as server:
        alone = statistics.median(asyncio.run(play(server, [t], 0))[0] for t in tables[count:])
        cost, wait = asyncio.run(play(server, tables[:count], 0))
    print(
        f"{count} tables of four at once, each moving without a pause: all finished their deal. "
        f"A move costs {cost / alone:.2f} × what it does at a lone table "
        f"({cost * 1e3:.1f} ms of CPU), and its median wait is {wait * 1e3:.0f} ms",
        flush=True,
    )


def long_match(folder: Path, rounds: int) -> None:
    """Alternates the two deals, so that a change in the machine's speed falls on both."""
    rules = jt.Rules(deals=LATE_DEAL)
    pairs = [
        [save_table(folder, start_of_deal(number, rules, seed)) for number in (1, LATE_DEAL)]
        for seed in range(rounds)
    ]
    with serving(folder) as server:
        costs = [[asyncio.run(play(server, [t], SPECTATORS))[0] for t in pair] for pair in pairs]
    ratios = [late / early for early, late in costs]
    early, late = (statistics.median(side) * 1e3 for side in zip(*costs, strict=True))
    print(
        f"deal {LATE_DEAL} with {SPECTATORS} spectators: {statistics.median(ratios):.2f} × deal 1, "
        f"from {min(ratios):.2f} to {max(ratios):.2f}, target at most {TARGET} "
        f"({late:.1f} and {early:.1f} ms of CPU a move)"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=TABLES, help="at once (default: 100)")
    parser.add_argument("--rounds", type=int, default=7, help="of the long match (default: 7)")
    options = parser.parse_args()
    if min(options.tables, options.rounds) < 1:
        parser.error("--tables and --rounds must be at least 1")
    with tempfile.TemporaryDirectory() as folder:
        many_tables(Path(folder), options.tables)
    with tempfile.TemporaryDirectory() as folder:
        long_match(Path(folder), options.rounds)


if __name__ == "__main__":
    main()
