"""The things that a seat sees happen, each with what a screen needs to show it."""

from collections.abc import Iterable
from typing import SupportsIndex, TypeAlias, final

from attrs import field, frozen
from attrs.converters import optional

from .._engine.cards import Card, CardSet, as_card, as_hand
from .._engine.inputs import as_int, as_seat, in_order, int_between, wrong_type
from .._engine.rules import MAX_DEALS
from .._engine.scoring import DealResult
from .._engine.tricks import Trick


def _as_seat(seat: SupportsIndex) -> int:
    return as_seat(seat, 4)


def _as_card(card: Card) -> Card:
    return as_card(card)


def _as_hand(cards: Iterable[Card]) -> CardSet:
    return as_hand(cards)


def _as_deal_number(number: SupportsIndex) -> int:
    return int_between(number, "deal_number", 1, MAX_DEALS)


def _as_trick_number(number: SupportsIndex) -> int:
    return int_between(number, "number", 1, 12)


def _as_numbers(numbers: Iterable[SupportsIndex]) -> tuple[int, ...]:
    listed = in_order(numbers, "sizes, totals and winners", "a sequence of ints")
    return tuple([as_int(number, "a size, total or winner") for number in listed])


def _as_trick(trick: Trick) -> Trick:
    if not isinstance(trick, Trick):
        raise wrong_type("trick", "a Trick", trick)
    return trick


def _as_result(result: DealResult) -> DealResult:
    if not isinstance(result, DealResult):
        raise wrong_type("result", "a DealResult", result)
    return result


@final
@frozen
class Dealt:
    """A deal, or a position, begins.

    Attributes:
        deal_number: From 1.
        hand: The seat's cards. Empty for a spectator.
        hand_sizes: How many cards each seat got.
    """

    deal_number: int = field(converter=_as_deal_number)
    hand: CardSet = field(converter=_as_hand)
    hand_sizes: tuple[int, ...] = field(converter=_as_numbers)


@final
@frozen
class Passed:
    """This seat picked its cards. Other seats' picks are no events.

    Attributes:
        seat: This seat.
        to_next: The card for the next seat.
        to_previous: The card for the previous seat.
    """

    seat: int = field(converter=_as_seat)
    to_next: Card = field(converter=_as_card)
    to_previous: Card = field(converter=_as_card)


@final
@frozen
class Exchanged:
    """All have picked, and the cards change hands. A spectator sees none of them.

    Attributes:
        from_next: The card from the next seat.
        from_previous: The card from the previous seat.
        hand: The seat's cards after the exchange.
    """

    from_next: Card | None = field(converter=optional(_as_card))
    from_previous: Card | None = field(converter=optional(_as_card))
    hand: CardSet = field(converter=_as_hand)


@final
@frozen
class LeaderChosen:
    """Play begins.

    Attributes:
        seat: The leader of the first trick.
    """

    seat: int = field(converter=_as_seat)


@final
@frozen
class Played:
    """A card goes to the trick.

    Attributes:
        seat: Who played it.
        card: The card.
    """

    seat: int = field(converter=_as_seat)
    card: Card = field(converter=_as_card)


@final
@frozen
class Broke:
    """Bombs are free from the next card on. Both fields are `None` if a position starts so.

    Attributes:
        seat: Who caused the break.
        card: The card that caused it. If the break waits for the trick's end, an earlier one.
    """

    seat: int | None = field(converter=optional(_as_seat))
    card: Card | None = field(converter=optional(_as_card))


@final
@frozen
class TrickWon:
    """A trick is taken.

    Attributes:
        number: Which trick of the deal, from 1.
        trick: Its cards, winner, verdict and points.
    """

    number: int = field(converter=_as_trick_number)
    trick: Trick = field(converter=_as_trick)


@final
@frozen
class DealScored:
    """A deal is added to the totals.

    Attributes:
        deal_number: From 1.
        result: Its tricks and itemised scores.
        totals: Each seat's points, this deal included.
    """

    deal_number: int = field(converter=_as_deal_number)
    result: DealResult = field(converter=_as_result)
    totals: tuple[int, ...] = field(converter=_as_numbers)


@final
@frozen
class MatchEnded:
    """The match is over.

    Attributes:
        totals: Each seat's points.
        winners: The seats with the highest total.
    """

    totals: tuple[int, ...] = field(converter=_as_numbers)
    winners: tuple[int, ...] = field(converter=_as_numbers)


Event: TypeAlias = (
    Dealt | Passed | Exchanged | LeaderChosen | Played | Broke | TrickWon | DealScored | MatchEnded
)
"""Any event."""
