"""`jantrick compare`: where two readings differ, and how often it matters."""

import re
from typing import Annotated

import typer
from rich.text import Text

from .._rules import OPEN_POINTS, CardSet, Rules, in_language
from .._words import WORD, echo, fold
from ..verify import Difference, Impact, difference
from ..verify._readings import deal_outcomes
from .options import BreakOn, BreakTiming, FirstLeader, Json, Lang, Players, VoidBomb, rules_from
from .output import fail, print_json, progress, say
from .readings import choices_of

# No two open points share the name of a reading, so the name alone will do.
_CHOICES = {
    spelling.replace("_", "-"): (point, reading)
    for point, readings in OPEN_POINTS.items()
    for reading in readings
    for spelling in (reading, f"{point}={reading}")
}


def compare(
    readings: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="READINGS",
            help="Two readings, or one to compare with the default. Each is 'default', or choices "
            "joined by commas, such as 'forced' or 'break_on=void,next-trick'.",
        ),
    ] = None,
    players: Players = None,
    break_on: BreakOn = None,
    void_bomb: VoidBomb = None,
    break_timing: BreakTiming = None,
    first_leader: FirstLeader = None,
    deals: Annotated[int, typer.Option(metavar="N", help="How many random deals to play.")] = 10000,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes those deals.")] = 0,
    lang: Lang = "en",
    as_json: Json = False,
) -> None:
    """Show where two readings differ, and how often it matters.

    Prints a smallest position that tells them apart, and the share of random deals in which they
    part. In place of READINGS, the rule options name one to compare with the default.

    \b
    Examples:
      jantrick compare --void-bomb forced
      jantrick compare next-trick void,next-trick --players 3
    """
    choices = [_parse(text, lang) for text in readings or ()]
    options = dict(zip(OPEN_POINTS, (break_on, void_bomb, break_timing, first_leader), strict=True))
    if given := {point: reading for point, reading in options.items() if reading}:
        if choices:  # the options could be meant for one reading, for both, or as another
            english = "name readings by words or by options, not both. Join choices with commas"
            japanese = "解釈は名前かオプションのどちらかで指定してください。組み合わせるときの例"
            fail(f"{in_language(lang, english, japanese)}: jantrick compare void,next-trick", lang)
        choices.append(dict(given))
    if len(choices) not in (1, 2):
        english = "name one or two readings, as in: jantrick compare default void,next-trick"
        japanese = "解釈を1つか2つ指定してください。例: jantrick compare default void,next-trick"
        fail(in_language(lang, english, japanese), lang)
    a, b = (rules_from(players=players, **chosen) for chosen in [{}, *choices][-2:])

    outcomes, affected = deal_outcomes(a, b, deals, seed), 0
    with progress(in_language(lang, "Playing deals", "試行中"), deals) as advance:
        for parted in outcomes:
            affected += parted
            advance(1)
    case, measured = difference(a, b), Impact(affected, deals)
    if as_json:
        print_json(_as_data(a, b, case, measured, seed, lang))
    else:
        _tell(case, measured, seed, lang)


def _parse(text: str, lang: str) -> dict[str, str]:
    chosen: dict[str, str] = {}
    tidy = re.sub("[=:] ?", "=", " ".join(fold(text).split()).replace(" =", "=")).replace("_", "-")
    for word in re.findall(WORD, tidy) or [""]:
        if word == "default":
            continue
        if word not in _CHOICES:
            known = "".join(f"\n  {name}: {', '.join(its)}" for name, its in OPEN_POINTS.items())
            english = f"{echo(text)} is not a reading. Use 'default', or choose from:{known}"
            japanese = (
                f"{echo(text)}という解釈はありません。default か、次から選んでください。{known}"
            )
            fail(in_language(lang, english, japanese), lang)
        point, reading = _CHOICES[word]
        if chosen.setdefault(point, reading) != reading:
            english = f"{point} can't be both {chosen[point]} and {reading} in one reading"
            japanese = f"1つの解釈で {point} を {chosen[point]} と {reading} の両方にはできません。"
            fail(in_language(lang, english, japanese), lang)
    return chosen


def _tell(case: Difference | None, measured: Impact, seed: int, lang: str) -> None:
    if case is None:
        say(in_language(lang, "The two readings are the same.", "2つの解釈は同じです。"))
        return
    english = f"A smallest case, with {case.cards_per_hand} cards per hand:"
    say(
        in_language(lang, english, f"違いが出る最小の例（手札{case.cards_per_hand}枚）"),
        style="bold",
    )
    for line in ["", *case.record.splitlines(), ""]:
        say(f"    {line}".rstrip())
    say(case.message(lang), "\n")
    if case.about == "leader":
        english = "Within a deal, the two never differ."
        say(in_language(lang, english, "ディールの中のプレイに違いはありません。"))
        return
    share, deals = f"{measured.share:.1%}", f"{measured.deals:,}"
    low, high = (f"{limit:.1%}" for limit in measured.interval)
    if lang == "ja":
        say("ディールの", Text(share, "bold"), f"で違いが出ます（95%信頼区間 {low}〜{high}）。")
        say(f"解釈Aで{deals}ディールをランダムにプレイした結果です（シード {seed}）。")
    else:
        say("They differ in ", Text(share, "bold"), f" of deals (95% interval: {low} to {high}).")
        say(f"Random deals played under A: {deals}, with seed {seed}.")


def _as_data(
    a: Rules, b: Rules, case: Difference | None, measured: Impact, seed: int, lang: str
) -> dict[str, object]:
    def answer(value: CardSet | tuple[int, ...]) -> list[str] | list[int]:
        return list(map(str, value)) if isinstance(value, CardSet) else list(value)

    return {
        "players": a.players,
        "a": choices_of(a),
        "b": choices_of(b),
        "difference": case
        and {
            "about": case.about,
            "a": answer(case.a),
            "b": answer(case.b),
            "cards_per_hand": case.cards_per_hand,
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
