"""`jantrick rules`: what the rules say, and where they are open."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Annotated, NamedTuple

import typer
from rich.text import Text

from .._engine.clauses import Clause
from .._engine.inputs import echo, in_language
from .._engine.rules import OPEN_POINTS
from .._engine.spelling import fold
from .common import Json, Lang, console, fail, print_json, say, wrapped


class _OpenPoint(NamedTuple):
    clause: Clause
    question: tuple[str, str]


_POINTS = {
    "break_on": _OpenPoint(
        Clause.BREAK_TRIGGER, ("What causes the break?", "何をするとブレイクになるか")
    ),
    "void_bomb": _OpenPoint(
        Clause.PLAY_VOID_BOMB,
        (
            "Before the break, may a seat that can't follow play a bomb?",
            "ブレイク前、フォローできないときに爆弾を出せるか",
        ),
    ),
    "break_timing": _OpenPoint(
        Clause.BREAK_TRIGGER,
        ("How soon after the break are bombs free?", "ブレイクの後、いつから爆弾を自由に出せるか"),
    ),
    "first_leader": _OpenPoint(
        Clause.LEAD_FIRST,
        ("Who leads first after deal 1?", "2ディール目からは、誰が最初にリードするか"),
    ),
}
_READINGS = {
    "bomb": ("Only playing a bomb.", "爆弾を出したときだけ。"),
    "void": ("A bomb, or any card off the led suit.", "爆弾のほか、フォローできなかったときも。"),
    "optional": ("It may, and need not.", "出しても出さなくてもよい。"),
    "last-resort": ("Only if it holds nothing else.", "手札がすべて爆弾のときだけ出せる。"),
    "forced": ("It must, if it holds one.", "持っていれば必ず出す。"),
    "immediate": ("From the next card.", "すぐ次の1枚から。"),
    "next-trick": ("From the next trick.", "次のトリックから。"),
    "draw": ("A new draw decides each time.", "毎回、じゃんけんやくじで決め直す。"),
    "rotate": ("The seat after the last deal's first leader.", "前回最初にリードした人の次の席。"),
    "last-trick": ("The winner of the last deal's last trick.", "前回の最後のトリックを取った人。"),
}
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
    points = [name for name in OPEN_POINTS if name in chosen or _POINTS[name].clause in clauses]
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
        _indented(clause.text(lang))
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
    english = f"there is no clause or open point {echo(topic)}. "
    japanese = f"{echo(topic)}という条項や論点はありません。"
    if listed := ", ".join(near or get_close_matches(word[:80], names)):
        return f"{english}Try: {listed}", f"{japanese}候補: {listed}"
    return f"{english}See: jantrick rules", f"{japanese}一覧: jantrick rules"


def _point_data(name: str, lang: str) -> dict[str, object]:
    return {
        "clause": _POINTS[name].clause,
        "question": in_language(lang, *_POINTS[name].question),
        "default": OPEN_POINTS[name][0],
        "readings": {each: in_language(lang, *_READINGS[each]) for each in OPEN_POINTS[name]},
    }


def _show_point(name: str, lang: str) -> None:
    clause, question = _POINTS[name]
    heading = in_language(lang, f"Open point: {name}", f"解釈が分かれる点: {name}")
    say(Text(heading, "bold"), Text(f" [{clause}]", "dim"))
    _indented(in_language(lang, *question))
    for number, reading in enumerate(OPEN_POINTS[name]):
        default = "" if number else in_language(lang, " (default)", "（標準）")
        meaning = in_language(lang, *_READINGS[reading])
        say(Text(f"    {reading:<13}", "cyan"), meaning, Text(default, "bold"))


def _indented(text: str) -> None:
    for line in wrapped(Text(text), console().width - 2):
        say("  ", line)
