"""`jantrick prove`, `find` and `bounds`: a question about every deal, or about those that fit."""

from collections.abc import Callable
from functools import partial, reduce
from time import monotonic
from typing import Annotated, Any, NamedTuple, TypeAlias

import typer
from attrs import asdict, evolve

from .. import Finished, Rules, apply, history, verify, write_record
from .._reading import choices_name, choices_of, smallest_choices
from .._support import OPEN_POINTS, dealing
from ..simulation import Proportion
from ..verify._claims import words
from .bot_names import BOTS, bot_names
from .game_files import Encoding
from .given import After, Hand, Seat, given_file, given_hand
from .options import Json, Lang, RuleOptions, flag_of, rule_options
from .output import ERROR, NO, fail, print_json, print_text, progress, stdout
from .reading_files import RulesFile, playable_rules

Claim = Annotated[
    str, typer.Argument(metavar="CLAIM", help="A Python expression about one deal. It is not run.")
]
AllReadings = Annotated[
    bool, typer.Option("--all-readings", help="Try every reading, and sum up by open point.")
]
Bots = Annotated[
    str | None,
    typer.Option(
        metavar="NAMES",
        help="Who plays, to tell how often it happens: random, careful or search. "
        "One name for all seats, or one for each, with commas.",
    ),
]
Timeout = Annotated[
    float, typer.Option(metavar="SECONDS", help="When to give up on a reading, as unknown.")
]
_STATUS = {"proved": 0, "found": 0, "refuted": NO, "impossible": NO, "unknown": ERROR}
_STYLES = {0: "bold green", NO: "bold red", ERROR: "bold yellow"}
# Play stops at these deals, or sooner with slow bots or a claim that is slow to evaluate.
_SAMPLE, _BATCH, _SAMPLE_SECONDS = 2000, 10, 10
_FACTS = """

    \b
    Facts:
      deal   players seats tricks plays break_trick
             by seat: dealt passes hands scores bombs tricks_won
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
      jantrick prove "all(t.bombs < 4 for t in tricks)" --all-readings
      jantrick prove "scores[2] >= -10" --after notes.txt --seat 2"""
_FIND = """Find a legal deal of which a claim is true.

    Prints it as a record that `check` reads, and how often play gives such a deal.
    Status: 0 found, 1 impossible, 2 out of time or a faulty claim.

    \b
    Examples:
      jantrick find "bombs[0] == 9" --players 3
      jantrick find "bombs[0] == 0" --hand "R1 R3 R7 S2 S6 S12 P4 P5 P9" --bots careful"""
_BOUNDS = """Find the least and the most that a number can come to in a legal deal.

    The number is written as a claim is. Also prints how often play gives each.
    Status: 0 both found, 2 out of time or a faulty expression.

    \b
    Examples:
      jantrick bounds "scores[0]"
      jantrick bounds "scores[2]" --after notes.txt --seat 2"""


_Data: TypeAlias = dict[str, Any]
_Result: TypeAlias = verify.Answer | verify.Bounds


class _Question(NamedTuple):
    ask: Callable[..., _Result]
    claim: str
    given: Any  # the library's own form of `given=`, which can also hold notes with few hands
    bots: list[str]
    timeout: float
    lang: str
    as_json: bool

    def put(self, given: object) -> _Result:
        return self.ask(self.claim, given=given, timeout=self.timeout)


def _command(ask: Callable[..., _Result], description: str) -> Callable[..., None]:
    @rule_options(without=("deals",))
    def command(
        claim: Claim,
        *,
        hand: Hand = None,
        after: After = None,
        seat: Seat = None,
        encoding: Encoding = None,
        bots: Bots = None,
        options: RuleOptions,
        source: RulesFile = None,
        all_readings: AllReadings = False,
        timeout: Timeout = 60,
        lang: Lang = "en",
        as_json: Json = False,
    ) -> None:
        chosen = [flag_of(point) for point in OPEN_POINTS if point in options]
        for is_misuse, key in [
            (all_readings and chosen, "claim.all-or-one"),
            (all_readings and after, "claim.all-or-file"),
            (hand is not None and after, "claim.hand-or-file"),
            ((seat is not None or encoding) and not after, "claim.needs-file"),
        ]:
            if is_misuse:
                fail(words.say(lang, key, options=chosen), lang)
        own, defaults = asdict(playable_rules(source, lang, options)), asdict(Rules())
        changes = {name: own[name] for name in own if own[name] != defaults[name]} | options
        if after:
            given = given_file(claim, after, seat, changes, encoding, lang)
        else:
            given = given_hand(hand, changes)
        names = [] if bots is None else bot_names(bots, given.rules.players, lang)
        seated = names * given.rules.players if len(names) == 1 else names
        question = _Question(ask, claim, given, seated, timeout, lang, as_json)
        if all_readings:
            raise typer.Exit(_under_every_reading(question, hand))
        raise typer.Exit(_under_one_reading(question))

    command.__name__, command.__doc__ = ask.__name__, description + _FACTS
    return command


prove, find = _command(verify.prove, _PROVE), _command(verify.find, _FIND)
bounds = _command(verify.bounds, _BOUNDS)


def _under_one_reading(question: _Question) -> int:
    lang = question.lang
    with progress(words.say(lang, "claim.solving")):
        result = question.put(question.given)
    status, data = _status(result), _as_data(question.given.rules, result, lang)
    if isinstance(result, verify.Bounds):
        notes = _how_often_each_bound(question, result, data)
        advice = "claim.longer" if status == ERROR else "bounds.deals"
        notes.append(words.say(lang, advice))
    elif result.state:
        often = _frequency(question, question.claim, bool(result))
        data["frequency"] = _frequency_data(often)
        notes = [_how_often(question, "claim.often-true" if result else "claim.often-false", often)]
    else:
        data["frequency"] = None
        notes = [words.say(lang, "claim.longer")] if status == ERROR else []
    if question.as_json:
        print_json(_question_data(question) | data)
    elif data.get("record"):
        # Not through Rich, as a record that is wrapped or coloured can't be read again.
        comments = [f"# {note}" for note in (data["message"], *notes)]
        print(data["record"], *comments, sep="\n", file=stdout())
    else:
        print_text(data["message"], style=_STYLES[status])
        for note in notes:
            print_text(note)
    return status


def _how_often_each_bound(question: _Question, found: verify.Bounds, data: _Data) -> list[str]:
    """Also adds the counts to `data`."""
    values = [value for value in dict.fromkeys([found.low, found.high]) if value is not None]
    often = {each: _frequency(question, f"({question.claim}\n) == {each}", True) for each in values}
    for end, value in ("lowest", found.low), ("highest", found.high):
        if value is not None:
            data[end]["frequency"] = _frequency_data(often[value])
    return [_how_often(question, "claim.often-value", often[each], value=each) for each in values]


def _frequency(question: _Question, claim: str, value: bool) -> Proportion:
    """How often play gives the claim that value."""
    given = question.given if question.given.described else None
    bots = [BOTS[name] for name in question.bots] or None
    sample = partial(verify.frequency, claim, question.given.rules, given=given, bots=bots)
    true = deals = 0
    deadline = monotonic() + min(_SAMPLE_SECONDS, question.timeout)
    with progress(words.say(question.lang, "claim.sampling"), _SAMPLE) as advance:
        while deals < _SAMPLE and (not deals or monotonic() < deadline):
            true += sample(deals=_BATCH, seed=deals).count
            deals += _BATCH
            advance(_BATCH)
    return Proportion(true if value else deals - true, deals)


def _how_often(question: _Question, key: str, often: Proportion, value: int | None = None) -> str:
    low, high = often.interval
    who = words.phrase("claim.by-bots" if question.bots else "claim.at-random", bots=question.bots)
    counted = words.phrase("claim.often", count=often.count, deals=often.deals, low=low, high=high)
    return words.say(question.lang, key, who=who, often=counted, value=value)


def _status(result: _Result) -> int:
    if isinstance(result, verify.Answer):
        return _STATUS[result.outcome]
    return ERROR if result.low is None or result.high is None else 0


def _question_data(question: _Question) -> _Data:
    return {"claim": question.claim, "players": question.given.rules.players}


def _frequency_data(often: Proportion) -> _Data:
    return {**asdict(often), "share": often.share, "interval": often.interval}


def _as_data(rules: Rules, result: _Result, lang: str) -> _Data:
    def record(deal: Finished) -> str:
        """Played again, as it may have been found under another `first_leader`."""
        return write_record(reduce(apply, history(deal), dealing(evolve(rules, deals=1), None)))

    data: _Data = {"reading": choices_of(rules), "message": result.message(lang)}
    if isinstance(result, verify.Answer):
        return data | {"outcome": result.outcome, "record": result.state and record(result.state)}
    ends = {"lowest": result.lowest, "highest": result.highest}
    deals = {end: deal and {"record": record(deal)} for end, deal in ends.items()}
    return {**data, "low": result.low, "high": result.high, **deals}


def _headline(result: _Result, lang: str) -> str:
    if isinstance(result, verify.Answer):
        return words.say(lang, f"claim.outcome.{result.outcome}")
    key = "claim.outcome.unknown" if _status(result) == ERROR else "bounds.range"
    return words.say(lang, key, low=result.low, high=result.high)


def _under_every_reading(question: _Question, hand: str | None) -> int:
    lang, readings = question.lang, question.given.rules.readings()
    # Who leads first in later deals makes no difference within one.
    within_a_deal = {each: evolve(each, first_leader="draw") for each in readings}
    asked: dict[Rules, _Result] = {}
    distinct = dict.fromkeys(within_a_deal.values())
    with progress(words.say(lang, "claim.solving"), len(distinct)) as advance:
        for reading in distinct:
            asked[reading] = question.put(given_hand(hand, asdict(reading)))
            advance(1)
    results = {each: asked[same] for each, same in within_a_deal.items()}
    # One no settles it, whatever else is unknown.
    overall = min(asked.values(), key=lambda each: (NO, ERROR, 0).index(_status(each)))
    if question.as_json:
        data = _question_data(question)
        if isinstance(overall, verify.Answer):
            data["outcome"] = overall.outcome
        print_json(data | {"readings": [_as_data(*each, lang) for each in results.items()]})
    else:
        _sum_up(question, results)
    return _status(overall)


def _sum_up(question: _Question, results: dict[Rules, _Result]) -> None:
    lang, total = question.lang, len(results)
    groups: dict[tuple[int, str], list[Rules]] = {}
    for reading, result in results.items():
        groups.setdefault((_status(result), _headline(result, lang)), []).append(reading)
    for (status, headline), some in sorted(groups.items()):
        said = words.say(lang, "claim.readings", outcome=headline, count=len(some), total=total)
        print_text(said, style=_STYLES[status])
        for choice in filter(None, smallest_choices(some)):
            when = words.say(lang, "claim.when", choices=choices_name(choice))
            print_text(when, indent=2, hang=2)
    if question.given.described:
        print_text(words.say(lang, "given.all", parts=question.given.described))
    if any(isinstance(each, verify.Answer) and each.state for each in results.values()):
        print_text(words.say(lang, "claim.one-reading"))
    if any(status == ERROR for status, _ in groups):
        print_text(words.say(lang, "claim.longer"))
