"""`jantrick audit`: does an engine, in any language, play by the rules?"""

import json
import signal
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer
from rich.text import Text

from .._rules import DEFAULT_RULES, Rules, in_language
from .options import BreakOn, BreakTiming, Json, Lang, Players, VoidBomb, rules_from
from .output import NO, console, fail, print_json, progress, say

if TYPE_CHECKING:
    from .._audit import Findings, Mistake, Question, Reply

_POINTS = ("break_on", "void_bomb", "break_timing")  # no question shows `first_leader`


def audit(
    command: Annotated[
        list[str],
        typer.Argument(metavar="-- COMMAND...", help="The engine. It is run without a shell."),
    ],
    players: Players = None,
    break_on: BreakOn = None,
    void_bomb: VoidBomb = None,
    break_timing: BreakTiming = None,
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
    from .._audit import EngineFailure

    def ask(asked: Sequence["Question"]) -> list["Reply"]:
        with progress(in_language(lang, "Asking", "質問中"), len(asked)) as advance:
            return _audit.ask_command(command, asked, timeout=timeout, advance=advance)

    if not 0 < timeout <= 3600:
        english = "--timeout must be more than 0 and at most 3600 seconds"
        fail(in_language(lang, english, "--timeout は0より大きく3600以下にしてください。"), lang)
    rules = rules_from(break_on=break_on, void_bomb=void_bomb, break_timing=break_timing)
    tables = (players,) if players else (3, 4)
    try:
        with _exit_on_signals():
            report = _audit.audit(ask, rules, tables)
    except EngineFailure as failure:
        fail(failure.message(lang), lang)
    if as_json:
        print_json(_as_data(report, rules, tables, lang))
    else:
        _tell(report, rules, lang)
    if report.mistakes:
        raise typer.Exit(NO)


@contextmanager
def _exit_on_signals() -> Iterator[None]:
    """Unwinds as Ctrl-C does, since the engine's own session would outlive a sudden end."""

    def leave(number: int, _: object) -> None:
        raise SystemExit(128 + number)

    wanted = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGHUP", "SIGQUIT")]
    fatal = [each for each in wanted if signal.getsignal(each) == signal.SIG_DFL]
    for each in fatal:
        signal.signal(each, leave)
    try:
        yield
    finally:
        for each in fatal:
            signal.signal(each, signal.SIG_DFL)


def _reading(rules: Rules) -> dict[str, str]:
    return {point: getattr(rules, point) for point in _POINTS}


def _name(rules: Rules, lang: str) -> str:
    options = " ".join(
        f"--{point.replace('_', '-')} {value}"
        for point, value in _reading(rules).items()
        if value != getattr(DEFAULT_RULES, point)
    )
    if options:
        return in_language(lang, f"the reading {options}", f"解釈「{options}」")
    return in_language(lang, "the default reading", "標準の解釈")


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
    return dict(Counter(each.explain()[0].value for each in report.mistakes).most_common())


def _as_data(report: "Findings", rules: Rules, tables: Sequence[int], lang: str) -> object:
    return {
        "agrees": not report.mistakes,
        "players": list(tables),
        "reading": _reading(rules),
        "follows": report.follows and _reading(report.follows),
        "questions": report.asked,
        "wrong": _by_clause(report),
        "smallest": _mistake_data(report.mistakes[0], lang) if report.mistakes else None,
    }


def _tell(report: "Findings", rules: Rules, lang: str) -> None:
    name, asked, wrong = _name(rules, lang), report.asked, len(report.mistakes)
    if not wrong:
        english = f"The engine agrees with {name} on all {asked:,} questions."
        japanese = f"エンジンの回答は、{asked:,}問すべてで{name}と一致しました。"
        say(in_language(lang, english, japanese), style="bold green")
        return
    english = f"The engine disagrees with {name} on {wrong:,} of {asked:,} questions."
    japanese = f"エンジンの回答は、{asked:,}問中{wrong:,}問で{name}と食い違いました。"
    say(in_language(lang, english, japanese), style="bold red")
    if report.follows:
        other = _name(report.follows, lang)
        english, japanese = f"It follows {other}.", f"このエンジンは{other}に従っています。"
        say(in_language(lang, english, japanese), style="bold")
    else:
        counts = ", ".join(f"{clause} {count:,}" for clause, count in _by_clause(report).items())
        english = f"It follows no known reading. Wrong answers by clause: {counts}."
        japanese = f"既知のどの解釈とも一致しません。条項ごとの誤答数: {counts}"
        say(in_language(lang, english, japanese))
    data = _mistake_data(report.mistakes[0], lang)
    say(in_language(lang, "\nA smallest such question:", "\n食い違った質問のうち最小のもの:"))
    labels = in_language(lang, ("", "Expected: ", "Answered: "), ("", "正答: ", "回答: "))
    for label, key in zip(labels, ("question", "expected", "answer"), strict=True):
        console().out(f"  {label}{json.dumps(data[key])}")  # never wrapped, so it can be pasted
    say(str(data["message"]), Text(f" [{data['clause']}]", "dim"))
