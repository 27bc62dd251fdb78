"""The file of a game that a command is given, or standard input."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from .. import FormatError
from .._support import one_line
from .output import fail
from .sentences import words

Encoding = Annotated[
    str | None,
    typer.Option(metavar="NAME", help="The file's encoding, such as cp932. Default: detected."),
]

_T = TypeVar("_T")
_READ_LIMIT = 2**21  # past what the readers take, so that they refuse a file of any size


def read_with(reader: Callable[[bytes], _T], file: Path, lang: str) -> _T:
    """What the reader makes of the file. A fault in it ends the command."""
    name = words.say(lang, "check.stdin") if str(file) == "-" else one_line(str(file))
    try:
        return reader(_contents(file))
    except OSError as error:
        fail(words.say(lang, "check.unreadable", file=name, cause=error.strerror), lang)
    except FormatError as error:
        fail(f"{name}: {error.message(lang)}", lang)


def _contents(file: Path) -> bytes:
    if str(file) == "-":
        return sys.stdin.buffer.read(_READ_LIMIT)
    with file.open("rb") as stream:
        return stream.read(_READ_LIMIT)
