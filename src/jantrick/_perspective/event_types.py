"""The things that a seat sees happen, each with what a screen needs to show it."""

from collections.abc import Iterable, Sequence
from typing import SupportsIndex, TypeAlias, cast, final

from attrs import asdict, field, frozen
from attrs.converters import optional

from .._rules import (
    ALL_BOMBS,
    MAX_DEALS,
    Card,
    CardSet,
    DealResult,
    Reopened,
    Trick,
    as_card,
    as_hand,
    as_int,
    as_names,
    as_seat,
    bonuses,
    in_order,
    int_between,
    neighbours,
    tell,
    why_it_wins,
    wrong_type,
)
from .._words import Language, Phrase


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


def _as_bonus(bonus: SupportsIndex) -> int:
    return int_between(bonus, "bonus", 0, ALL_BOMBS[-1])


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


class _Event:
    __slots__ = ()

    def message(self, lang: str | Language = "en", *, names: Sequence[str] | None = None) -> str:
        """What happened, as a sentence for the seat that saw it.

        Args:
            lang: The language.
            names: A name for each seat, in place of "seat 2".
        """
        named = as_names(names)
        phrase = _narrate(cast("Event", self), len(named or ()))
        return tell(lang, named, phrase.key, **phrase.facts)


@final
@frozen
class Dealt(_Event):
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
class Passed(_Event):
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
class Exchanged(_Event):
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
class LeaderChosen(_Event):
    """Play begins.

    Attributes:
        seat: The leader of the first trick.
    """

    seat: int = field(converter=_as_seat)


@final
@frozen
class Played(_Event):
    """A card goes to the trick.

    Attributes:
        seat: Who played it.
        card: The card.
    """

    seat: int = field(converter=_as_seat)
    card: Card = field(converter=_as_card)


@final
@frozen
class Broke(_Event):
    """Bombs are free from the next card on. Both fields are `None` if a position starts so.

    Attributes:
        seat: Who caused the break.
        card: The card that caused it. If the break waits for the trick's end, an earlier one.
    """

    seat: int | None = field(converter=optional(_as_seat))
    card: Card | None = field(converter=optional(_as_card))


@final
@frozen(getstate_setstate=False)
class TrickWon(_Event, Reopened):
    """A trick is taken.

    Attributes:
        number: Which trick of the deal, from 1.
        trick: Its cards, winner, verdict and points.
        bonus: What the winner earns besides, if this trick brings it the last of all nine bombs.
    """

    number: int = field(converter=_as_trick_number)
    trick: Trick = field(converter=_as_trick)
    bonus: int = field(default=0, converter=_as_bonus)


@final
@frozen
class DealScored(_Event):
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
class MatchEnded(_Event):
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


def _narrate(event: Event, named_seats: int) -> Phrase:
    match event:
        case Played(seat, card):
            return Phrase("event.played", seat=seat, card=card)
        case TrickWon(number, trick, bonus):
            seat, why = trick.winner, why_it_wins(trick.verdict)
            told = Phrase("event.trick", number=number, seat=seat, points=trick.points, why=why)
            return Phrase("event.bonus", event=told, seat=seat, bonus=bonus) if bonus else told
        case Dealt(number, hand):
            return Phrase("event.dealt/hand" if hand else "event.dealt", number=number, hand=hand)
        case Passed():
            facts = asdict(event, recurse=False)
            if not named_seats:  # only the names tell how many seats there are
                return Phrase("event.passed", **facts)
            following, preceding = neighbours(event.seat, named_seats)
            return Phrase("event.passed/named", next=following, previous=preceding, **facts)
        case Exchanged(from_next, from_previous):
            key = "event.exchanged/cards" if from_next else "event.exchanged"
            return Phrase(key, from_next=from_next, from_previous=from_previous)
        case LeaderChosen(seat):
            return Phrase("event.leader", seat=seat)
        case Broke(breaker, cause):
            return Phrase(
                "event.broke" if cause else "event.broke/opening", seat=breaker, card=cause
            )
        case DealScored(number, result, totals):
            key = "event.scored/totals" if number > 1 else "event.scored"
            told = Phrase(key, number=number, scores=_each(result.scores), totals=_each(totals))
            for trick, bonus in zip(result.tricks, bonuses(result.tricks), strict=True):
                if bonus:
                    return Phrase("event.bonus/scored", event=told, seat=trick.winner, bonus=bonus)
            return told
        case _:
            key = "event.ended/shared" if len(event.winners) > 1 else "event.ended"
            return Phrase(key, winners=event.winners, points=max(event.totals))


def _each(points: Iterable[int]) -> list[Phrase]:
    return [Phrase("event.points", seat=seat, points=each) for seat, each in enumerate(points)]
