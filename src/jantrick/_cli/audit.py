"""`jantrick audit`: does an engine, in any language, play by the rules?"""

import json
from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Any

import typer
from attrs import evolve
from rich.text import Text

from .. import Clause, write_record
from .._reading import Reading, reading_name
from .._support import Catalogue, stated_rules
from .options import Json, Lang, RuleOptions, flag_of, rule_options
from .output import NO, console, fail, print_json, print_text, progress
from .processes import exit_on_signals
from .reading_files import ReadingFile, house_data, playable_rules, reading_from

if TYPE_CHECKING:
    from .._audit import Findings, Mistake, Parting

words = Catalogue("jantrick._audit")
_OF_CARD_PLAY = ("break_on", "void_bomb", "break_timing")
_OF_THE_FLOW = ("first_leader", "deals", "passing")  # which only a whole match shows
_ONLY_IN_MATCHES = {
    Clause.PASS_EXCHANGE,
    Clause.LEAD_FIRST,
    Clause.TURN_ORDER,
    Clause.TRICK_WINNER_LEADS,
    Clause.MATCH_WINNER,
}
_NEVER_ASKED = {
    Clause.DEAL_PLAYERS,
    Clause.DEAL_HANDS,
    Clause.TURN_OWN_MOVE,
    Clause.TURN_PHASE,
    Clause.TURN_STALE,
    Clause.MATCH_LENGTH,
}


@rule_options()
def audit(
    command: Annotated[
        list[str],
        typer.Argument(metavar="-- COMMAND...", help="The engine. It is run without a shell."),
    ],
    *,
    whole: Annotated[
        bool,
        typer.Option("--matches", help="Also ask about whole matches: the pass, leads and totals."),
    ] = False,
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
    With --matches:
      {"ask": "match", "players": 3,
       "deals": [{"hands": ..., "passes": ..., "leader": 0, "plays": ...}]}
      -> {"deals": [{"hands": ..., "legal": ..., "winners": ..., "scores": ...}],
          "totals": [-8, -8, 7], "winners": [2]}

    \b
    Example:
      jantrick audit --matches -- node examples/engine.js
    """
    from .. import _audit

    def ask(asked: Sequence[Any]) -> list[Any]:
        with progress(words.say(lang, "audit.progress"), len(asked)) as advance:
            return _audit.ask_command(command, asked, timeout=timeout, advance=advance)

    if not 0 < timeout <= 3600:
        fail(words.say(lang, "audit.timeout"), lang)
    if whole:
        reading = Reading(playable_rules(source, lang, options))
    elif flow := [flag_of(name) for name in _OF_THE_FLOW if name in options]:
        fail(words.say(lang, "audit.needs-matches", options=flow), lang)
    else:  # a file's rules for the flow go unasked, and so unnamed
        reading = reading_from(source, lang, options)
        asked = evolve(reading.rules, first_leader="draw", deals=None, passing=True)
        reading = evolve(reading, rules=asked)
    tables = (options["players"],) if "players" in options else (3, 4)
    try:
        with exit_on_signals():
            found = _audit.audit(ask, reading, tables, whole=whole)
    except _audit.EngineFailure as failure:
        fail(failure.message(lang), lang)
    if as_json:
        print_json(_as_data(found, reading, source, tables, lang))
    else:
        _tell(found, reading, lang)
    if not found.agrees:
        raise typer.Exit(NO)


def _by_clause(found: "Findings") -> dict[str, int]:
    return dict(Counter(str(each.explain()[0]) for each in found.mistakes).most_common())


def _as_data(
    found: "Findings", reading: Reading, source: str | None, tables: Sequence[int], lang: str
) -> object:
    def reading_data(reading: Reading) -> dict[str, object]:
        points = {point: getattr(reading.rules, point) for point in _OF_CARD_PLAY}
        stated = {k: v for k, v in stated_rules(reading.rules).items() if k != "players"}
        return points | stated | house_data(reading, source)

    not_asked = _NEVER_ASKED if found.matches else _NEVER_ASKED | _ONLY_IN_MATCHES
    matches = {
        "asked": found.matches,
        "wrong": len(found.partings),
        "first": _parting_data(found.partings[0], lang) if found.partings else None,
    }
    return {
        "agrees": found.agrees,
        "players": list(tables),
        "reading": reading_data(reading),
        "follows": found.follows and reading_data(found.follows),
        "questions": found.asked,
        "wrong": _by_clause(found),
        "smallest": _mistake_data(found.mistakes[0], lang) if found.mistakes else None,
        "matches": matches if found.matches else None,
        "not_asked": [clause for clause in Clause if clause in not_asked],
    }


def _mistake_data(mistake: "Mistake", lang: str) -> dict[str, Any]:
    from .._audit import answer_data, question_data

    clause, message = mistake.explain(lang)
    return {
        "question": question_data(mistake.question),
        "expected": answer_data(mistake.question, mistake.expected),
        "answer": answer_data(mistake.question, mistake.given),
        "clause": clause,
        "message": message,
    }


def _parting_data(parting: "Parting", lang: str) -> dict[str, Any]:
    from .._audit import path_text, plain, question_data

    place, (clause, message) = parting.place, parting.explain(lang)
    return {
        "deal": place.deal,
        "trick": place.trick,
        "seat": place.seat,
        "path": path_text(place.path),
        "expected": plain(place.expected),
        "answer": plain(parting.given),
        "clause": clause,
        "message": message,
        "record": write_record(parting.match),
        "question": question_data(parting.match),
    }


def _tell(found: "Findings", reading: Reading, lang: str) -> None:
    name = reading_name(reading)
    _verdict("audit.questions", found.asked, len(found.mistakes), lang, reading=name)
    if found.matches:
        _verdict("audit.matches", found.matches, len(found.partings), lang)
    if found.mistakes and found.follows:
        followed = reading_name(found.follows)
        print_text(words.say(lang, "audit.follows", reading=followed), style="bold")
    elif found.mistakes:
        counts = ", ".join(f"{clause} {count:,}" for clause, count in _by_clause(found).items())
        print_text(words.say(lang, "audit.follows-none", counts=counts))
    print_text(words.say(lang, "audit.not-asked/matches" if found.matches else "audit.not-asked"))
    # The record is long, so it comes first, and what went wrong stays on the screen.
    if found.partings:
        _tell_parting(_parting_data(found.partings[0], lang), lang)
    if found.mistakes:
        data = _mistake_data(found.mistakes[0], lang)
        _tell_wrong(words.say(lang, "audit.smallest"), json.dumps(data["question"]), data, lang)


def _verdict(key: str, asked: int, wrong: int, lang: str, **facts: Any) -> None:
    sentence = words.say(lang, f"{key}/wrong" if wrong else key, asked=asked, wrong=wrong, **facts)
    print_text(sentence, style="bold red" if wrong else "bold green")


def _tell_parting(data: dict[str, Any], lang: str) -> None:
    print_text("\n", words.say(lang, "audit.record"), "\n")
    console().out(data["record"], end="")
    steps = [] if data["deal"] else [words.say(lang, "audit.at.end")]
    steps += [
        words.say(lang, f"audit.at.{step}", number=data[step])
        for step in ("deal", "trick", "seat")
        if data[step] is not None
    ]
    place = words.say(lang, "audit.at.between").join(steps)
    _tell_wrong(words.say(lang, "audit.parts", place=place), data["path"], data, lang)


def _tell_wrong(heading: str, asked: str, data: dict[str, Any], lang: str) -> None:
    print_text("\n", heading)
    for line in (
        asked,
        words.say(lang, "audit.expected", answer=json.dumps(data["expected"])),
        words.say(lang, "audit.answered", answer=json.dumps(data["answer"])),
    ):
        console().out(f"  {line}")  # never wrapped, so it can be pasted
    print_text(data["message"], Text(f" [{data['clause']}]", "dim"))
