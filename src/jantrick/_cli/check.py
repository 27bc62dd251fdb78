"""`jantrick check`: was our game legal, what is the score, and which readings fit it?"""

from pathlib import Path
from typing import Annotated

import typer

from ..verify import Report, judge_record
from .game_files import read_with
from .options import Json, Lang, RuleOptions, rule_options, rules_from
from .output import NO, print_json, print_text
from .reading_files import ReadingFile, reading_from


@rule_options(without=("players", "deals", "passing"))
def check(
    file: Annotated[
        Path,
        typer.Argument(metavar="FILE", help="Notes, a CSV or TSV file, or - for standard input."),
    ],
    *,
    options: RuleOptions,
    reading: ReadingFile = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Was our game legal, what is the score, and which readings fit it?

    The game is judged under the record's header, which --reading and the rule options override.
    It needs no hands or scores, and may stop mid-deal. Status: 0 legal, 1 not legal, 2 a typing
    error.

    \b
    Example:
      jantrick check friday.csv --break-on void
    """
    report = read_with(lambda data: _judged(data, reading, lang, options), file, lang)
    if as_json:
        print_json(report._data(lang))
    else:
        verdict, *lines = report.message(lang).split("\n")
        print_text(verdict, style="bold red" if report.conflicts else "bold green")
        for line in lines:
            print_text(line)
    if report.conflicts:
        raise typer.Exit(NO)


def _judged(data: bytes, source: str | None, lang: str, options: RuleOptions) -> Report:
    if source is not None:
        return judge_record(data, reading_from(source, lang, options))
    as_headed = judge_record(data)
    rules = rules_from(options, as_headed.rules)
    return as_headed if rules == as_headed.rules else judge_record(data, rules)
