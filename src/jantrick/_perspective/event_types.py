"""The things that a seat sees happen, each with what a screen needs to show it."""

from collections.abc import Iterable
from typing import TypeAlias, final

from attrs import field, frozen

from .._engine.cards import Card, CardSet, as_hand
from .._engine.scoring import DealResult
from .._engine.tricks import Trick


def _as_hand(cards: Iterable[Card]) -> CardSet:
    return as_hand(cards)


def _per_seat(numbers: Iterable[int]) -> tuple[int, ...]:
    return tuple(numbers)


@final
@frozen
class Dealt:
    """A deal, or a position, begins.

    Attributes:
        deal_number: From 1.
        hand: The seat's cards. Empty for a spectator.
        hand_sizes: How many cards each seat got.
    """

    deal_number: int
    hand: CardSet = field(converter=_as_hand)
    hand_sizes: tuple[int, ...] = field(converter=_per_seat)


@final
@frozen
class Passed:
    """This seat picked its cards. Other seats' picks are no events.

    Attributes:
        seat: This seat.
        to_next: The card for the next seat.
        to_previous: The card for the previous seat.
    """

    seat: int
    to_next: Card
    to_previous: Card


@final
@frozen
class Exchanged:
    """All have picked, and the cards change hands. A spectator sees none of them.

    Attributes:
        from_next: The card from the next seat.
        from_previous: The card from the previous seat.
        hand: The seat's cards after the exchange.
    """

    from_next: Card | None
    from_previous: Card | None
    hand: CardSet = field(converter=_as_hand)


@final
@frozen
class LeaderChosen:
    """Play begins.

    Attributes:
        seat: The leader of the first trick.
    """

    seat: int


@final
@frozen
class Played:
    """A card goes to the trick.

    Attributes:
        seat: Who played it.
        card: The card.
    """

    seat: int
    card: Card


@final
@frozen
class Broke:
    """Bombs are free from the next card on. Both fields are `None` if a position starts so.

    Attributes:
        seat: Who caused the break.
        card: The card that caused it. If the break waits for the trick's end, an earlier one.
    """

    seat: int | None
    card: Card | None


@final
@frozen
class TrickWon:
    """A trick is taken.

    Attributes:
        number: Which trick of the deal, from 1.
        trick: Its cards, winner, verdict and points.
    """

    number: int
    trick: Trick


@final
@frozen
class DealScored:
    """A deal is added to the totals.

    Attributes:
        deal_number: From 1.
        result: Its tricks and itemised scores.
        totals: Each seat's points, this deal included.
    """

    deal_number: int
    result: DealResult
    totals: tuple[int, ...] = field(converter=_per_seat)


@final
@frozen
class MatchEnded:
    """The match is over.

    Attributes:
        totals: Each seat's points.
        winners: The seats with the highest total.
    """

    totals: tuple[int, ...] = field(converter=_per_seat)
    winners: tuple[int, ...] = field(converter=_per_seat)


Event: TypeAlias = (
    Dealt | Passed | Exchanged | LeaderChosen | Played | Broke | TrickWon | DealScored | MatchEnded
)
"""Any event."""
