"""`jantrick check`: was our game legal, what is the score, and which readings fit it?"""

import sys
from pathlib import Path
from typing import Annotated

import typer
from rich.table import Table

from .._formats import MAX_BYTES, FormatError
from .._formats.record import parse, place
from .._rules import OPEN_POINTS, in_language
from ..verify._records import first_conflicts
from .check_report import Data, message_of, report_on
from .options import BreakOn, BreakTiming, FirstLeader, Json, Lang, VoidBomb, rules_from
from .output import NO, console, fail, print_json, say


def check(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A text record, or - for standard input.")
    ],
    break_on: BreakOn = None,
    void_bomb: VoidBomb = None,
    break_timing: BreakTiming = None,
    first_leader: FirstLeader = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Was our game legal, what is the score, and which readings fit it?

    The game is judged under the record's header, which the rule options override. It may have no
    hands and stop mid-deal. Status: 0 legal, 1 not legal, 2 a typing error.

    \b
    Example:
      jantrick check friday.txt --break-on void
    """
    try:
        found = first_conflicts(record := parse(_read(file)))
    except OSError as error:
        words = f"can't read {file}", f"{file}を読めません"
        fail(f"{in_language(lang, *words)}: {error.strerror}", lang)
    except FormatError as error:
        name = in_language(lang, "standard input", "標準入力") if str(file) == "-" else file
        fail(f"{name}: {message_of(error, lang)}", lang)
    rules = rules_from(
        record.rules,
        break_on=break_on,
        void_bomb=void_bomb,
        break_timing=break_timing,
        first_leader=first_leader,
    )
    report = report_on(record, rules, found, lang)
    if as_json:
        print_json(report)
    else:
        _show_verdict(report, lang)
        _show_scores(report, lang)
        _show_readings(report, lang)
    if not report["legal"]:
        raise typer.Exit(NO)


def _read(file: Path) -> bytes:
    """One byte past the limit is enough to refuse a file of any size."""
    if str(file) == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with file.open("rb") as stream:
        return stream.read(MAX_BYTES + 1)


def _show_verdict(report: Data, lang: str) -> None:
    rules = report["rules"]
    chosen = ", ".join(
        f"{point}={rules[point]}"
        for point, values in OPEN_POINTS.items()
        if rules[point] != values[0]
    )
    english, japanese = chosen or "the default reading", chosen or "標準の解釈"
    if report["conflict"]:
        words = f"Not legal under {english}.", f"{japanese}では反則があります。"
    elif report["open_ended"]:
        words = (
            f"Legal under {english}, as far as the cards show.",
            f"{japanese}では、出た札からわかる反則はありません。",
        )
    else:
        words = f"Legal under {english}.", f"{japanese}では反則はありません。"
    say(in_language(lang, *words), style="bold green" if report["legal"] else "bold red")
    if report["conflict"]:
        say(report["conflict"]["message"])
    if report["open_ended"]:
        words = (
            "The last deal has no hands or score, so the order within its tricks can't be checked.",
            "最後のディールには手札も得点もないため、トリックが出した順に書かれているかは確かめられません。",
        )
        say(in_language(lang, *words), style="dim")


def _show_scores(report: Data, lang: str) -> None:
    if not report["deals"]:
        return
    table = Table("", box=None, pad_edge=False)
    for seat in range(len(report["totals"])):
        table.add_column(in_language(lang, f"Seat {seat}", f"席{seat}"), justify="right")
    for index, deal in enumerate(report["deals"]):
        name = in_language(lang, f"Deal {index + 1}", f"第{index + 1}ディール")
        if not deal["complete"]:
            name += in_language(lang, " so far", "（途中）")
        table.add_row(name, *map(str, deal["scores"]))
    table.add_row(in_language(lang, "Total", "合計"), *map(str, report["totals"]), style="bold")
    say()
    console().print(table)
    if winners := report["winners"]:
        english = " and ".join(f"seat {seat}" for seat in winners)
        japanese = "と".join(f"席{seat}" for seat in winners)
        say(in_language(lang, f"Won by {english}.", f"{japanese}の勝ちです。"))


def _show_readings(report: Data, lang: str) -> None:
    say()
    if not (count := len(report["fitting"])):
        say(in_language(lang, "No reading fits.", "どの解釈にも合いません。"), style="bold")
        if (last := report["ruled_out"][0]["conflict"]) != report["conflict"]:
            say(
                in_language(lang, "The last to fail: ", "最後まで残る解釈での反則: "),
                last["message"],
            )
        return
    say(
        in_language(lang, f"Readings that fit: {count} of 36", f"合う解釈: 36通り中{count}通り"),
        style="bold",
    )
    for point, values in OPEN_POINTS.items():
        left = [
            value for value in values if any(value == each[point] for each in report["fitting"])
        ]
        against = [each for each in report["ruled_out"] if list(each["readings"]) == [point]]
        if against:
            where = "; ".join(dict.fromkeys(_where(each["conflict"], lang) for each in against))
            words = f"{point} must be {' or '.join(left)}", f"{point}は{'か'.join(left)}に限る"
            say("  ", in_language(lang, *words), ": ", where)
        else:
            say("  ", in_language(lang, f"any {point}", f"{point}はどれでもよい"))
    for each in report["ruled_out"]:
        if len(each["readings"]) > 1:
            pairs = [f"{point}={value}" for point, value in each["readings"].items()]
            words = f"but not {' with '.join(pairs)}", f"ただし{'と'.join(pairs)}の組み合わせは不可"
            say("  ", in_language(lang, *words), ": ", _where(each["conflict"], lang))


def _where(conflict: Data, lang: str) -> str:
    return in_language(lang, *place(conflict["deal"], conflict["trick"]))
