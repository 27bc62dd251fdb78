"""`jantrick audit`: does an engine, in any language, play by the rules?"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from .. import Rules
from .._support import Catalogue, one_line
from ..verify import Reading
from .options import Json, Lang, RuleOptions, rule_options
from .output import NO, console, fail, print_json, print_text, progress
from .processes import exit_on_signals
from .reading_files import ReadingFile, house_data, own_functions, reading_from

if TYPE_CHECKING:
    from .._audit import Findings, Mistake, Question, Reply

words = Catalogue("jantrick._audit")
_POINTS = ("break_on", "void_bomb", "break_timing")  # no question shows `first_leader`


@rule_options(without=("deals", "passing", "first_leader"))
def audit(
    command: Annotated[
        list[str],
        typer.Argument(metavar="-- COMMAND...", help="The engine. It is run without a shell."),
    ],
    *,
    options: RuleOptions,
    source: ReadingFile = None,
    timeout: Annotated[
        float, typer.Option(metavar="SECONDS", help="How long to wait for each answer.")
    ] = 10,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Check an engine in any language against the rules.

    The command reads one JSON question a line and writes one answer a line. Exits with 1 if it
    disagrees, and 2 if it can't be run or breaks the protocol.

    \b
      {"ask": "legal", "players": 3, "hand": ["S6", "S8", ...],
       "tricks": [["R1", "R2", "R4"]], "trick": ["S7"]}  -> {"cards": ["S8"]}
      {"ask": "winner", "trick": ["S5", "S8", "R1"]}     -> {"index": 2}
      {"ask": "points", "cards": ["S5", "S6", "R1"]}     -> {"points": -2}

    \b
    Example:
      jantrick audit -- node examples/engine.js
    """
    from .. import _audit

    def ask(asked: Sequence["Question"]) -> list["Reply"]:
        with progress(words.say(lang, "audit.progress"), len(asked)) as advance:
            return _audit.ask_command(command, asked, timeout=timeout, advance=advance)

    if not 0 < timeout <= 3600:
        fail(words.say(lang, "audit.timeout"), lang)
    reading = reading_from(source, lang, options)
    tables = (options["players"],) if "players" in options else (3, 4)
    try:
        with exit_on_signals():
            report = _audit.audit(ask, reading, tables)
    except _audit.EngineFailure as failure:
        fail(failure.message(lang), lang)
    if as_json:
        print_json(_as_data(report, reading, source, tables, lang))
    else:
        _tell(report, reading, source, lang)
    if report.mistakes:
        raise typer.Exit(NO)


def _reading_data(reading: Reading, source: str | None) -> dict[str, str]:
    return {point: getattr(reading.rules, point) for point in _POINTS} | house_data(reading, source)


def _name(reading: Reading, source: str | None, lang: str) -> str:
    parts = [
        words.say(lang, "audit.choice", point=point, choice=choice)
        for point in _POINTS
        if (choice := getattr(reading.rules, point)) != getattr(Rules(), point)
    ]
    name = words.phrase("audit.reading", choices=words.say(lang, "audit.and").join(parts))
    if not parts:
        name = words.phrase("audit.default")
    if source and own_functions(reading):
        name = words.phrase("audit.with-house-rules", reading=name, source=one_line(source))
    return name.text(lang)


def _mistake_data(mistake: "Mistake", lang: str) -> dict[str, object]:
    from .._audit import answer_data, question_data

    clause, message = mistake.explain(lang)
    return {
        "question": question_data(mistake.question),
        "expected": answer_data(mistake.question, mistake.expected),
        "answer": answer_data(mistake.question, mistake.given),
        "clause": clause,
        "message": message,
    }


def _by_clause(report: "Findings") -> dict[str, int]:
    return dict(Counter(str(each.explain()[0]) for each in report.mistakes).most_common())


def _as_data(
    report: "Findings", reading: Reading, source: str | None, tables: Sequence[int], lang: str
) -> object:
    return {
        "agrees": not report.mistakes,
        "players": list(tables),
        "reading": _reading_data(reading, source),
        "follows": report.follows and _reading_data(report.follows, source),
        "questions": report.asked,
        "wrong": _by_clause(report),
        "smallest": _mistake_data(report.mistakes[0], lang) if report.mistakes else None,
    }


def _tell(report: "Findings", reading: Reading, source: str | None, lang: str) -> None:
    name, asked, wrong = _name(reading, source, lang), report.asked, len(report.mistakes)
    if not wrong:
        print_text(words.say(lang, "audit.agrees", reading=name, asked=asked), style="bold green")
        return
    print_text(
        words.say(lang, "audit.disagrees", reading=name, asked=asked, wrong=wrong), style="bold red"
    )
    if report.follows:
        print_text(
            words.say(lang, "audit.follows", reading=_name(report.follows, source, lang)),
            style="bold",
        )
    else:
        counts = ", ".join(f"{clause} {count:,}" for clause, count in _by_clause(report).items())
        print_text(words.say(lang, "audit.follows-none", counts=counts))
    data = _mistake_data(report.mistakes[0], lang)
    print_text("\n", words.say(lang, "audit.smallest"))
    for line in (
        json.dumps(data["question"]),
        words.say(lang, "audit.expected", answer=json.dumps(data["expected"])),
        words.say(lang, "audit.answered", answer=json.dumps(data["answer"])),
    ):
        console().out(f"  {line}")  # never wrapped, so it can be pasted
    print_text(str(data["message"]), Text(f" [{data['clause']}]", "dim"))
