"""`jantrick simulate`: the statistics of many deals."""

import warnings
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, nullcontext
from typing import Annotated, Any

import typer

from ... import simulation
from ..._reading import function_names
from ..bot_names import BOTS, bot_names
from ..options import Json, Lang, RuleOptions, rule_options
from ..output import fail, print_json, print_text, progress
from ..processes import worker_pool
from ..reading_files import ReadingFile, for_workers, house_data, reading_from
from ..sentences import words


@rule_options(without=("deals", "first_leader"))
def simulate(
    deals: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="How many deals. Default: 100000; 10000 with a Reading, 100 with --bots.",
        ),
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
    *,
    options: RuleOptions,
    source: ReadingFile = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Play many deals and chart the scores, the break and the tricks.

    \b
    Examples:
      jantrick simulate --deals 1000000 --players 3 --break-on void
      jantrick simulate --bots careful,random,random,random
      jantrick simulate --bomb-points -3 --no-breaking
    """
    from .charts import show, to_data

    names = [] if bots is None else bot_names(bots, options.get("players"), lang)
    if len(names) > 1:
        options["players"] = len(names)
    reading = reading_from(source, lang, options)
    if len(names) == 1:
        names *= reading.rules.players
    if names and function_names(reading):
        fail(words.say(lang, "simulate.bots-and-functions"), lang)
    if deals is None:
        deals = 100 if names else 10_000 if function_names(reading) else 100_000
    try:
        with (
            _noting_slowness(lang),
            worker_pool(jobs) if jobs > 1 else nullcontext() as pool,
            progress(words.say(lang, "simulate.progress"), deals) as advance,
        ):
            found = simulation.simulate(
                for_workers(reading, source) if pool and source else reading,
                deals,
                seed=seed,
                bots=[BOTS[name] for name in names] or None,
                executor=pool,
                progress=advance,
            )
    except BrokenExecutor:
        fail(words.say(lang, "simulate.worker-died"), lang)
    if as_json:
        print_json(to_data(found, seed, names, house_data(reading, source)))
    else:
        show(found, seed, names, reading, lang)


@contextmanager
def _noting_slowness(lang: str) -> Iterator[None]:
    """Puts the library's warning that Numba is missing in the user's language."""
    show_as_usual = warnings.showwarning

    def show(message: Warning | str, *details: Any, **more: Any) -> None:
        if str(message).startswith("without Numba"):
            print_text(words.say(lang, "simulate.slow"), style="yellow", stderr=True)
        else:
            show_as_usual(message, *details, **more)

    with warnings.catch_warnings():
        warnings.filterwarnings("always", "without Numba", RuntimeWarning)
        warnings.showwarning = show
        yield
