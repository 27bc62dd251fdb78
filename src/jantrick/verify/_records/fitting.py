"""Which readings a recorded game fits."""

from collections.abc import Iterable
from copy import copy
from typing import Any, TypeVar, overload

from attrs import evolve

from ..._formats import FormatError
from ..._formats.record import Record, parse, rules_of, seat_order_fault
from ..._old import Reading, Rules, as_reading, wrong_type
from .breaches import breaches
from .games import Game, follow, with_state

_R = TypeVar("_R", bound=Rules | Reading)


@overload
def fits(record: str | bytes, readings: None = None) -> dict[Rules, FormatError | None]: ...
@overload
def fits(record: str | bytes, readings: Iterable[_R]) -> dict[_R, FormatError | None]: ...
def fits(record: str | bytes, readings: Iterable[Any] | None = None) -> dict[Any, Any]:
    """For each reading, `None` if the record fits it, or else its first conflict.

    Any hands and scores may be left out, and the last deal may stop anywhere. It then conflicts
    with a reading only if no way of dealing the unseen cards makes its play legal. That is exact,
    except for a `Reading` with its own `legal` and more than ten unseen cards: there it takes for
    granted that one more card in hand never frees a forbidden one, unless sampled hands show
    otherwise.

    Args:
        record: Notes or a spreadsheet, as for `judge_record`.
        readings: Each a `Rules` or a `Reading`. By default, the header's 36 readings.

    Raises:
        FormatError: A typing error, which no reading explains: a bad line, a card played twice
            or not held, or a wrong score.
        InvalidValue: A `Reading`'s function raised or gave an impossible answer.
    """
    if not isinstance(readings, Iterable | None) or isinstance(readings, str | bytes):
        raise wrong_type("readings", "a list of Rules or verify.Reading", readings)
    written = parse(record)
    if readings is None:
        rules_of(written, None)  # refuses a header that contradicts its own position
    listed = written.rules.readings() if readings is None else readings
    tried = {each: as_reading(each, "each of the readings") for each in listed}
    games: dict[Reading, Game] = {}

    def game_under(reading: Reading) -> Game:
        rules = reading.rules
        table = Rules(rules.players, deals=rules.deals, passing=rules.passing)
        key = evolve(reading, rules=table, legal=None)  # all that decides who played and scored
        if key not in games:
            games[key] = follow(written, reading)
        return games[key]

    suspects = [Reading(written.rules), *tried.values()]
    if all(game_under(each).fault for each in suspects):
        # Under a house rule's scoring the record may make sense for longer.
        suspects = [suspects[0], *[each for each in suspects if each.score]]
        furthest = max(suspects, key=lambda each: len(game_under(each).steps))
        raise typing_error(written, furthest, game_under(furthest))
    return {key: _first_conflict(written, each, game_under(each)) for key, each in tried.items()}


def _first_conflict(record: Record, reading: Reading, game: Game) -> FormatError | None:
    for breach in breaches(record, reading, game):
        good = game.steps[: game.steps.index(breach.step)]
        return with_state(breach.fault(), record, reading.rules, good)
    # Readings may share a game, and each adds its own state.
    return game.fault and with_state(copy(game.fault), record, reading.rules, game.steps)


def typing_error(record: Record, reading: Reading, game: Game) -> FormatError:
    assert game.fault
    fault = with_state(game.fault, record, reading.rules, game.steps)
    return seat_order_fault(fault) if conflicts_by_seat(record, reading) == 0 else fault


def conflicts_by_seat(record: Record, reading: Reading) -> int | None:
    """How many conflicts there are if the tricks are read by seat, where they could be."""
    if record.by_seat is not None:
        return None
    game = follow(evolve(record, by_seat=True), reading)
    return None if game.fault else len(list(breaches(record, reading, game)))
