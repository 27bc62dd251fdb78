"""`jantrick rules`: what the rules say, and where they are open."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated

import typer
from rich.text import Text

from .._rules import OPEN_POINTS, Clause, in_language
from .._words import echo, fold
from .options import Json, Lang
from .output import fail, print_json, say
from .readings import MEANINGS, POINTS

_OPEN = "open"


def rules(
    topics: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="TOPICS",
            help="A clause (trick.tie), a group of clauses (play), an open point (break_on), or "
            "'open' for all open points. Default: everything.",
        ),
    ] = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Show what the rules say, and where they are open.

    \b
    Examples:
      jantrick rules
      jantrick rules play.void-bomb --lang ja
      jantrick rules open
    """
    chosen = {name for topic in topics or () for name in _named_by(topic, lang)}
    clauses = [clause for clause in Clause if clause in chosen or not topics]
    points = [name for name in OPEN_POINTS if name in chosen or POINTS[name].clause in clauses]
    if as_json:
        print_json(
            {
                "clauses": {clause.value: clause.text(lang) for clause in clauses},
                "open_points": {name: _point_data(name, lang) for name in points},
            }
        )
        return
    for clause in clauses:
        say(clause, style="bold")
        say(clause.text(lang), indent=2)
    for number, name in enumerate(points):
        if clauses or number:
            say()
        _show_point(name, lang)


def _named_by(topic: str, lang: str) -> Iterable[str]:
    """The clauses and open points that a word stands for."""
    names: dict[str, list[str]] = {name: [name] for name in (*Clause, *OPEN_POINTS)}
    names[_OPEN] = list(OPEN_POINTS)
    for clause in Clause:
        names.setdefault(clause.partition(".")[0], []).append(clause)
    word = fold(topic).strip("[] ").replace("_", "-")
    spellings = {name.replace("_", "-"): meant for name, meant in names.items()}
    if word not in spellings:
        fail(in_language(lang, *_unknown(topic, word, list(names))), lang)
    return spellings[word]


def _unknown(topic: str, word: str, names: list[str]) -> tuple[str, str]:
    near = [name for name in names if word and word in name]
    near += [point for point, readings in OPEN_POINTS.items() if word in readings]
    english = f"there is no clause or open point {echo(topic)}. "
    japanese = f"{echo(topic)}という条項や論点はありません。"
    if listed := ", ".join(dict.fromkeys(near) or get_close_matches(word[:80], names)):
        return f"{english}Try: {listed}", f"{japanese}候補: {listed}"
    return f"{english}See: jantrick rules", f"{japanese}一覧: jantrick rules"


def _point_data(name: str, lang: str) -> dict[str, object]:
    return {
        "clause": POINTS[name].clause,
        "question": in_language(lang, *POINTS[name].question),
        "default": OPEN_POINTS[name][0],
        "readings": {each: in_language(lang, *MEANINGS[each]) for each in OPEN_POINTS[name]},
    }


def _show_point(name: str, lang: str) -> None:
    clause, question = POINTS[name]
    heading = in_language(lang, f"Open point: {name}", f"解釈が分かれる点: {name}")
    say(Text(heading, "bold"), Text(f" [{clause}]", "dim"))
    say(in_language(lang, *question), indent=2)
    for number, reading in enumerate(OPEN_POINTS[name]):
        default = "" if number else in_language(lang, " (default)", "（標準）")
        meaning = in_language(lang, *MEANINGS[reading])
        say(Text(f"    {reading:<13}", "cyan"), meaning, Text(default, "bold"))
