"""What a move, a view and an import cost, each as a ratio to a peer timed in the same run."""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from itertools import count, pairwise
from typing import Any

import pyspiel

import jantrick as jt

Timer = Callable[[], float]  # runs one batch, and gives the CPU seconds of one unit of work
ROUNDS, DEALS = 200, 50
rng, seeds = random.Random(0), count()


def compare(label: str, ours: Timer, peer: Timer, unit: str, rounds: int = ROUNDS) -> None:
    """Alternates the two, so that a change in the machine's speed falls on both."""
    ours(), peer()
    pairs = [(ours(), peer()) for _ in range(rounds)]
    ratios = [b / a if unit.startswith("× the speed") else a / b for a, b in pairs]
    low, middle, high = statistics.quantiles(ratios, n=4)
    micros = [1e6 * statistics.median(side) for side in zip(*pairs, strict=True)]
    print(
        f"{label:<22}{middle:7.2f} {unit:<24} quartiles {low:.2f}-{high:.2f}"
        f"   ({micros[0]:.1f} µs, {micros[1]:.1f} µs)",
        flush=True,
    )


def our_moves(start: Callable[[], jt.State], decisions: int, draw_at: int = -1) -> Timer:
    """Seats' decisions are counted. The draw for leader is timed, but not counted."""

    def batch() -> float:
        legal_moves, apply = jt.legal_moves, jt.apply
        games = [(start(), _draws(decisions)) for _ in range(DEALS)]
        began = time.process_time()
        for state, draws in games:
            for draw in draws[:draw_at] if draw_at > 0 else ():
                moves = legal_moves(state)
                state = apply(state, moves[int(draw * len(moves))])
            state = jt.advance(state) if draw_at > 0 else state
            for draw in draws[-36:]:
                moves = legal_moves(state)
                state = apply(state, moves[int(draw * len(moves))])
        spent = time.process_time() - began
        assert isinstance(state, jt.Scoring)
        return spent / (DEALS * decisions)

    return batch


def hearts_moves(passing: bool) -> Timer:
    game = pyspiel.load_game("hearts", {"pass_cards": passing})
    decisions = 64 if passing else 52

    def start() -> Any:
        state = game.new_initial_state()
        state.apply_action(1 if passing else 0)  # the direction of the pass: left, or none
        while state.is_chance_node():
            state.apply_action(rng.choice(state.legal_actions()))
        return state

    def batch() -> float:
        games = [(start(), _draws(decisions)) for _ in range(DEALS)]
        began = time.process_time()
        for state, draws in games:
            for draw in draws:
                actions = state.legal_actions()
                state = state.child(actions[int(draw * len(actions))])
        spent = time.process_time() - began
        assert state.is_terminal()
        return spent / (DEALS * decisions)

    return batch


def _draws(how_many: int) -> list[float]:
    return [rng.random() for _ in range(how_many)]


def dealt(passing: bool) -> jt.State:
    return jt.advance(jt.new_match(jt.Rules(passing=passing), seed=next(seeds)))


def played(state: jt.State) -> list[jt.State]:
    """Every state in which a card is to be played, in the rest of a random match."""
    states = [state]
    while moves := jt.legal_moves(states[-1]):
        states.append(jt.apply(states[-1], rng.choice(moves)))
    return [each for each in states if isinstance(each, jt.Playing)]


def calls(work: Callable[[Any], object], inputs: Sequence[object]) -> Timer:
    def batch() -> float:
        began = time.process_time()
        for each in inputs:
            work(each)
        return (time.process_time() - began) / len(inputs)

    return batch


def looking_up(states: Sequence[jt.State]) -> Timer:
    """Finds each state in a set, as a search would, by an equal one that was reached apart."""
    known = set(states)
    return calls(known.__contains__, [jt.loads(jt.dumps(each), jt.State) for each in states])


def screens(states: Sequence[jt.State], lang: str) -> Timer:
    """The JSON of the screen after each card, for the seat to play, whose screen is the largest."""
    names = ["Aki", "Ben", "Cho", "Dee"]

    def send(sent: tuple[jt.State, int, int]) -> str:
        state, seat, since = sent
        return json.dumps(jt.screen(state, seat, since=since, lang=lang, names=names))

    pairs = [(before, state, jt.to_act(state)[0]) for before, state in pairwise(states)]
    return calls(send, [(state, seat, jt.view(old, seat).cursor) for old, state, seat in pairs])


def importing(module: str, cache: str) -> Timer:
    """In a new interpreter, with bytecode cached as it is after `pip install`."""
    code = f"from time import process_time as t; a = t(); import {module}; print(t() - a)"
    env = os.environ | {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": cache}
    return lambda: float(subprocess.check_output([sys.executable, "-c", code], env=env))


def main() -> None:
    speed, moves = "× the speed of hearts", "moves"
    move = our_moves(lambda: dealt(False), 36)
    compare("card play", move, hearts_moves(False), speed)
    compare("with the pass", our_moves(lambda: dealt(True), 40, 4), hearts_moves(True), speed)

    long = played(jt.new_match(jt.Rules(deals=100), seed=1))
    first, last = long[:36], long[-36:]
    early, late = our_moves(lambda: first[0], 36), our_moves(lambda: last[0], 36)
    compare("move in deal 100", late, early, "× one in deal 1")
    for label, states in ("view in deal 1", first), ("view in deal 100", last):
        compare(label, calls(lambda state: jt.view(state, 0), states), move, moves, 40)

    compare("hash, == in deal 100", looking_up(last), looking_up(first), "× those in deal 1")
    compare("screen in deal 1", screens(first, "en"), move, moves, 40)
    compare("screen in Japanese", screens(first, "ja"), move, moves, 40)
    compare("screen in deal 100", screens(last, "en"), screens(first, "en"), "× one in deal 1", 40)

    match = played(jt.new_match(seed=1))
    views = [jt.view(state, 0) for state in match]
    compare("sample_state", calls(lambda v: jt.sample_state(v, rng), views), move, moves, 10)
    for name, kind, values in ("view", jt.View, views), ("state", jt.State, match):
        texts = [(jt.dumps(value), kind) for value in values]
        compare(f"dumps of a {name}", calls(jt.dumps, values), move, moves, 10)
        compare(f"loads of a {name}", calls(lambda both: jt.loads(*both), texts), move, moves, 10)

    with tempfile.TemporaryDirectory() as cache:
        ours, peer = importing("jantrick", cache), importing("attrs", cache)
        compare("import jantrick", ours, peer, "× import attrs", 20)


if __name__ == "__main__":
    main()
