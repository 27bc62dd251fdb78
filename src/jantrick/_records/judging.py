"""Judges a recorded game under one reading, and weighs it against all 36."""

from collections.abc import Iterator, Mapping
from itertools import combinations, product
from typing import Any

from attrs import evolve

from .. import DECK, Rules
from .._reading import Reading, as_reading, function_names
from .._support import LANGUAGES, OPEN_POINTS, made, winners_of
from .breaches import Breach
from .games import Game, as_headed, game_in
from .reports import AsRead, Conflict, Progress, Report, RuledOut
from .written import Record


def judge_record(
    record: str | bytes, reading: Rules | Reading | None = None, *, encoding: str | None = None
) -> Report:
    """The scores of a game from a real table, and every move in it that breaks a rule.

    Args:
        record: Notes or a spreadsheet, as for `read_record`. Any hands and scores may be left out,
            a deal may have only its score, and the last may stop anywhere.
        reading: What to judge it under, in place of the record's rules. The number of players,
            the number of deals and the passing stay the record's where it gives them.
        encoding: As for `read_record`.

    Raises:
        FormatError: A slip in writing, which no reading explains: a bad line, a card played twice
            or not held, a wrong score, or whole deals written by seat without saying so. Also a
            deal that leaves too many cards unseen for a `Reading`'s own `legal` to judge it.
        InvalidValue: A `Reading`'s function raised or gave an impossible answer.
    """
    if reading is None:
        return _judged(game_in(record, encoding))
    given = as_reading(reading, "reading")
    return _judged(game_in(record, encoding, lambda written: _at_its_table(given, written)))


def judge_amended(
    record: bytes, functions: Reading, changes: Mapping[str, Any], encoding: str | None
) -> Report:
    """Under the record's own rules with some fields changed, and a reading's functions."""

    def amended(written: Record) -> Reading:
        rules = evolve(as_headed(written).rules, **changes)
        return _at_its_table(evolve(functions, rules=rules), written)

    return _judged(game_in(record, encoding, amended))


def _at_its_table(reading: Reading, record: Record) -> Reading:
    stated = {"players" if key == "names" else key for key in record.stated}
    table = {key: getattr(record.rules, key) for key in stated & {"players", "deals", "passing"}}
    return evolve(reading, rules=evolve(reading.rules, **table))


def _judged(game: Game) -> Report:
    game.check_written()
    record, reading, rules = game.record, game.reading, game.reading.rules
    found = list(game.breaches())
    by_seat = game.conflicts_by_seat() if found else None
    deals = [deal for deal in game.deals if deal.plays or deal.is_complete]
    # A few tricks may be legal in the other order by chance, but hardly a whole deal.
    if by_seat == 0 and any(len(deal.plays) == len(DECK) for deal in deals):
        raise game.explained(found[0].fault())
    firsts = {
        each: next(map(_conflict, game.under(evolve(reading, rules=each)).breaches()), None)
        for each in rules.readings()
    }
    fitting = tuple(each for each, conflict in firsts.items() if not conflict)
    is_over = sum(deal.is_complete for deal in deals) == rules.deal_count
    last = record.deals[-1].entries if record.deals else None
    return made(
        Report,
        rules=rules,
        names=record.names,
        scores=tuple(deal.scores for deal in deals),
        totals=game.totals,
        winners=winners_of(game.totals) if is_over else (),
        conflicts=tuple(map(_conflict, found)),
        fitting=fitting,
        progress=tuple(Progress(len(deal.winners), deal.is_complete) for deal in deals),
        ruled_out=tuple(_ruled_out(firsts, fitting)),
        house_rules=bool(function_names(reading)),
        all_shown=all(deal.plays and not deal.unseen for deal in deals),
        open_ended=bool(last and last["trick"] and not last["hand"] and not last["score"]),
        order_stated=record.by_seat is not None,
        conflicts_by_seat=by_seat,
        as_read=AsRead(
            record.sideways, bool(record.running), record.passed_over, record.guessed_encoding
        ),
    )


def _conflict(breach: Breach) -> Conflict:
    if breach.kind == "play" and breach.seat not in breach.deal.written.hands:
        breach = breach._replace(kind="later-card")
    return made(
        Conflict,
        deal=breach.deal.number,
        trick=breach.word.trick,
        seat=breach.seat,
        card=breach.card,
        clause=breach.refusal and breach.refusal.clause,
        line=breach.word.line,
        column=breach.word.column,
        messages=tuple(map(breach.fault().message, LANGUAGES)),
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
