"""A record as a state, and the readings that it fits."""

from collections.abc import Iterable
from typing import Any, SupportsIndex, TypeVar, overload

from attrs import evolve

from .. import FormatError, Rules, State
from .._reading import Reading, as_reading, choices_of
from .._support import as_rules, as_seed, wrong_type
from .games import Game, as_headed, game_in

_R = TypeVar("_R", bound=Rules | Reading)


def read_record(
    data: str | bytes,
    *,
    rules: Rules | None = None,
    seed: SupportsIndex | None = None,
    encoding: str | None = None,
) -> State:
    """The state at the end of notes or a spreadsheet of tricks, each move of which is checked.

    Args:
        data: The record, at most 1 MB: text, its bytes, or a workbook's (with the `cli` extra).
        rules: Replaces the record's own.
        seed: Gives the deals and draws that follow the record. With the match's own seed, the
            result equals the state that was written. A position has no seed, and takes none.
        encoding: That of the bytes, such as `"cp932"`. By default it is detected.

    Raises:
        FormatError: The first fault, with its line, its column and the last good state.
    """
    given = None if rules is None else Reading(as_rules(rules))
    number = None if seed is None else as_seed(seed)
    game = game_in(data, encoding, lambda record: given or as_headed(record))
    for at, deal in enumerate(game.deals):
        if not deal.is_dealt and (deal.lead or deal.written.hands or deal.written.only_scored):
            # It can't be played through, unless that is only because a bad line cuts it short.
            gap = deal.written.start.fault("only-score" if deal.written.only_scored else "no-hands")
            cut = game.record.fault if deal.is_last and not deal.written.only_scored else None
            raise evolve(game, deals=game.deals[:at], fault=cut or gap).first_error(number) or gap
    if error := game.first_error(number):
        raise game.explained(error)
    state = game.state(seed=number)
    assert state
    return state


@overload
def fits(
    record: str | bytes, readings: None = None, *, encoding: str | None = None
) -> dict[Rules, FormatError | None]: ...
@overload
def fits(
    record: str | bytes, readings: Iterable[_R], *, encoding: str | None = None
) -> dict[_R, FormatError | None]: ...
def fits(
    record: str | bytes, readings: Iterable[Any] | None = None, *, encoding: str | None = None
) -> dict[Any, Any]:
    """For each reading, `None` if the record fits it, or else its first conflict.

    Any hands and scores may be left out, and the last deal may stop anywhere. It then conflicts
    with a reading only if no way of dealing the unseen cards makes its play legal.

    Args:
        record: Notes or a spreadsheet, as for `read_record`.
        readings: Each a `Rules` or a `Reading`. By default, the record's rules under all 36.
        encoding: As for `read_record`.

    Raises:
        FormatError: As for `judge_record`.
        InvalidValue: A `Reading`'s function raised or gave an impossible answer.
    """
    if not isinstance(readings, Iterable | None) or isinstance(readings, str | bytes):
        raise wrong_type("readings", "a list of Rules or verify.Reading", readings)
    headed = game_in(record, encoding)
    games = {_course_of(as_headed(headed.record)): headed}

    def game_under(reading: Reading) -> Game:
        if (course := _course_of(reading)) not in games:
            games[course] = game_in(record, encoding, lambda _: reading)
        return games[course].under(reading)

    listed = headed.record.rules.readings() if readings is None else readings
    tried = {each: game_under(as_reading(each, "each of the readings")) for each in listed}
    if all(game.fault for game in games.values()):
        # Under other scoring the record may make sense for longer.
        max(games.values(), key=lambda game: len(game.deals)).check_written()
    return {each: game.first_error() for each, game in tried.items()}


def _course_of(reading: Reading) -> Reading:
    """All of a reading that decides who played what, and how it scored."""
    usual: Any = choices_of(Rules())
    return evolve(reading, rules=evolve(reading.rules, **usual), legal=None)
