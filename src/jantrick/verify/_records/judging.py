"""Judges a recorded game under one reading, and weighs it against all 36."""

from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

from attrs import evolve

from ..._formats.record import Record, parse, rules_of, seat_order_fault
from ..._old import (
    CARDS,
    LANGUAGES,
    OPEN_POINTS,
    Play,
    Reading,
    Rules,
    as_reading,
    function_names,
    made,
    winners_of,
)
from .breaches import breaches
from .fitting import conflicts_by_seat, typing_error
from .games import Game, follow
from .reports import Conflict, Progress, Report, RuledOut
from .unseen import Breach


def judge_record(record: str | bytes, reading: Rules | Reading | None = None) -> Report:
    """The scores of a game from a real table, and every move in it that breaks a rule.

    Args:
        record: Notes or a spreadsheet, at most 1 MB. Any hands and scores may be left out, a deal
            may have only its score, and the last may stop anywhere.
        reading: What to judge it under, in place of the record's header. The number of players,
            the number of deals and the passing stay the record's where it gives them.

    Raises:
        FormatError: A slip in writing, which no reading explains: a bad line, a card played twice
            or not held, a wrong score, or whole deals written by seat without saying so.
        InvalidValue: A `Reading`'s function raised or gave an impossible answer.
    """
    given = None if reading is None else as_reading(reading, "reading")
    written = parse(record)
    chosen = _for_table(given, written) if given else Reading(rules_of(written, None))
    game = follow(written, chosen)
    if game.fault:
        raise typing_error(written, chosen, game)
    found = list(breaches(written, chosen, game))
    by_seat = conflicts_by_seat(written, chosen) if found else None
    # A few tricks may be legal in the other order by chance, but hardly a whole deal.
    if by_seat == 0 and any(len(deal.plays) == len(CARDS) for deal in game.deals):
        raise seat_order_fault(found[0].fault())
    return _report(written, chosen, game, found, by_seat)


def _for_table(reading: Reading, record: Record) -> Reading:
    stated = {"players" if key == "names" else key for key in record.stated}
    table = {key: getattr(record.rules, key) for key in stated & {"players", "deals", "passing"}}
    return evolve(reading, rules=rules_of(record, evolve(reading.rules, **table)))


def _report(
    record: Record, reading: Reading, game: Game, found: list[Breach], by_seat: int | None
) -> Report:
    rules = reading.rules
    deals = [deal for deal in game.deals if deal.plays or deal.complete]
    scores = tuple(deal.scores(reading) for deal in deals)
    totals = tuple(sum(each[seat] for each in scores) for seat in range(rules.players))
    firsts = {
        each: next(map(_conflict, breaches(record, evolve(reading, rules=each), game)), None)
        for each in rules.readings()
    }
    fitting = tuple(each for each, conflict in firsts.items() if not conflict)
    last = record.deals[-1].entries if record.deals else None
    return made(
        Report,
        rules=rules,
        names=record.names,
        scores=scores,
        totals=totals,
        winners=winners_of(totals) if sum(d.complete for d in deals) == rules.deal_count else (),
        conflicts=tuple(map(_conflict, found)),
        fitting=fitting,
        progress=tuple(Progress(len(deal.winners), deal.complete) for deal in deals),
        ruled_out=tuple(_ruled_out(firsts, fitting)),
        house_rules=bool(function_names(reading)),
        all_shown=all(deal.plays and not deal.unseen for deal in deals),
        open_ended=bool(last and last["trick"] and not last["hand"] and not last["score"]),
        order_stated=record.by_seat is not None,
        conflicts_by_seat=by_seat,
    )


def _conflict(breach: Breach) -> Conflict:
    if breach.kind == "play" and breach.seat not in breach.deal.written.hands:
        breach = evolve(breach, kind="later-card")
    step, fault = breach.step, breach.fault()
    return made(
        Conflict,
        deal=step.deal,
        trick=step.trick,
        seat=breach.seat,
        card=step.move.card if isinstance(step.move, Play) else None,
        clause=breach.refusal and breach.refusal.clause,
        line=fault.line,
        column=fault.column,
        messages=tuple(map(fault.message, LANGUAGES)),
    )


def _ruled_out(
    firsts: dict[Rules, Conflict | None], fitting: tuple[Rules, ...]
) -> Iterator[RuledOut]:
    """Each smallest choice of values that no fitting reading has, with a conflict that it causes.

    A reading fits exactly if it has none of these choices.
    """
    smaller: list[dict[str, Any]] = []
    for chosen in _choices():
        if any(each.items() <= chosen.items() for each in smaller):
            continue
        # Starting from readings that fit, the choice is all that can be to blame.
        conflicts = [firsts[evolve(rules, **chosen)] for rules in fitting or firsts]
        if all(conflicts):
            smaller.append(chosen)
            last = max(filter(None, conflicts), key=lambda each: (each.line, each.column))
            yield RuledOut(tuple(chosen.items()), last)


def _choices() -> Iterator[dict[str, Any]]:
    """Every way to give values to some of the open points, the fewest first."""
    for count in range(len(OPEN_POINTS) + 1):
        for points in combinations(OPEN_POINTS, count):
            for values in product(*[OPEN_POINTS[point] for point in points]):
                yield dict(zip(points, values, strict=True))
