"""Finished tricks: who wins one, and why."""

from collections.abc import Iterable
from typing import SupportsIndex, final

from attrs import field, frozen

from .._words import Phrase
from . import kernel
from .cards import Card, as_trick, mask_of
from .clauses import Clause
from .inputs import InvalidValue, as_int, as_seat, tell

TRICK_CLAUSES = {
    kernel.ONE_SUIT: Clause.TRICK_ONE_SUIT,
    kernel.TWO_SUITS: Clause.TRICK_TWO_SUITS,
    kernel.THREE_SUITS: Clause.TRICK_THREE_SUITS,
    kernel.TIE: Clause.TRICK_TIE,
}


def _as_full_trick(cards: Iterable[Card]) -> tuple[Card, ...]:
    trick = as_trick(cards)
    if len(trick) not in (3, 4):
        raise InvalidValue(f"a finished trick has 3 or 4 cards, not {len(trick)}")
    return trick


def _as_leader(leader: SupportsIndex) -> int:
    return as_int(leader, "leader")


def _winning_index(cards: tuple[Card, ...]) -> int:
    return kernel.trick_winner(*[card._bit for card in cards])


@final
@frozen
class Verdict:
    """Which card wins a trick, and why.

    Attributes:
        cards: The trick, in the order played.
    """

    cards: tuple[Card, ...] = field(converter=_as_full_trick)

    @property
    def index(self) -> int:
        """The winning card's place in the order played, from 0."""
        return _winning_index(self.cards)

    @property
    def card(self) -> Card:
        """The winning card."""
        return self.cards[self.index]

    @property
    def clause(self) -> Clause:
        """The clause that decides the trick."""
        return TRICK_CLAUSES[kernel.trick_rule(mask_of(self.cards))]

    def message(self, lang: str = "en") -> str:
        """Why the card wins, in English (`"en"`) or Japanese (`"ja"`)."""
        reason = why_it_wins(self)
        return tell(lang, None, reason.key, **reason.facts)

    def __repr__(self) -> str:
        return f"<Verdict {self.clause}: {self.message()}>"


def why_it_wins(verdict: Verdict) -> Phrase:
    card = verdict.card
    others = [each for each in verdict.cards if each != card]
    match verdict.clause:
        case Clause.TRICK_ONE_SUIT:
            return Phrase("verdict.one-suit", card=card, suit=card.suit)
        case Clause.TRICK_TWO_SUITS:
            beaten = [each.suit for each in others if each.suit != card.suit]
            key = "verdict.lone-card" if len(beaten) == len(others) else "verdict.two-suits"
            return Phrase(key, card=card, suit=card.suit, beaten=beaten[0])
        case Clause.TRICK_THREE_SUITS:
            return Phrase("verdict.three-suits", card=card)
    return Phrase(
        "verdict.tie", card=card, tied=[each for each in others if each.rank == card.rank]
    )


def judge_trick(trick: Iterable[Card]) -> Verdict:
    """Who wins three or four cards, given in the order played. All readings agree on this."""
    return Verdict(trick)


@final
@frozen
class Trick:
    """A finished trick. In a notebook it draws itself.

    Attributes:
        leader: The seat that played the first card.
        cards: One card from each seat, in the order played.
    """

    leader: int = field(converter=_as_leader)
    cards: tuple[Card, ...] = field(converter=_as_full_trick)

    def __attrs_post_init__(self) -> None:
        as_seat(self.leader, len(self.cards), "leader")

    @property
    def winner(self) -> int:
        """The seat that takes it."""
        return (self.leader + _winning_index(self.cards)) % len(self.cards)

    @property
    def verdict(self) -> Verdict:
        """Which card wins, and why."""
        return Verdict(self.cards)

    @property
    def points(self) -> int:
        """What it scores for the winner."""
        return sum([kernel.card_points(card._bit) for card in self.cards])

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.trick(self)


_set_leader, _set_cards = vars(Trick)["leader"].__set__, vars(Trick)["cards"].__set__


def played_trick(leader: int, cards: tuple[Card, ...]) -> Trick:
    """A `Trick` that the engine itself played, so that checking it again would be waste."""
    trick = object.__new__(Trick)
    _set_leader(trick, leader)
    _set_cards(trick, cards)
    return trick
