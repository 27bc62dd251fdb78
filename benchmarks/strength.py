"""How well the bots play, what a move costs them, and what a review makes of their cards.

A duel is two names with a colon between them. `released` is the `search_bot` of the checkout that
`--against` names, which must be release 1.1.
"""

import argparse
import importlib.util
import json
import math
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from random import Random
from resource import RUSAGE_CHILDREN, getrusage
from types import SimpleNamespace
from typing import Any
from unittest.mock import patch

from attrs import evolve

import jantrick as jt
from jantrick.analysis import review
from jantrick.bots import Bot, careful_bot, play_match, random_bot, search_bot
from jantrick.simulation import duel

BOTS: dict[str, Bot] = {"random": random_bot, "careful": careful_bot, "search": search_bot}


class Timed:
    """A bot that keeps the CPU time of each of its moves, forced ones and passes included."""

    def __init__(self, name: str, bot: Bot) -> None:
        self.name, self.bot = name, bot
        self.millis: list[float] = []

    def __call__(self, view: jt.View, rng: Random) -> jt.Move:
        began = time.process_time()
        move = self.bot(view, rng)
        self.millis.append(1000 * (time.process_time() - began))
        return move

    def __str__(self) -> str:
        mean, slow = statistics.fmean(self.millis), statistics.quantiles(self.millis, n=100)[-1]
        return f"{self.name} {mean:.3g} ms a move (99% under {slow:.3g})"


def released_bot(checkout: Path) -> Bot:
    """Release 1.1's `search_bot`, shown each view in its own classes. It knows no house rule."""
    source = checkout / "src" / "jantrick" / "__init__.py"
    spec = importlib.util.spec_from_file_location("released", source)
    assert spec and spec.loader  # noqa: PT018
    old: Any = importlib.util.module_from_spec(spec)
    sys.modules["released"] = old
    spec.loader.exec_module(old)
    old_search = importlib.import_module("released.bots").search_bot

    def cards(new: Any) -> tuple[Any, ...]:
        return tuple(old.parse_card(str(card)) for card in new)

    def bot(view: jt.View, rng: Random) -> jt.Move:
        sent, seen = view.passed, object.__new__(old.View)
        same = "seat", "to_act", "hand_sizes", "leader", "broken"
        fields = {name: getattr(view, name) for name in same} | {
            "rules": old.Rules(view.rules.players),
            "phase": old.Phase[view.phase.name],
            "hand": old.CardSet(cards(view.hand)),
            "playable": old.CardSet(cards(view.playable)),
            "passed": sent and old.Pass(sent.seat, *cards([sent.to_next, sent.to_previous])),
            "current_trick": cards(view.current_trick),
            "tricks": [SimpleNamespace(leader=t.leader, cards=cards(t.cards)) for t in view.tricks],
            "_opening": not view.rules.breaking,
        }
        for name, value in fields.items():
            object.__setattr__(seen, name, value)
        move: jt.Move = jt.loads(old.dumps(old_search(seen, rng)), jt.Move)
        return move

    return bot


def lead(names: str, bots: dict[str, Bot], rules: jt.Rules, deals: int, seed: int) -> str:
    bot, rival = (Timed(name, bots[name]) for name in names.split(":"))
    found = duel(bot, rival, rules, deals=deals, seed=seed)
    return f"{names:<16}{found.mean:+6.2f} ± {found.error:.2f}   {bot}; {rival}"


def mistakes(name: str, rules: jt.Rules, deals: int, seed: int) -> str:
    """The bot plays every seat of whole matches. No grade needs the solver, so it is cut short."""
    rules, flagged, cards = evolve(rules, deals=None), [], 0
    for number in range(math.ceil(deals / rules.deal_count)):
        match = play_match([BOTS[name]] * rules.players, rules, seed=seed + number)
        cards += sum(isinstance(move, jt.Play) for move in jt.history(match))
        with patch("jantrick.analysis._review._from_the_end", return_value={}):
            for seat in range(rules.players):
                flagged += [choice.is_mistake for choice in review(match, seat, Random(number))]
    return f"review flags {sum(flagged)} of {len(flagged)} choices of {name}, in {cards} cards"


def review_seconds(checkouts: Sequence[Path]) -> list[float]:
    """The median CPU time of the command for one seat's four deals, with the checkouts in turn."""
    record = jt.write_record(play_match([careful_bot] * 4, seed=0)).encode()

    def seconds(checkout: Path) -> float:
        before = getrusage(RUSAGE_CHILDREN).ru_utime
        command = [sys.executable, "-m", "jantrick", "review", "-"]
        subprocess.check_output(command, input=record, cwd=checkout / "src")
        return getrusage(RUSAGE_CHILDREN).ru_utime - before

    rounds = [list(map(seconds, checkouts)) for _ in range(5)]
    return [statistics.median(runs) for runs in zip(*rounds, strict=True)]


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.strength", description=__doc__)
    add = parser.add_argument
    add("--duels", nargs="*", default=["careful:random", "search:careful"], metavar="A:B")
    add("--flags", nargs="*", default=[], choices=BOTS, help="bots whose cards to review")
    add("--time-review", action="store_true", help="time `jantrick review`")
    add("--deals", type=int, default=100)
    add("--seed", type=int, default=1_000_000)
    add("--rules", type=json.loads, default={}, help='fields of Rules, as in {"players": 3}')
    add("--against", type=Path, metavar="CHECKOUT")
    options = parser.parse_args(arguments)
    rules = jt.Rules(**options.rules, deals=1)
    bots = BOTS | ({"released": released_bot(options.against)} if options.against else {})
    print(f"{options.deals} deals under {rules}. Leads are in points a deal ± a standard error.")
    for names in options.duels:
        print(lead(names, bots, rules, options.deals, options.seed), flush=True)
    for name in options.flags:
        print(mistakes(name, rules, options.deals, options.seed), flush=True)
    if options.time_review:
        checkouts = list(filter(None, [Path(__file__).parent.parent, options.against]))
        for checkout, seconds in zip(checkouts, review_seconds(checkouts), strict=True):
            print(f"jantrick review in {checkout}: {seconds:.1f} s")


if __name__ == "__main__":
    main()
