"""`jantrick check`: was our game legal, what is the score, and which readings fit it?"""

from pathlib import Path
from typing import Annotated

import typer
from attrs import asdict

from .. import Rules, write_record
from .._records import Report, judge_amended
from .game_files import Encoding, read_with
from .options import Json, Lang, RuleOptions, rule_options
from .output import NO, print_json, print_text
from .reading_files import ReadingFile, reading_from


@rule_options(without=("players", "deals", "passing"))
def check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Notes, a sheet, a save, or - for standard input."),
    ],
    *,
    options: RuleOptions,
    reading: ReadingFile = None,
    encoding: Encoding = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Was our game legal, what is the score, and which readings fit it?

    The game is judged under the record's own rules, changed first by --reading and then by the
    rule options. It needs no hands or scores, and may stop mid-deal. Status: 0 legal, 1 not legal,
    2 it can't be judged.

    \b
    Example:
      jantrick check friday.csv --break-on void
    """
    own, defaults = reading_from(reading, lang, options), asdict(Rules())
    changes = {name: value for name, value in asdict(own.rules).items() if value != defaults[name]}
    changes |= options  # which may put a rule back to its default
    report = read_with(lambda data: judge_amended(data, own, changes, encoding), file, lang)
    if not isinstance(report, Report):  # a saved match
        report = judge_amended(write_record(report), own, changes, None)
    if as_json:
        print_json(report._data(lang))
    else:
        verdict, *lines = report.message(lang).split("\n")
        print_text(verdict, style="bold red" if report.conflicts else "bold green")
        for line in lines:
            print_text(line)
    if report.conflicts:
        raise typer.Exit(NO)
