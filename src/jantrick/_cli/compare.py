"""`jantrick compare`: where two readings differ, and how often it matters."""

import logging
import re
from typing import Annotated, NamedTuple

import typer
from attrs import evolve

from .. import CardSet, Rules
from .._reading import choices_of, point_name
from .._support import HOUSE_RULES, OPEN_POINTS, WORD, echo, fold, stated_rules
from ..verify import Difference, Impact, Reading, difference, impact
from .options import Json, Lang, RuleOptions, rule_options, rules_from
from .output import fail, print_json, print_text, progress
from .reading_files import ReadingFiles, house_data, reading_from
from .sentences import words

# No two open points share the name of a reading, so the name alone will do.
_CHOICES = {
    spelling.replace("_", "-"): (point, reading)
    for point, readings in OPEN_POINTS.items()
    for reading in readings
    for spelling in (reading, f"{point}={reading}")
}


class _Side(NamedTuple):
    reading: Reading
    source: str | None = None  # its file and name, if it came from one

    def data(self) -> dict[str, object]:
        stated = stated_rules(self.reading.rules).items()
        house = {name: value for name, value in stated if name in HOUSE_RULES}
        return {**choices_of(self.reading.rules), **house, **house_data(self.reading, self.source)}


@rule_options(without=("deals", "passing"))
def compare(
    readings: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="READINGS",
            help="Two readings, or one to compare with the default. Each is 'default', or choices "
            "joined by commas, such as 'forced' or 'break_on=void,next-trick'.",
        ),
    ] = None,
    *,
    options: RuleOptions,
    files: ReadingFiles = None,
    deals: Annotated[int, typer.Option(metavar="N", help="How many random deals to play.")] = 10000,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes those deals.")] = 0,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Show where two readings differ, and how often it matters.

    Prints a smallest position that tells them apart, and the share of random deals in which they
    part. In place of READINGS, the rule options name one to compare with the default. Beside
    READINGS, a house rule holds for both. Each --reading counts as one reading, and the rule
    options then change it.

    \b
    Examples:
      jantrick compare --void-bomb forced
      jantrick compare --tie last
      jantrick compare next-trick void,next-trick --players 3
      jantrick compare --reading examples/house_rules.py:ranked_bombs
    """
    a, b = _pair([_parse(text, lang) for text in readings or ()], files or [], options, lang)
    logging.getLogger("jantrick.verify").addHandler(logging.NullHandler())  # `_tell` says it
    with progress(words.say(lang, "simulate.progress"), deals) as advance:
        measured = impact(a.reading, b.reading, deals=deals, seed=seed, progress=advance)
        case = difference(a.reading, b.reading)
    if as_json:
        data = {"players": a.reading.rules.players, "a": a.data(), "b": b.data()}
        print_json(data | _as_data(case, measured, seed, lang))
    else:
        sampled = any(side.reading.legal or side.reading.score for side in (a, b))
        _tell(case, measured, seed, lang, sampled)


def _pair(
    named: list[dict[str, str]], sources: list[str], options: RuleOptions, lang: str
) -> list[_Side]:
    """The readings named in words, then those from files. The default stands before a lone one."""
    if named and options.keys() & OPEN_POINTS:  # meant for one reading, for both, or as another?
        fail(words.say(lang, "compare.words-or-options"), lang)
    own = [_Side(reading_from(source, lang, options), source) for source in sources]
    table = rules_from(options) if named else Rules(options.get("players", Rules().players))
    if own:
        table = evolve(table, players=own[0].reading.rules.players)
    if not named and not own and options.keys() - {"players"}:
        named = [options]
    sides = [_Side(Reading(rules_from(choices, table))) for choices in named] + own
    if len(sides) not in (1, 2):
        fail(words.say(lang, "compare.one-or-two"), lang)
    return sides if len(sides) == 2 else [_Side(Reading(table)), *sides]


def _parse(text: str, lang: str) -> dict[str, str]:
    chosen: dict[str, str] = {}
    tidy = re.sub("[=:] ?", "=", " ".join(fold(text).split()).replace(" =", "=")).replace("_", "-")
    for word in re.findall(WORD, tidy) or [""]:
        if word == "default":
            continue
        if word not in _CHOICES:
            known = "".join(f"\n  {name}: {', '.join(its)}" for name, its in OPEN_POINTS.items())
            fail(words.say(lang, "compare.unknown", typed=echo(text), known=known), lang)
        point, reading = _CHOICES[word]
        if chosen.setdefault(point, reading) != reading:
            both = chosen[point], reading
            fail(words.say(lang, "compare.both", point=point_name(point), choices=both), lang)
    return chosen


def _tell(case: Difference | None, measured: Impact, seed: int, lang: str, sampled: bool) -> None:
    if case is None:
        print_text(words.say(lang, "compare.none-found" if sampled else "compare.same"))
    else:
        key = "compare.smallest" if case.exact else "compare.case"
        print_text(words.say(lang, key, size=case.cards_per_hand), style="bold")
        for line in ["", *case.record.splitlines(), ""]:
            print_text(f"    {line}".rstrip())
        print_text(case.message(lang), "\n")
    if sampled or (case and case.about != "leader"):
        low, high = measured.interval
        print_text(
            words.say(lang, "compare.share", share=measured.share, low=low, high=high), style="bold"
        )
        print_text(words.say(lang, "compare.deals", deals=measured.deals, seed=seed))
    elif case:
        print_text(words.say(lang, "compare.between-deals"))


def _as_data(case: Difference | None, measured: Impact, seed: int, lang: str) -> dict[str, object]:
    def answer(value: CardSet | tuple[int, ...]) -> list[str] | list[int]:
        return list(map(str, value)) if isinstance(value, CardSet) else list(value)

    return {
        "difference": case
        and {
            "about": case.about,
            "a": answer(case.a),
            "b": answer(case.b),
            "cards_per_hand": case.cards_per_hand,
            "exact": case.exact,
            "record": case.record,
            "message": case.message(lang),
        },
        "impact": {
            "share": measured.share,
            "interval": measured.interval,
            "affected": measured.affected,
            "deals": measured.deals,
            "seed": str(seed),
        },
    }
