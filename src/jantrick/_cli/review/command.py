"""Reads a game, finds the seat in it, and has that seat reviewed."""

import codecs
import sys
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated

import typer

import jantrick as jt

from ..._words import echo, fold, one_line
from ..._words import say as words
from ..options import Json, Lang
from ..output import fail, print_json, progress

if TYPE_CHECKING:
    from ...analysis import Choice

_READ_LIMIT = 2**21  # past what the readers take, so that they refuse a larger file
_SAMPLES = 2000


def review(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="A record or a saved match, or - for standard input."),
    ],
    seat: Annotated[
        str, typer.Option(metavar="SEAT", help="A seat's number, from 0, or a name in the record.")
    ] = "0",
    samples: Annotated[
        int, typer.Option(min=400, max=10**7, metavar="N", help="Playouts for each choice.")
    ] = _SAMPLES,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed, the same review.")] = 0,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Go over one seat's cards, and find those that cost it most.

    Each card is graded by what the seat knew when it chose.

    \b
    Example:
      jantrick review friday.txt --seat Aiko
    """
    from .report import show, to_data

    name = words(lang, "review.stdin") if str(file) == "-" else one_line(str(file))
    try:
        state, names = _game_in(_read(file))
    except OSError as error:
        fail(words(lang, "review.unreadable", file=name, cause=error.strerror), lang)
    except jt.FormatError as error:
        fail(f"{name}: {error.message(lang)}", lang)
    number = _seat_called(seat, state.rules.players, names, lang)
    choices = _choices(state, number, lang, samples, seed)
    if as_json:
        print_json(to_data(state, number, choices, names) | {"samples": samples, "seed": str(seed)})
    else:
        show(state, number, choices, lang, names)


def show_review(state: jt.State, seat: int, lang: str, names: Sequence[str] | None = None) -> None:
    """Prints what the command would for that match."""
    from .report import show

    show(state, seat, _choices(state, seat, lang, _SAMPLES, seed=0), lang, names)


def _read(file: Path) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(_READ_LIMIT)
    with file.open("rb") as stream:
        return stream.read(_READ_LIMIT)


def _game_in(data: bytes) -> tuple[jt.State, Sequence[str] | None]:
    """A record's title may start with a brace too, so a record is tried first."""
    try:
        return jt.read_record(data), None
    except jt.FormatError:
        if not data.removeprefix(codecs.BOM_UTF8).lstrip().startswith(b"{"):
            raise
    return jt.loads(data, jt.State), None


def _seat_called(typed: str, players: int, names: Sequence[str] | None, lang: str) -> int:
    """A number means that seat, even if it is also somebody's name."""
    seats = range(players)
    if fold(typed) in map(str, seats):
        return int(fold(typed))
    if names is None:
        fail(words(lang, "review.no-seat", typed=echo(typed), seats=seats), lang)
    exact = [seat for seat in seats if names[seat] == typed]
    found = exact or [seat for seat in seats if fold(names[seat]) == fold(typed)]
    if not found:
        fail(words(lang, "review.no-name", names=names, typed=echo(typed), seats=seats), lang)
    if len(found) > 1:
        fail(words(lang, "review.shared-name", typed=echo(typed), seats=found), lang)
    return found[0]


def _choices(state: jt.State, seat: int, lang: str, samples: int, seed: int) -> "Sequence[Choice]":
    from ... import analysis

    cards = sum(isinstance(move, jt.Play) and move.seat == seat for move in jt.history(state))
    with progress(words(lang, "review.progress"), cards) as advance:
        return analysis.review(state, seat, Random(seed), samples=samples, progress=advance)
