"""`--reading FILE.py:NAME`: house rules, or a user's own functions, from a Python file."""

import runpy
import sys
import traceback
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any

import typer
from attrs import evolve

from .. import Rules
from .._reading import Reading, as_reading, function_names, overridden
from .._support import echo, one_line
from .options import RuleOptions, flag_of, rules_from
from .output import divert_prints, fail
from .sentences import words


def _option(kinds: str) -> Any:
    warning = "The file is run as Python, so use only one that you trust."
    return typer.Option(
        "--reading", metavar="FILE.py:NAME", help=f"The {kinds} of that name. {warning}"
    )


RulesFile = Annotated[str | None, _option("Rules")]
ReadingFile = Annotated[str | None, _option("Rules or verify.Reading")]
ReadingFiles = Annotated[list[str] | None, _option("Rules or verify.Reading")]


def reading_from(source: str | None, lang: str, options: RuleOptions) -> Reading:
    """The reading in the file, or else the default, with the rule options that were given."""
    reading = Reading(Rules()) if source is None else _load(source, lang)
    for name, role in overridden(reading).items():
        if name in options:
            fail(words.say(lang, "reading.overrides", option=flag_of(name), role=role), lang)
    return evolve(reading, rules=rules_from(options, reading.rules))


def playable_rules(source: str | None, lang: str, options: RuleOptions) -> Rules:
    """As `reading_from`, for a command that can't follow a user's functions."""
    reading = reading_from(source, lang, options)
    if source and function_names(reading):
        fail(words.say(lang, "reading.not-playable", source=one_line(source)), lang)
    return reading.rules


def house_data(reading: Reading, source: str | None) -> dict[str, str]:
    """What a user's own functions add to a reading's JSON."""
    return {"house_rules": source} if source and function_names(reading) else {}


def for_workers(reading: Reading, source: str) -> Reading:
    """The same reading, made to pickle: another process runs the file for its functions."""
    calls: dict[str, Any] = {role: partial(_call, source, role) for role in function_names(reading)}
    return evolve(reading, **calls)


def _call(source: str, role: str, *arguments: object) -> Any:
    return getattr(_load_once(source, "en"), role)(*arguments)


def _load(source: str, lang: str) -> Reading:
    file, _, name = source.rpartition(":")
    if not file or not name.isidentifier():
        fail(words.say(lang, "reading.form", source=echo(source)), lang)
    defined = _run(file, lang)
    found = defined.get(name)
    if not isinstance(found, Reading | Rules):
        others = [key for key, value in defined.items() if isinstance(value, Reading | Rules)]
        key = "reading.other-names" if others else "reading.none"
        fail(words.say(lang, key, file=one_line(file), name=echo(name), others=others), lang)
    return as_reading(found)


_load_once = cache(_load)


def _run(file: str, lang: str) -> dict[str, Any]:
    if not Path(file).is_file():
        fail(words.say(lang, "reading.no-file", file=one_line(file)), lang)
    sys.path.append(str(Path(file).resolve().parent))  # it may import its neighbours
    divert_prints()
    try:
        return runpy.run_path(file)
    except (Exception, SystemExit) as error:
        frames = traceback.extract_tb(error.__traceback__)
        lines = [f":{frame.lineno}" for frame in frames if frame.filename == file]
        place = one_line(file + "".join(lines[-1:]))
        cause = one_line(f"{type(error).__name__}: {str(error)[:200]}")
        fail(words.say(lang, "reading.failed", place=place, cause=cause), lang)
