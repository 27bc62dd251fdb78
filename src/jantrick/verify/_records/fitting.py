"""Which readings a recorded game fits."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import copy
from functools import partial
from itertools import groupby
from typing import Any, TypeVar, overload

from attrs import Factory, define

from ..._engine import ChoosingLeader, Passing
from ..._formats import FormatError
from ..._formats.record import Record, Step, parse, rules_of, states_along, steps
from ..._rules import (
    Card,
    ChooseLeader,
    Clause,
    Deal,
    Pass,
    Play,
    Reading,
    Refusal,
    Rules,
    as_reading,
    kernel,
    next_first_leader,
    winner_under,
    wrong_type,
)
from .unseen import PlayedCard, first_forbidden

_R = TypeVar("_R", bound=Rules | Reading)


@overload
def fits(record: str | bytes, readings: None = None) -> dict[Rules, FormatError | None]: ...
@overload
def fits(record: str | bytes, readings: Iterable[_R]) -> dict[_R, FormatError | None]: ...
def fits(record: str | bytes, readings: Iterable[Any] | None = None) -> dict[Any, Any]:
    """For each reading, `None` if the record fits it, or else its first conflict.

    The last deal may have no hands and stop anywhere. It then conflicts with a reading only if
    no way of dealing the unseen cards makes its play legal. That is exact, except for a
    `Reading` with its own `legal` and more than ten unseen cards: there it takes for granted
    that one more card in hand never frees a forbidden one, unless sampled hands show otherwise.

    Args:
        record: A text record, as for `read_record`.
        readings: Each a `Rules` or a `Reading`. By default, the header's 36 readings.

    Raises:
        FormatError: A typing error, which no reading explains: a bad line, a card played twice
            or not held, or a wrong score.
        InvalidValue: A `Reading`'s function raised or gave an impossible answer.
    """
    if not isinstance(readings, Iterable | None) or isinstance(readings, str | bytes):
        raise wrong_type("readings", "a list of Rules or verify.Reading", readings)
    return first_conflicts(parse(record), readings)


def first_conflicts(
    written: Record, readings: Iterable[Any] | None = None
) -> dict[Any, FormatError | None]:
    if readings is None:
        rules_of(written, None)  # refuses a header that contradicts its own position
    listed = written.rules.readings() if readings is None else readings
    tried = {each: as_reading(each, "each of the readings") for each in listed}
    games: dict[Reading, Game] = {}

    def game_under(reading: Reading) -> Game:
        rules = reading.rules
        table = Rules(rules.players, deals=rules.deals, passing=rules.passing)
        key = Reading(table, judge=reading.judge)  # all that decides who played what
        if key not in games:
            games[key] = follow(written, reading)
        return games[key]

    as_headed = game_under(Reading(written.rules))
    if as_headed.fault and all(game_under(each).fault for each in tried.values()):
        raise _with_state(as_headed.fault, written, written.rules, as_headed.steps)
    return {key: _conflict(written, each, game_under(each)) for key, each in tried.items()}


@define
class PlayedDeal:
    """One deal of a `Game`. Only a last deal without hands leaves cards `unseen`."""

    hands: list[int]  # what each seat is known to have held at the first lead
    unseen: int = kernel.DECK
    lead: Step | None = None
    plays: list[PlayedCard] = Factory(list)
    winners: list[int] = Factory(list)


@define
class Game:
    """Who played what, legally or not, as far as the record makes sense."""

    steps: list[Step] = Factory(list)
    deals: list[PlayedDeal] = Factory(list)
    fault: FormatError | None = None


def follow(record: Record, reading: Reading) -> Game:
    rules, game = rules_of(record, reading.rules), Game()
    moves = steps(record, rules, partial(winner_under, reading), open_end=True)
    try:
        for _, group in groupby(moves, lambda step: step.deal):
            game.deals.append(PlayedDeal([0] * rules.players))
            game.steps += _follow_deal(game.deals[-1], group, reading, rules)
    except FormatError as fault:
        game.fault = fault
    return game


def _follow_deal(
    deal: PlayedDeal, moves: Iterable[Step], reading: Reading, rules: Rules
) -> Iterator[Step]:
    trick: tuple[Card, ...] = ()
    gone, before_play = 0, []
    for step in moves:
        match step.move:
            case Deal(hands):
                deal.hands, deal.unseen, before_play = [hand._mask for hand in hands], 0, [step]
            case Pass():
                before_play.append(step)
                *_, state = states_along(Record(), rules, before_play)
                assert isinstance(state, Passing | ChoosingLeader)
                deal.hands = [hand._mask for hand in state.hands]
            case ChooseLeader():
                deal.lead = step
            case Play(seat, card):
                deal.hands[seat] |= card._bit & deal.unseen
                deal.unseen &= ~card._bit
                if not card._bit & deal.hands[seat] & ~gone:
                    raise step.refused(Refusal(Clause.PLAY_FROM_HAND, card))
                deal.plays.append(PlayedCard(step, seat, card, trick, gone))
                trick, gone = (*trick, card), gone | card._bit
                if len(trick) == rules.players:
                    winner = deal.plays[winner_under(reading, trick) - rules.players].seat
                    deal.winners.append(winner)
                    trick = ()
        yield step


def _conflict(record: Record, reading: Reading, game: Game) -> FormatError | None:
    for index, deal in enumerate(game.deals):
        found = _wrong_leader(reading.rules, game.deals[index - 1], deal) if index else None
        found = found or first_forbidden(
            reading, deal.plays, deal.hands, deal.unseen, bool(record.opening)
        )
        if found:
            step, fault = found
            return _with_state(fault, record, reading.rules, game.steps[: game.steps.index(step)])
    # Readings may share a game, and each adds its own state.
    return game.fault and _with_state(copy(game.fault), record, reading.rules, game.steps)


def _wrong_leader(
    rules: Rules, previous: PlayedDeal, deal: PlayedDeal
) -> tuple[Step, FormatError] | None:
    seat = next_first_leader(rules, previous.plays[0].seat, previous.winners[-1])
    if seat is None or not deal.lead or deal.lead.move == ChooseLeader(seat):
        return None
    return deal.lead, deal.lead.refused(Refusal(Clause.LEAD_FIRST, seat=seat))


def _with_state(fault: FormatError, record: Record, rules: Rules, good: list[Step]) -> FormatError:
    """Adds the last state that the engine reaches, which is never within a deal without hands."""
    if record.opening is None or len(good) > 1:  # a position needs its hands and its leader
        with suppress(FormatError):
            for state in states_along(record, rules_of(record, rules), good):
                fault.state = state
    return fault
