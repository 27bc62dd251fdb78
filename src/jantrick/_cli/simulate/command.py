"""`jantrick simulate`: the statistics of many deals."""

import signal
import threading
import warnings
from collections.abc import Iterator
from concurrent.futures import Executor, InvalidStateError
from contextlib import contextmanager, nullcontext
from typing import Annotated

import typer

from ... import bots as _bots
from ..._rules import in_language
from ..._words import echo
from ..options import BreakOn, BreakTiming, Json, Lang, Players, VoidBomb, rules_from
from ..output import fail, print_json, progress, say

_BOTS: dict[str, _bots.Bot] = {
    "random": _bots.random_bot,
    "careful": _bots.careful_bot,
    "search": _bots.search_bot,
}


def simulate(
    deals: Annotated[
        int | None,
        typer.Option(metavar="N", help="How many deals. Default: 100000, or 100 with --bots."),
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same result.")] = 0,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="NAMES",
            help="random, careful or search: one for all seats, or one for each, with commas.",
        ),
    ] = None,
    jobs: Annotated[int, typer.Option(min=1, max=256, metavar="N", help="Processes to use.")] = 1,
    players: Players = None,
    break_on: BreakOn = None,
    void_bomb: VoidBomb = None,
    break_timing: BreakTiming = None,
    passing: Annotated[bool, typer.Option(help="Whether a deal starts with the pass.")] = True,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Play many deals and chart the scores, the break and the tricks.

    \b
    Examples:
      jantrick simulate --deals 1000000 --players 3 --break-on void
      jantrick simulate --bots careful,random,random,random
    """
    from ... import simulation
    from ...simulation._compiled import compiled
    from ...simulation._run import SLOW
    from .charts import show, to_data

    names = [] if bots is None else _names(bots, players, lang)
    rules = rules_from(
        players=len(names) or players,
        break_on=break_on,
        void_bomb=void_bomb,
        break_timing=break_timing,
        passing=passing,
    )
    if deals is None:
        deals = 100 if names else 100_000
    if not names and compiled() is None:
        japanese = (
            "注意: Numbaがないため、100倍以上の時間がかかります。"
            "jantrickのフォルダで  pip install '.[sim]'  を実行すると速くなります。"
        )
        say(in_language(lang, f"Note: {SLOW}", japanese), style="yellow", stderr=True)
    seated = [_BOTS[name] for name in names] or None
    with (
        warnings.catch_warnings(action="ignore", category=RuntimeWarning),
        _processes(jobs) if jobs > 1 else nullcontext() as pool,
        progress(in_language(lang, "Playing deals", "試行中"), deals) as advance,
    ):
        found = simulation.simulate(
            rules, deals, seed=seed, bots=seated, executor=pool, progress=advance
        )
    if as_json:
        print_json(to_data(found, seed, names))
    else:
        show(found, seed, names, lang)


@contextmanager
def _processes(jobs: int) -> Iterator[Executor]:
    """A pool that Ctrl-C ends at once, and without a traceback."""
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    # Python 3.11's pool trips over cancelled futures when its workers die.
    report = threading.excepthook
    threading.excepthook = lambda fault: fault.exc_type is InvalidStateError or report(fault)
    die = signal.SIGINT, signal.SIG_DFL
    try:
        with ProcessPoolExecutor(jobs, get_context("spawn"), signal.signal, die) as pool:
            yield pool
    finally:
        threading.excepthook = report


def _names(text: str, players: int | None, lang: str) -> list[str]:
    """A bot's name for each seat."""
    names = text.lower().replace(",", " ").replace("、", " ").split()
    for name in names or [text]:
        if name not in _BOTS:
            english = f"there is no bot {echo(name)}: --bots takes random, careful and search"
            japanese = f"{echo(name)}というボットはありません。random、careful、searchから選びます"
            fail(in_language(lang, english, japanese), lang)
    if len(names) == 1:
        return names * rules_from(players=players).players
    if len(names) not in ([players] if players else [3, 4]):
        english = f"--bots takes 1 name, or {players or '3 or 4'} (one a seat), not {len(names)}"
        japanese = f"--botsの名前は1つか、席の数（{players or '3か4'}）だけ指定します"
        fail(in_language(lang, english, japanese), lang)
    return names
