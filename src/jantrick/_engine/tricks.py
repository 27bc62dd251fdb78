"""Finished tricks: who wins one, and why."""

from collections.abc import Iterable
from typing import SupportsIndex, final

from attrs import field, frozen

from . import kernel
from .cards import Card, as_trick, mask_of
from .clauses import Clause
from .errors import InvalidValue
from .inputs import as_int, as_seat, in_language
from .wording import JAPANESE_SUITS, english_list, japanese_list

_CLAUSES = {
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
        return _CLAUSES[kernel.trick_rule(mask_of(self.cards))]

    def message(self, lang: str = "en") -> str:
        """Why the card wins, in English (`"en"`) or Japanese (`"ja"`)."""
        english, japanese = _reason(self)
        return in_language(
            lang, f"{self.card} wins: {english}.", f"{japanese}{self.card}の勝ちです。"
        )

    def __repr__(self) -> str:
        return f"<Verdict {self.clause}: {self.message()}>"


def _reason(verdict: Verdict) -> tuple[str, str]:
    winner = verdict.card
    suit, suit_ja = winner.suit, JAPANESE_SUITS[winner.suit]
    match verdict.clause:
        case Clause.TRICK_ONE_SUIT:
            return (
                f"every card is {suit}, and it is the highest",
                f"すべて{suit_ja}なので、数字が最も大きい",
            )
        case Clause.TRICK_TWO_SUITS:
            beaten = next(card.suit for card in verdict.cards if card.suit != suit)
            return (
                f"{suit} beats {beaten}, and it is the highest {suit} card",
                f"{suit_ja}は{JAPANESE_SUITS[beaten]}に勝つので、{suit_ja}で最も大きい",
            )
        case Clause.TRICK_THREE_SUITS:
            return (
                "all three suits were played, and it is the lowest card",
                "3種類のスートがそろったので、数字が最も小さい",
            )
    tied = [card for card in verdict.cards if card.rank == winner.rank and card != winner]
    return (
        f"all three suits were played, and it ties for lowest with {english_list(tied, 'and')} "
        f"but came first",
        f"3種類のスートがそろい、最小の数字が{japanese_list(tied)}と並んだので、先に出た",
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
        return sum(card.points for card in self.cards)

    def _repr_svg_(self) -> str:
        from .._svg import draw_trick

        return draw_trick(self)


_set_leader, _set_cards = vars(Trick)["leader"].__set__, vars(Trick)["cards"].__set__


def played_trick(leader: int, cards: tuple[Card, ...]) -> Trick:
    """A `Trick` that the engine itself played, so that checking it again would be waste."""
    trick = object.__new__(Trick)
    _set_leader(trick, leader)
    _set_cards(trick, cards)
    return trick
