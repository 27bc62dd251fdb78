"""Reads a game, finds the seat in it, and has that seat reviewed."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

import jantrick as jt

from ..._reading import Reading
from ..._records import game_in
from ..game_files import Encoding, read_with, seat_called
from ..options import Json, Lang, RuleOptions, rule_options, rules_from
from ..output import fail, print_json, progress
from ..sentences import words

if TYPE_CHECKING:
    from ...analysis import Choice

_SAMPLES = 400


@rule_options(without=("players", "deals", "passing"))
def review(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A record or a saved match, or - for standard input."),
    ],
    seat: Annotated[
        str | None,
        typer.Option(metavar="SEAT", help="A name in the record, or a seat's number. Default: 0."),
    ] = None,
    samples: Annotated[
        int, typer.Option(min=400, max=10**7, metavar="N", help="Playouts for each choice.")
    ] = _SAMPLES,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same review.")] = 0,
    *,
    options: RuleOptions,
    encoding: Encoding = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Go over one seat's cards, and find those that cost it most.

    Each card is graded by what the seat knew when it chose. The rule options change a record's
    own rules.

    \b
    Example:
      jantrick review friday.txt --seat Aiko
    """
    from .report import show, to_data

    found = read_with(lambda data: _game_in(data, options, encoding), file, lang)
    state, names = found if isinstance(found, tuple) else (found, None)
    if rules_from(options, state.rules) != state.rules:
        fail(words.say(lang, "review.own-rules"), lang)
    number = 0 if seat is None else seat_called(seat, state.rules.players, names, lang)
    choices = _choices(state, number, lang, samples, seed)
    if as_json:
        print_json(to_data(state, number, choices, names) | {"samples": samples, "seed": str(seed)})
    else:
        show(state, number, choices, lang, names)


def show_review(state: jt.State, seat: int, lang: str, names: Sequence[str] | None = None) -> None:
    """Prints what the command would for that match."""
    from .report import show

    show(state, seat, _choices(state, seat, lang, _SAMPLES, seed=0), lang, names)


def _game_in(
    data: bytes, options: RuleOptions, encoding: str | None
) -> tuple[jt.State, Sequence[str] | None]:
    game = game_in(data, encoding, lambda record: Reading(rules_from(options, record.rules)))
    return jt.read_record(data, rules=game.reading.rules, encoding=encoding), game.record.names


def _choices(state: jt.State, seat: int, lang: str, samples: int, seed: int) -> "Sequence[Choice]":
    from ... import analysis

    cards = sum(isinstance(move, jt.Play) and move.seat == seat for move in jt.history(state))
    with progress(words.say(lang, "review.progress"), cards) as advance:
        return analysis.review(state, seat, Random(seed), samples=samples, progress=advance)
