"""`jantrick prove` and `jantrick find`: a claim about every deal, or about some deal."""

from collections.abc import Callable, Iterator
from itertools import combinations, product
from time import monotonic
from typing import Annotated, Any

import typer
from attrs import asdict, evolve

from .. import Rules, verify
from .._support import Catalogue
from ..simulation import Proportion
from .options import Json, Lang, RuleOptions, rule_options, rules_from
from .output import ERROR, NO, fail, print_json, print_text, progress
from .readings import OPEN_POINTS, choices_of

words = Catalogue("jantrick.verify._claims")
Claim = Annotated[
    str, typer.Argument(metavar="CLAIM", help="A Python expression about one deal. It is not run.")
]
AllReadings = Annotated[
    bool, typer.Option("--all-readings", help="Try every reading, and sum up by open point.")
]
Timeout = Annotated[
    float, typer.Option(metavar="SECONDS", help="When to give up on a reading, as unknown.")
]
_STATUS = {"proved": 0, "found": 0, "refuted": NO, "impossible": NO, "unknown": ERROR}
_STYLES = {0: "bold green", NO: "bold red", ERROR: "bold yellow"}
# Random play stops at these deals, or sooner for a claim that is slow to evaluate.
_SAMPLE, _BATCH, _SAMPLE_SECONDS = 2000, 10, 10
_FACTS = """

    \b
    Facts:
      deal   players seats tricks plays break_trick
             by seat: hands scores bombs tricks_won
      trick  number leader winner cards suits bombs points broken clause
      play   seat card trick place led hand legal broken
      card   suit rank is_bomb points
    """

_PROVE = """Prove that a claim is true of every legal deal.

    If it is false, prints a deal that shows it, as a record that `check` reads.
    Status: 0 proved, 1 refuted, 2 out of time or a faulty claim.

    \b
    Examples:
      jantrick prove "break_trick <= 7"
      jantrick prove "all(t.bombs < 4 for t in tricks)" --all-readings"""
_FIND = """Find a legal deal of which a claim is true.

    Prints it as a record that `check` reads, and how often random play gives such a deal.
    Status: 0 found, 1 impossible, 2 out of time or a faulty claim.

    \b
    Example:
      jantrick find "bombs[0] == 9" --players 3"""


def _command(ask: Callable[..., verify.Answer], description: str) -> Callable[..., None]:
    @rule_options(without=("deals",))
    def command(
        claim: Claim,
        *,
        options: RuleOptions,
        all_readings: AllReadings = False,
        timeout: Timeout = 60,
        lang: Lang = "en",
        as_json: Json = False,
    ) -> None:
        chosen = [f"--{point.replace('_', '-')}" for point in OPEN_POINTS if point in options]
        if all_readings and chosen:
            fail(words.say(lang, "claim.all-or-one", options=chosen), lang)
        rules = rules_from(options)
        report = _under_every_reading if all_readings else _under_one_reading
        raise typer.Exit(
            report(claim, rules, lambda each: ask(claim, each, timeout=timeout), lang, as_json)
        )

    command.__name__, command.__doc__ = ask.__name__, description + _FACTS
    return command


prove, find = _command(verify.prove, _PROVE), _command(verify.find, _FIND)
_Ask = Callable[[Rules], verify.Answer]


def _under_one_reading(claim: str, rules: Rules, ask: _Ask, lang: str, as_json: bool) -> int:
    with progress(words.say(lang, "claim.solving")):
        answer = ask(rules)
    often = _frequency(claim, rules, bool(answer), lang) if answer.state else None
    status = _STATUS[answer.outcome]
    if as_json:
        measured = often and {**asdict(often), "share": often.share, "interval": often.interval}
        data = _as_data(rules, answer, lang)
        print_json({"claim": claim, "players": rules.players, **data, "frequency": measured})
    elif often:
        # As comments, so that the whole output is a record.
        (low, high), key = often.interval, "claim.often-true" if answer else "claim.often-false"
        print_text(answer.record or "")
        print_text("# ", answer.message(lang), style=_STYLES[status])
        print_text(
            "# ", words.say(lang, key, count=often.count, deals=often.deals, low=low, high=high)
        )
    else:
        print_text(answer.message(lang), style=_STYLES[status])
        if status == ERROR:
            print_text(words.say(lang, "claim.longer"))
    return status


def _frequency(claim: str, rules: Rules, value: bool, lang: str) -> Proportion:
    """How often random play gives the claim that value."""
    true = deals = 0
    deadline = monotonic() + _SAMPLE_SECONDS
    with progress(words.say(lang, "claim.sampling"), _SAMPLE) as advance:
        while deals < _SAMPLE and (not deals or monotonic() < deadline):
            true += verify.frequency(claim, rules, deals=_BATCH, seed=deals).count
            deals += _BATCH
            advance(_BATCH)
    return Proportion(true if value else deals - true, deals)


def _as_data(rules: Rules, answer: verify.Answer, lang: str) -> dict[str, object]:
    return {
        "reading": choices_of(rules),
        "outcome": answer.outcome,
        "message": answer.message(lang),
        "record": answer.record,
    }


def _under_every_reading(claim: str, rules: Rules, ask: _Ask, lang: str, as_json: bool) -> int:
    # Who leads first in later deals makes no difference within one.
    within_a_deal = {each: evolve(each, first_leader="draw") for each in rules.readings()}
    asked: dict[Rules, verify.Answer] = {}
    distinct = dict.fromkeys(within_a_deal.values())
    with progress(words.say(lang, "claim.solving"), len(distinct)) as advance:
        for reading in distinct:
            asked[reading] = ask(reading)
            advance(1)
    answers = {each: asked[same] for each, same in within_a_deal.items()}
    outcomes = {each: answer.outcome for each, answer in answers.items()}
    # One no settles it, whatever else is unknown.
    overall = min(outcomes.values(), key=lambda each: (NO, ERROR, 0).index(_STATUS[each]))
    if as_json:
        readings = [_as_data(each, answer, lang) for each, answer in answers.items()]
        data = {"claim": claim, "players": rules.players, "outcome": overall, "readings": readings}
        print_json(data)
        return _STATUS[overall]
    for outcome in sorted(set(outcomes.values()), key=_STATUS.__getitem__):
        some = {each for each in outcomes if outcomes[each] == outcome}
        heading = words.say(
            lang, "claim.readings", outcome=outcome, count=len(some), total=len(outcomes)
        )
        print_text(heading, style=_STYLES[_STATUS[outcome]])
        for choice in _choices_within(some, rules):
            phrases = [
                words.phrase("claim.choice", point=point, value=value) for point, value in choice
            ]
            if phrases:
                print_text(words.say(lang, "claim.when", choices=phrases), indent=2, hang=2)
    if any(answer.state for answer in asked.values()):
        print_text(words.say(lang, "claim.one-reading"))
    if "unknown" in outcomes.values():
        print_text(words.say(lang, "claim.longer"))
    return _STATUS[overall]


def _choices_within(some: set[Rules], rules: Rules) -> Iterator[list[tuple[str, Any]]]:
    """Smallest choices of values for open points, whose readings together are just these."""
    covered: set[Rules] = set()
    for count in range(len(OPEN_POINTS) + 1):
        for points in combinations(OPEN_POINTS, count):
            for values in product(*[OPEN_POINTS[point] for point in points]):
                choice: list[tuple[str, Any]] = list(zip(points, values, strict=True))
                readings = {evolve(each, **dict(choice)) for each in rules.readings()}
                if readings <= some and not readings <= covered:
                    covered |= readings
                    yield choice
