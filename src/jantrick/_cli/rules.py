"""`jantrick rules`: what the rules say, and where they are open."""

from difflib import get_close_matches
from typing import Annotated

import typer
from rich.text import Text

from .. import Clause, Rules
from .._reading import choices_name
from .._support import ECHO_LIMIT, LANGUAGES, OPEN_POINTS, echo, stated_rules
from .options import Json, Lang, RuleOptions, keyword, rule_options, rules_from
from .output import fail, print_json, print_text
from .reading_files import RulesFile, playable_rules
from .sentences import words

# The headings of the game's rule sheet, in its order, each with the clauses that rest on it.
_SHEET = {
    "cards": ["cards.deck", "cards.bombs"],
    "setup": ["deal.players", "deal.hands", "pass.exchange", "lead.first"],
    "flow": ["turn.order", "play.from-hand", "trick.winner-leads", "match.length"],
    "must-follow": ["play.follow-suit", "play.void-bomb"],
    "break": ["play.no-bomb-lead", "play.no-bomb-follow", "play.void-bomb", "break.trigger"],
    "notes": ["play.follow-suit", "play.no-bomb-lead"],
    "tricks": ["trick.one-suit", "trick.two-suits", "trick.three-suits", "trick.tie"],
    "scoring": ["score.cards", "match.winner"],
}
# The clause that each open point bears on.
_CLAUSE_OF = {
    "break_on": Clause.BREAK_TRIGGER,
    "void_bomb": Clause.PLAY_VOID_BOMB,
    "break_timing": Clause.BREAK_TRIGGER,
    "first_leader": Clause.LEAD_FIRST,
}
# The clauses that each house rule changes.
_CHANGED_BY = {
    "bomb_points": ["score.cards"],
    "all_bombs": ["score.cards"],
    "tie": ["trick.tie"],
    "breaking": ["play.no-bomb-lead", "play.no-bomb-follow", "break.trigger"],
}
_SHEET_LANGUAGE = "ja"
_READING_WIDTH = 13


@rule_options()
def rules(
    topics: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="TOPICS",
            help="A clause (trick.tie), a group of clauses (play), a heading of the rule sheet "
            "(must-follow), an open point (break_on), 'open' for all open points, or a house "
            "rule (all_bombs). Default: everything.",
        ),
    ] = None,
    *,
    options: RuleOptions,
    source: RulesFile = None,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Show what the rules say, and where they are open.

    \b
    Examples:
      jantrick rules
      jantrick rules play.void-bomb --void-bomb forced
      jantrick rules ブレイク --lang ja
      jantrick rules open
      jantrick rules score --bomb-points -3
    """
    table = playable_rules(source, lang, options)
    if "players" in options:  # so that the match's length is stated for this table alone
        table = rules_from({"deals": table.deal_count}, table)
    chosen = {name for topic in topics or () for name in _named_by(topic, lang)}
    clauses = [clause for clause in Clause if clause in chosen or not topics]
    # With no break, nothing about it is left open.
    still_open = [each for each in clauses if table.breaking or each not in _SHEET["break"]]
    points = [point for point in OPEN_POINTS if point in chosen or _CLAUSE_OF[point] in still_open]
    if as_json:
        print_json(_as_data(clauses, points, table, lang))
        return
    for clause in clauses:
        _show_clause(clause, table, lang)
    for number, point in enumerate(points):
        if clauses or number:
            print_text()
        _show_point(point, table, lang)


def _topics() -> dict[str, list[str]]:
    """Each word that can be asked about, with the clauses and open points that it stands for."""
    topics: dict[str, list[str]] = {name: [name] for name in (*Clause, *OPEN_POINTS)}
    topics |= {"open": list(OPEN_POINTS), **_CHANGED_BY}
    for clause in Clause:
        topics.setdefault(clause.partition(".")[0], []).append(clause)
    # On the sheet, these two stand under a heading of their own.
    sheet = _SHEET | {"rules": _SHEET["must-follow"] + _SHEET["break"]}
    for heading, clauses in sheet.items():
        for title in words.translations(f"rules.heading.{heading}").values():
            topics.setdefault(title, clauses)
    return topics


def _spelling(topic: str) -> str:
    return keyword(topic).strip("[]「」 ").replace("_", "-").replace(" ", "-")


def _named_by(topic: str, lang: str) -> list[str]:
    topics, word = _topics(), _spelling(topic)
    spellings = {_spelling(name): meant for name, meant in topics.items()}
    if word not in spellings:
        near = ", ".join(_near(word, list(topics))) if word else ""
        key = "rules.unknown/near" if near else "rules.unknown"
        fail(words.say(lang, key, topic=echo(topic), near=near), lang)
    return spellings[word]


def _near(word: str, topics: list[str]) -> list[str]:
    """The topics that are named like the word, or else the clauses whose text has it."""
    named = [topic for topic in topics if word in _spelling(topic)]
    named += [point for point, readings in OPEN_POINTS.items() if word in readings]
    stating: list[str] = [
        clause
        for clause in Clause
        if any(word in _spelling(clause.text(lang)) for lang in LANGUAGES)
    ]
    return list(dict.fromkeys(named)) or stating or get_close_matches(word[:ECHO_LIMIT], topics)


def _headings(clause: Clause, lang: str) -> list[str]:
    return [words.say(lang, f"rules.heading.{each}") for each in _SHEET if clause in _SHEET[each]]


def _house_rules(clause: Clause, table: Rules) -> dict[str, object]:
    """Those in force that change the clause."""
    stated = stated_rules(table).items()
    return {name: value for name, value in stated if clause in _CHANGED_BY.get(name, ())}


def _as_data(
    clauses: list[Clause], points: list[str], table: Rules, lang: str
) -> dict[str, object]:
    return {
        "clauses": {clause: clause.text(lang, rules=table) for clause in clauses},
        "open_points": {point: _point_data(point, lang) for point in points},
        "headings": {clause: _headings(clause, _SHEET_LANGUAGE) for clause in clauses},
        "house_rules": {each: its for each in clauses if (its := _house_rules(each, table))},
    }


def _point_data(point: str, lang: str) -> dict[str, object]:
    return {
        "clause": _CLAUSE_OF[point],
        "question": words.say(lang, f"rules.question.{point}"),
        "default": OPEN_POINTS[point][0],
        "readings": {each: words.say(lang, f"rules.reading.{each}") for each in OPEN_POINTS[point]},
    }


def _show_clause(clause: Clause, table: Rules, lang: str) -> None:
    headings = _headings(clause, lang)
    if lang != _SHEET_LANGUAGE:
        pairs = zip(_headings(clause, _SHEET_LANGUAGE), headings, strict=True)
        headings = [f"{printed} ({translated})" for printed, translated in pairs]
    print_text(clause, style="bold")
    print_text(clause.text(lang, rules=table), indent=2)
    if house := _house_rules(clause, table):
        mark = words.say(lang, "rules.house-rule", choices=choices_name(house), headings=headings)
        print_text(mark, style="yellow", indent=2)
    else:
        key = "rules.on-sheet" if headings else "rules.not-on-sheet"
        print_text(words.say(lang, key, headings=headings), style="dim", indent=2)


def _show_point(point: str, table: Rules, lang: str) -> None:
    title = words.say(lang, "rules.open-point", point=point)
    print_text(Text(title, "bold"), Text(f" [{_CLAUSE_OF[point]}]", "dim"))
    print_text(words.say(lang, f"rules.question.{point}"), indent=2)
    marks = {getattr(table, point): "rules.chosen", OPEN_POINTS[point][0]: "rules.default"}
    for reading in OPEN_POINTS[point]:
        name = Text(reading.ljust(_READING_WIDTH), "cyan")
        mark = Text(words.say(lang, marks[reading]) if reading in marks else "", "bold")
        print_text(
            name, words.say(lang, f"rules.reading.{reading}"), mark, indent=4, hang=_READING_WIDTH
        )
