"""The file of a game that a command is given, or standard input."""

import re
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from .. import FormatError, State, loads
from .._records import seat_named
from .._support import echo, one_line
from .output import fail
from .sentences import words

Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, such as cp932. Default: detected."),
]

_JSON_OPENING = re.compile(rb'[^!-~]*\{[^!-~]*"')  # in any encoding that `loads` reads

_T = TypeVar("_T")
_READ_LIMIT = 2**21  # past what the readers take, so that they refuse a file of any size


def read_with(reader: Callable[[bytes], _T], file: Path, lang: str) -> _T | State:
    """What the reader makes of a record, or else a saved match. A fault ends the command."""
    name = words.say(lang, "check.stdin") if str(file) == "-" else one_line(str(file))
    try:
        return _record_or_save(reader, _contents(file))
    except OSError as error:
        fail(words.say(lang, "check.unreadable", file=name, cause=error.strerror), lang)
    except FormatError as error:
        fail(f"{name}: {error.message(lang)}", lang)


def seat_called(typed: str, players: int, names: Sequence[str] | None, lang: str) -> int:
    """As in a record, a name that is a number comes before that seat's number."""
    seats = range(players)
    seat = seat_named(typed, names or ())
    if seat is None:
        seat = seat_named(typed, [*map(str, seats)])
    if seat is None:
        key = "review.no-name" if names else "review.no-seat"
        fail(words.say(lang, key, names=names, typed=echo(typed), seats=seats), lang)
    return seat


def _record_or_save(reader: Callable[[bytes], _T], data: bytes) -> _T | State:
    """A record's title may start with a brace too, so a record is tried first."""
    try:
        return reader(data)
    except FormatError:
        if not _JSON_OPENING.match(data):
            raise
    state: State = loads(data, State)
    return state


def _contents(file: Path) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(_READ_LIMIT)
    with file.open("rb") as stream:
        return stream.read(_READ_LIMIT)
