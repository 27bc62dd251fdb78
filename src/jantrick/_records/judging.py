"""Judges a recorded game under one reading, and weighs it against all 36."""

from collections.abc import Iterator, Mapping
from operator import attrgetter
from typing import Any

from attrs import asdict, evolve

from .. import DECK, Rules
from .._reading import Reading, as_reading, reading_name, smallest_choices
from .._support import LANGUAGES, made, winners_of
from .breaches import Breach
from .games import Game, as_headed, game_in
from .reports import Conflict, Progress, Report, RuledOut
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
    given = as_reading(Rules() if reading is None else reading, "reading")
    return judge_amended(record, given, {} if reading is None else asdict(given.rules), encoding)


def judge_amended(
    record: str | bytes, functions: Reading, changes: Mapping[str, Any], encoding: str | None
) -> Report:
    """Under a reading's functions and the record's rules, changed but for the table it states."""

    def amended(written: Record) -> Reading:
        stated = {"players" if key == "names" else key for key in written.stated}
        free = changes.keys() - (stated & {"players", "deals", "passing"})
        rules = evolve(as_headed(written).rules, **{key: changes[key] for key in free})
        return evolve(functions, rules=rules)

    return _judged(game_in(record, encoding, amended))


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
        fitting=tuple(each for each, conflict in firsts.items() if not conflict),
        progress=tuple(Progress(len(deal.winners), deal.is_complete) for deal in deals),
        ruled_out=tuple(_ruled_out(firsts)),
        house_rules=reading.score is not None,
        reading=tuple(map(reading_name(reading).text, LANGUAGES)),
        all_shown=all(deal.plays and not deal.unseen for deal in deals),
        open_ended=bool(last and last["trick"] and not last["hand"] and not last["score"]),
        order_stated=record.by_seat is not None,
        conflicts_by_seat=by_seat,
        as_read=record.as_read._replace(running_totals=bool(record.running)),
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


def _ruled_out(firsts: dict[Rules, Conflict | None]) -> Iterator[RuledOut]:
    """Each smallest choice of values that no fitting reading has, and a conflict that it causes."""
    fitting = [rules for rules in firsts if not firsts[rules]]
    for chosen in smallest_choices([rules for rules in firsts if firsts[rules]]):
        # Starting from readings that fit, the choice is all that can be to blame.
        conflicts = filter(None, [firsts[evolve(rules, **chosen)] for rules in fitting or firsts])
        yield RuledOut(tuple(chosen.items()), max(conflicts, key=attrgetter("line", "column")))
