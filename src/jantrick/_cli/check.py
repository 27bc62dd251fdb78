"""`jantrick check`: was our game legal, what is the score, and which readings fit it?"""

import sys
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path
from typing import Annotated, Any

import typer
from attrs import asdict, evolve
from rich.table import Table

from .._engine.inputs import in_language
from .._engine.rules import OPEN_POINTS, Rules
from .._engine.scoring import winners_of
from .._formats.errors import FormatError
from .._formats.record_faults import place
from .._formats.record_parser import Record, parse
from .._formats.record_steps import rules_of
from .._formats.record_text import MAX_BYTES
from ..verify._fitting import PlayedDeal, fits, follow
from ..verify._reading import Reading
from .common import (
    NO,
    BreakOn,
    BreakTiming,
    FirstLeader,
    Json,
    Lang,
    VoidBomb,
    console,
    fail,
    print_json,
    rules_from,
    say,
)

_Found = dict[Rules, FormatError | None]
_Data = dict[str, Any]


def check(
    file: Annotated[Path, typer.Argument(help="A text record, or - for standard input.")],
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
        found = fits(data := _read(file))
    except OSError as error:
        words = f"can't read {file}", f"{file}を読めません"
        fail(f"{in_language(lang, *words)}: {error.strerror}", lang)
    except FormatError as error:
        fail(f"{file}: {_message(error, lang)}", lang)
    record = parse(data)
    rules = rules_from(
        record.rules,
        break_on=break_on,
        void_bomb=void_bomb,
        break_timing=break_timing,
        first_leader=first_leader,
    )
    report = _report(record, rules, found, lang)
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


def _message(error: FormatError, lang: str) -> str:
    return in_language(
        lang, str(error), f"{error.line}行{error.column}列: {error.args[0].japanese}"
    )


def _report(record: Record, rules: Rules, found: _Found, lang: str) -> _Data:
    """What `--json` prints, and all that the text is made from."""

    def conflict(error: FormatError) -> _Data:
        return {
            "line": error.line,
            "column": error.column,
            "deal": error.args[0].deal,
            "trick": error.args[0].trick,
            "clause": error.refusal and error.refusal.clause,
            "message": _message(error, lang),
        }

    played_under, deals = rules_of(record, rules), follow(record, Reading(rules)).deals
    last = record.deals[-1].entries if record.deals else {}
    scores = [_scores(deal) for deal in deals if deal.plays]
    totals = [sum(each["scores"][seat] for each in scores) for seat in range(rules.players)]
    over = sum(each["complete"] for each in scores) == played_under.deal_count
    fitting = [reading for reading, error in found.items() if not error]
    error = found[rules]
    return {
        "legal": not error,
        "rules": asdict(played_under),
        "conflict": error and conflict(error),
        "open_ended": bool(last and last["trick"] and not last["hand"] and not last["score"]),
        "deals": scores,
        "totals": totals,
        "winners": list(winners_of(tuple(totals))) if over else [],
        "fitting": [{point: getattr(each, point) for point in OPEN_POINTS} for each in fitting],
        "ruled_out": [
            {"readings": chosen, "conflict": conflict(why)}
            for chosen, why in _ruled_out(found, fitting)
        ],
    }


def _scores(deal: PlayedDeal) -> _Data:
    players = len(deal.hands)
    scores = [0] * players
    for count, played in enumerate(deal.plays[: players * len(deal.winners)]):
        scores[deal.winners[count // players]] += played.card.points
    complete = len(deal.plays) == (sum(deal.hands) | deal.unseen).bit_count()
    return {"tricks": len(deal.winners), "complete": complete, "scores": scores}


def _ruled_out(found: _Found, fitting: list[Rules]) -> Iterator[tuple[_Data, FormatError]]:
    """Each smallest choice of values that no fitting reading has, with a conflict that it causes.

    A reading fits exactly if it has none of these choices.
    """
    smaller: list[_Data] = []
    for chosen in _choices():
        if any(each.items() <= chosen.items() for each in smaller):
            continue
        # Starting from readings that fit, the choice is all that can be to blame.
        errors = [found[evolve(reading, **chosen)] for reading in fitting or found]
        if all(errors):
            smaller.append(chosen)
            yield chosen, max(filter(None, errors), key=lambda error: (error.line, error.column))


def _choices() -> Iterator[_Data]:
    """Every way to give values to some of the open points, the fewest first."""
    for count in range(len(OPEN_POINTS) + 1):
        for points in combinations(OPEN_POINTS, count):
            for values in product(*[OPEN_POINTS[point] for point in points]):
                yield dict(zip(points, values, strict=True))


def _show_verdict(report: _Data, lang: str) -> None:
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


def _show_scores(report: _Data, lang: str) -> None:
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


def _show_readings(report: _Data, lang: str) -> None:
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


def _where(conflict: _Data, lang: str) -> str:
    return in_language(lang, *place(conflict["deal"], conflict["trick"]))
