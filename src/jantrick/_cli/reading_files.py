"""`--reading FILE.py:NAME`: house rules from a Python file."""

import runpy
import sys
import traceback
from contextlib import redirect_stdout
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import typer
from attrs import evolve

from .. import Rules
from .._support import echo, one_line
from ..verify import Reading
from .options import RuleOptions, rules_from
from .output import fail
from .sentences import words

_OPTION = typer.Option(
    "--reading",
    metavar="FILE.py:NAME",
    help="House rules: the verify.Reading of that name. The file is run as Python, so use only "
    "one that you trust.",
)
ReadingFile = Annotated[str | None, _OPTION]
ReadingFiles = Annotated[list[str] | None, _OPTION]


def reading_from(source: str | None, lang: str, options: RuleOptions) -> Reading:
    """The reading in the file, or else the default, with the rule options that were given."""
    reading = Reading(Rules()) if source is None else load_reading(source, lang)
    return evolve(reading, rules=rules_from(options, reading.rules))


@cache
def load_reading(source: str, lang: str = "en") -> Reading:
    """Runs the file, once, for the `Reading` or `Rules` of that name."""
    file, _, name = source.rpartition(":")
    if not file or not name.isidentifier():
        fail(words.say(lang, "reading.form", source=echo(source)), lang)
    defined = _run(file, lang)
    found = defined.get(name)
    if not isinstance(found, Reading | Rules):
        others = [key for key, value in defined.items() if isinstance(value, Reading | Rules)]
        key = "reading.other-names" if others else "reading.none"
        fail(words.say(lang, key, file=one_line(file), name=echo(name), others=others), lang)
    return Reading(found) if isinstance(found, Rules) else found


def own_functions(reading: Reading) -> list[str]:
    """Which of the reading's functions are the user's."""
    return [name for name in ("legal", "judge", "score") if getattr(reading, name) is not None]


def house_data(reading: Reading, source: str | None) -> dict[str, str]:
    """What house rules add to a reading's JSON."""
    return {"house_rules": source} if source and own_functions(reading) else {}


def for_workers(reading: Reading, source: str) -> Reading:
    """The same reading, made to pickle: another process runs the file for its functions."""
    calls: dict[str, Any] = {name: partial(_call, source, name) for name in own_functions(reading)}
    return evolve(reading, **calls)


def _call(source: str, name: str, *arguments: object) -> Any:
    return getattr(load_reading(source), name)(*arguments)


def _run(file: str, lang: str) -> dict[str, Any]:
    if not Path(file).is_file():
        fail(words.say(lang, "reading.no-file", file=one_line(file)), lang)
    sys.path.append(str(Path(file).resolve().parent))  # it may import its neighbours
    try:
        with redirect_stdout(sys.stderr):  # what it prints would spoil our JSON
            return runpy.run_path(file)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == file]
        place = one_line(file + "".join(lines[-1:]))
        cause = one_line(f"{type(error).__name__}: {str(error)[:200]}")
        fail(words.say(lang, "reading.failed", place=place, cause=cause), lang)
