"""The phases and their moves: `Pass` and `Play` are a seat's, the other three the table's."""

from enum import StrEnum
from typing import SupportsIndex, TypeAlias, final

from attrs import field, frozen

from .._words import InvalidValue
from .cards import Card, CardSet, as_card, as_hands
from .inputs import as_int

_HIGHEST_SEAT = 2**31 - 1  # keeps any move printable, and exact in any JSON reader


class Phase(StrEnum):
    """Where a match stands. Each phase has a state class of the same name."""

    DEALING = "dealing"
    PASSING = "passing"
    CHOOSING_LEADER = "choosing-leader"
    PLAYING = "playing"
    SCORING = "scoring"
    FINISHED = "finished"


def as_any_seat(seat: SupportsIndex) -> int:
    """A move doesn't know its table, so a seat too high is for the match to refuse."""
    number = as_int(seat, "seat")
    if number < 0:
        raise InvalidValue("seat can't be negative: seats are counted from 0")
    if number > _HIGHEST_SEAT:
        raise InvalidValue("seat is far too high: a table has seats 0 to 2, or 0 to 3")
    return number


def _as_card(card: Card) -> Card:
    return as_card(card)


@final
@frozen
class Deal:
    """The table deals. Its `repr` shows no card, because reprs end up in logs.

    Attributes:
        hands: A hand for each seat, in seat order.
    """

    hands: tuple[CardSet, ...] = field(converter=as_hands, repr=False)

    def __repr__(self) -> str:
        return f"<Deal: hands of {', '.join(str(len(hand)) for hand in self.hands)} cards>"


@final
@frozen
class Pass:
    """A seat picks the two cards that it gives away.

    Attributes:
        seat: The seat that passes.
        to_next: The card for the seat that plays after it.
        to_previous: The card for the seat that plays before it.
    """

    seat: int = field(converter=as_any_seat)
    to_next: Card = field(converter=_as_card)
    to_previous: Card = field(converter=_as_card)


@final
@frozen
class ChooseLeader:
    """The table settles who leads the first trick.

    Attributes:
        seat: The first leader.
    """

    seat: int = field(converter=as_any_seat)


@final
@frozen
class Play:
    """A seat plays a card to the trick.

    Attributes:
        seat: The seat that plays.
        card: The card that it plays.
    """

    seat: int = field(converter=as_any_seat)
    card: Card = field(converter=_as_card)


@final
@frozen
class Score:
    """The table adds a finished deal to the totals."""


Move: TypeAlias = Deal | Pass | ChooseLeader | Play | Score
"""Any move."""


def neighbours(seat: int, players: int) -> tuple[int, int]:
    """The next seat and the previous one."""
    return (seat + 1) % players, (seat - 1) % players


def gifts(move: Pass, players: int) -> tuple[tuple[int, Card], ...]:
    """Each card of a pass, with the seat that gets it."""
    following, preceding = neighbours(move.seat, players)
    return (following, move.to_next), (preceding, move.to_previous)
