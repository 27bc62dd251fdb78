"""The score of a deal, and the winners of a match."""

from collections.abc import Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import final

from attrs import field, frozen

from .._words import InvalidValue
from . import kernel
from .cards import Card, as_hand, mask_of
from .inputs import in_order, wrong_type
from .tricks import Trick


def _as_deal(tricks: Iterable[Trick]) -> tuple[Trick, ...]:
    deal = tuple(in_order(tricks, "tricks", "a sequence of Trick"))
    for trick in deal:
        if not isinstance(trick, Trick):
            raise wrong_type("each of the tricks", "a Trick", trick)
    if len({len(trick.cards) for trick in deal}) != 1:
        raise InvalidValue("a deal has at least one trick, and all its tricks are of one size")
    if any(trick.rules != deal[0].rules for trick in deal):
        raise InvalidValue("the tricks of a deal are all played under the same house rules")
    as_hand((card for trick in deal for card in trick.cards), "the tricks")
    for number, (won, led) in enumerate(pairwise(deal), 1):
        if led.leader != won.winner:
            raise InvalidValue(f"seat {won.winner} won trick {number}, so it leads the next")
    return deal


@final
@frozen
class DealResult:
    """A deal's tricks and what they score. The last three fields have an entry per seat.

    Attributes:
        tricks: The tricks, in the order played.
        safe: How many cards other than bombs each seat took.
        bombs: How many bombs each seat took.
        scores: Each seat's points, with any bonus.
    """

    tricks: tuple[Trick, ...] = field(converter=_as_deal, repr=False)
    safe: tuple[int, ...] = field(init=False, eq=False)
    bombs: tuple[int, ...] = field(init=False, eq=False)
    scores: tuple[int, ...] = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        piles: list[list[Card]] = [[] for _ in self.tricks[0].cards]
        for trick in self.tricks:
            piles[trick.winner] += trick.cards
        fill = partial(object.__setattr__, self)
        fill("safe", tuple(sum(not card.is_bomb for card in pile) for pile in piles))
        fill("bombs", tuple(sum(card.is_bomb for card in pile) for pile in piles))
        fill("scores", points_by_seat(self.tricks, len(piles)))


def bonuses(tricks: Sequence[Trick]) -> list[int]:
    """The bonus that each trick of a deal brings its winner."""
    if not tricks or not tricks[0].rules.all_bombs:
        return [0] * len(tricks)
    piles, earned = [0] * len(tricks[0].cards), []
    for trick in tricks:
        earned.append(
            kernel.bonus_for(trick.rules._options, piles[trick.winner], mask_of(trick.cards))
        )
        piles[trick.winner] |= mask_of(trick.cards)
    return earned


def points_by_seat(tricks: Sequence[Trick], players: int) -> tuple[int, ...]:
    points = [0] * players
    for trick, bonus in zip(tricks, bonuses(tricks), strict=True):
        points[trick.winner] += trick.points + bonus
    return tuple(points)


def winners_of(totals: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, total in enumerate(totals) if total == max(totals))
