"""A user's own interpretation, and how to put a question to any reading."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any, SupportsIndex, TypeVar, final

from attrs import field, frozen

from .. import DECK, Card, CardSet, InvalidValue, Rules, legal_cards
from .._support import (
    Reopened,
    as_hand,
    as_rules,
    bit_of,
    echo,
    int_between,
    kernel,
    mask_of,
    options_of,
    wrong_type,
)

_T = TypeVar("_T")
_MOST_POINTS = 10**6  # in a deal, either way
# The fields of `Rules` that each function takes over. Those of the break reach `legal` as `broken`.
_DECIDED_BY = {"legal": ["void_bomb"], "judge": ["tie"], "score": ["bomb_points", "all_bombs"]}


@final
@frozen(getstate_setstate=False)
class Reading(Reopened):
    """Built-in rules with some functions replaced by your own, to compare with ours.

    It can't be played: a house rule for a match, a proof or a bot is a field of `Rules`.

    If a function raises or gives an impossible answer, the call that used it raises an
    `InvalidValue` that shows the input. Each must depend on its arguments alone.

    Attributes:
        rules: Decides all that the functions don't, such as when the break comes.
        legal: `legal(hand, trick, broken)` gives the cards of `hand` that may be played, at
            least one. `trick` is a tuple of the cards so far, and `broken` says whether bombs
            are free for this card.
        judge: `judge(trick)` gives the winning card's place in a finished trick, from 0.
        score: `score(taken)` gives a seat's points for the `CardSet` that it took in a deal,
            which may be empty: a whole number, at most a million either way.
    """

    rules: Rules = field(converter=as_rules)
    # Left out of the hash, as a callable object need not have one.
    legal: Callable[[CardSet, tuple[Card, ...], bool], Iterable[Card]] | None = field(
        default=None, kw_only=True, hash=False
    )
    judge: Callable[[tuple[Card, ...]], SupportsIndex] | None = field(
        default=None, kw_only=True, hash=False
    )
    score: Callable[[CardSet], SupportsIndex] | None = field(default=None, kw_only=True, hash=False)

    def __attrs_post_init__(self) -> None:
        for name, function in _functions(self).items():
            if not callable(function):
                raise wrong_type(name, "a function or None", function)

    def __repr__(self) -> str:
        own = [f", {role}={name}" for role, name in function_names(self).items()]
        return f"Reading({self.rules!r}{''.join(own)})"


def _functions(reading: Reading) -> dict[str, object]:
    slots = {"legal": reading.legal, "judge": reading.judge, "score": reading.score}
    return {name: function for name, function in slots.items() if function is not None}


def function_names(reading: Reading) -> dict[str, str]:
    """Such as `{"judge": "highest_wins"}`, for the functions that are the user's own."""
    return {
        role: getattr(function, "__name__", type(function).__name__)
        for role, function in _functions(reading).items()
    }


def overridden(reading: Reading) -> dict[str, str]:
    """The fields of its rules that have no effect, each with the function that decides instead."""
    return {name: role for role in _functions(reading) for name in _DECIDED_BY[role]}


def as_reading(reading: Rules | Reading, what: str = "a reading") -> Reading:
    if isinstance(reading, Rules):
        return Reading(reading)
    if not isinstance(reading, Reading):
        raise wrong_type(what, "a Rules or a verify.Reading", reading)
    return reading


def as_pair(a: Rules | Reading, b: Rules | Reading) -> tuple[Reading, Reading]:
    """Two readings that can be compared."""
    a, b = as_reading(a, "a"), as_reading(b, "b")
    if a.rules.players != b.rules.players:
        sizes = f"{a.rules.players} and {b.rules.players}"
        raise InvalidValue(f"readings are compared at one table, but these are for {sizes} players")
    return a, b


def legal_under(
    reading: Rules | Reading, hand: CardSet, trick: tuple[Card, ...], broken: bool
) -> CardSet:
    """The cards that the reading allows. `broken` must already count a break within `trick`."""
    reading = as_reading(reading)
    if reading.legal is None:
        return legal_cards(hand, trick, broken=broken, rules=reading.rules)

    def checked(answer: Iterable[Card]) -> CardSet:
        cards = as_hand(answer, "the answer")
        if not cards:
            raise InvalidValue("it allows no card, but a seat must play one")
        if stray := cards - hand:
            raise InvalidValue(f"it allows {stray}, which the hand doesn't hold")
        return cards

    return _ask("legal", reading.legal, checked, hand=hand, trick=trick, broken=broken)


def winner_under(reading: Rules | Reading, trick: tuple[Card, ...]) -> int:
    """The place of the card that wins a finished trick under the reading, from 0."""
    reading = as_reading(reading)
    if reading.judge is None:
        return kernel.trick_winner(options_of(reading.rules), *map(bit_of, trick))

    def checked(answer: SupportsIndex) -> int:
        return int_between(answer, "the winner's index", 0, len(trick) - 1)

    return _ask("judge", reading.judge, checked, trick=trick)


def points_under(reading: Rules | Reading, taken: CardSet) -> int:
    """A seat's points under the reading, for all the cards that it took in a deal."""
    reading = as_reading(reading)
    if reading.score is None:
        return kernel.gain(options_of(reading.rules), 0, mask_of(taken))

    def checked(answer: SupportsIndex) -> int:
        return int_between(answer, "the points", -_MOST_POINTS, _MOST_POINTS)

    return _ask("score", reading.score, checked, taken=taken)


def _ask(name: str, function: Callable[..., Any], checked: Callable[[Any], _T], **given: Any) -> _T:
    """Calls a user's function, and names the input if that goes wrong."""

    def fault(what: str) -> InvalidValue:
        listed = ", ".join(f"{key}={value!r}" for key, value in given.items())
        return InvalidValue(f"{name}({listed}) {what}")

    try:
        answer = function(*given.values())
        if hasattr(answer, "__next__"):
            # A generator runs, and may raise, only now. It may also never end.
            answer = tuple(islice(answer, len(DECK) + 1))
    except Exception as error:
        raise fault(f"raised {type(error).__name__}: {echo(str(error))}") from error
    try:
        return checked(answer)
    except (TypeError, InvalidValue) as error:
        raise fault(f"gave an impossible answer: {error}") from None
