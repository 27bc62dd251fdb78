"""Suits, cards and sets of cards."""

from collections.abc import Iterable, Iterator, Set
from enum import StrEnum
from typing import Any, SupportsIndex, TypeVar, final

from attrs import field, frozen

from .._words import InvalidValue, Language, say
from . import kernel
from .inputs import in_order, int_between, wrong_type
from .rules import DEFAULT_RULES

_T = TypeVar("_T")


class Suit(StrEnum):
    """Rock beats scissors, scissors beats paper, paper beats rock."""

    ROCK = "rock"
    SCISSORS = "scissors"
    PAPER = "paper"


_SUITS = tuple(Suit)


def _as_suit(suit: Suit) -> Suit:
    if not isinstance(suit, Suit):
        raise wrong_type("suit", "a Suit, such as Suit.ROCK", suit)
    return suit


def _as_rank(rank: SupportsIndex) -> int:
    return int_between(rank, "rank", 1, 12)


@final
@frozen(order=True)
class Card:
    """One of the 36 cards. Cards print as `S8`, and sort as R1…R12, S1…S12, P1…P12.

    Attributes:
        suit: Rock, scissors or paper.
        rank: From 1 to 12.
    """

    suit: Suit = field(converter=_as_suit, eq=False)
    rank: int = field(converter=_as_rank, eq=False)
    _index: int = field(init=False)
    _bit: int = field(init=False, eq=False)

    def __attrs_post_init__(self) -> None:
        index = 12 * _SUITS.index(self.suit) + self.rank - 1
        object.__setattr__(self, "_index", index)
        object.__setattr__(self, "_bit", 1 << index)

    @property
    def is_bomb(self) -> bool:
        """Whether the rank is 3, 6 or 9."""
        return bool(self._bit & kernel.BOMBS)

    @property
    def points(self) -> int:
        """What taking the card scores with no house rule: +1, or −4 for a bomb."""
        return kernel.points_of(DEFAULT_RULES._options, self._bit)

    def name(self, lang: str | Language = "en") -> str:
        """As a player says it: `"scissors 8"`, or in Japanese (`"ja"`) `"チョキ8"`."""
        return say(lang, "card.name", suit=self.suit, rank=self.rank)

    def __hash__(self) -> int:
        return self._index

    def __repr__(self) -> str:
        return f"{'RSP'[self._index // 12]}{self.rank}"

    def __format__(self, spec: str) -> str:
        return format(repr(self), spec)


# A card's place here is its bit's place in a mask.
CARDS = tuple(Card(suit, rank) for suit in Suit for rank in range(1, 13))


def as_card(card: Card, what: str = "card") -> Card:
    if not isinstance(card, Card):
        raise wrong_type(what, 'a Card, such as parse_card("S8")', card)
    return card


def lookup_tables(items: Iterable[_T]) -> list[list[tuple[_T, ...]]]:
    """Given an item per card, a table for each nine bits of a mask: the items that they select."""
    tables: list[list[tuple[_T, ...]]] = [[()], [()], [()], [()]]
    for index, item in enumerate(items):
        tables[index // 9] += [(*chosen, item) for chosen in tables[index // 9]]
    return tables


_INDEXES = lookup_tables(range(len(CARDS)))


def indexes_in(mask: int) -> list[int]:
    a, b, c, d = _INDEXES
    return [*a[mask & 511], *b[mask >> 9 & 511], *c[mask >> 18 & 511], *d[mask >> 27]]


def cards_in(mask: int) -> list[Card]:
    return [CARDS[index] for index in indexes_in(mask)]


def _each_card(cards: Iterable[Card], what: str) -> Iterator[Card]:
    if not isinstance(cards, Iterable) or isinstance(cards, str | bytes):
        raise wrong_type(what, 'a collection of cards, such as parse_cards("S5 S8")', cards)
    return (as_card(card, f"each card of {what}") for card in cards)


@final
@frozen(init=False, eq=False, match_args=False)
class CardSet(Set[Card]):
    """An immutable set of cards, which iterates as R1…R12, S1…S12, P1…P12."""

    _mask: int

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        _set_mask(self, sum({card._bit for card in _each_card(cards, "a CardSet")}))

    def __contains__(self, card: object) -> bool:
        return isinstance(card, Card) and bool(card._bit & self._mask)

    def __iter__(self) -> Iterator[Card]:
        return map(CARDS.__getitem__, indexes_in(self._mask))

    def __len__(self) -> int:
        return self._mask.bit_count()

    def __eq__(self, other: object) -> bool:
        if isinstance(other, CardSet):
            return self._mask == other._mask
        return Set.__eq__(self, other)

    def __hash__(self) -> int:
        return hash(frozenset(self))  # it equals that frozenset

    def __and__(self, other: Set[Any]) -> "CardSet":
        return card_set(self._mask & _mask_in(other))

    def __sub__(self, other: Set[Any]) -> "CardSet":
        return card_set(self._mask & ~_mask_in(other))

    def __or__(self, other: Set[Card]) -> "CardSet":  # type: ignore[override]
        return card_set(self._mask | _mask_in(other))

    def __xor__(self, other: Set[Card]) -> "CardSet":  # type: ignore[override]
        return card_set(self._mask ^ _mask_in(other))

    def __str__(self) -> str:
        return " ".join(map(str, self))

    def __repr__(self) -> str:
        return f"CardSet({self})"


_set_mask = vars(CardSet)["_mask"].__set__


def _mask_in(cards: Iterable[Card]) -> int:
    """Refuses what is no card, so that `hand - {"R3"}` can't quietly keep R3."""
    return cards._mask if isinstance(cards, CardSet) else CardSet(cards)._mask


def card_set(mask: int) -> CardSet:
    cards = object.__new__(CardSet)
    _set_mask(cards, mask)
    return cards


DECK = card_set(kernel.DECK)
"""All 36 cards."""
NO_CARDS = card_set(0)
# The rules of play treat alike all the safe cards of a suit, and all its bombs.
KINDS = [
    suit & kind
    for suit in (kernel.ROCK, kernel.SCISSORS, kernel.PAPER)
    for kind in (kernel.SAFE, kernel.BOMBS)
]


def _distinct(cards: Iterable[Card], what: str) -> tuple[Card, ...]:
    seen: dict[int, Card] = {}
    for card in _each_card(cards, what):
        if card._index in seen:
            raise InvalidValue(f"{card} is twice in {what}, but the deck has one of each card")
        seen[card._index] = card
    return tuple(seen.values())


def as_hand(cards: Iterable[Card], what: str = "the hand") -> CardSet:
    """Unlike `CardSet(cards)`, this takes a repeated card for the mistake that it is."""
    if isinstance(cards, CardSet):
        return cards
    return card_set(mask_of(_distinct(cards, what)))


def as_hands(hands: Iterable[Iterable[Card]]) -> tuple[CardSet, ...]:
    """One hand per seat, with no card in two of them."""
    checked: list[CardSet] = []
    taken = 0
    for seat, cards in enumerate(in_order(hands, "hands", "a list with a hand for each seat")):
        hand = as_hand(cards, f"hand {seat}")
        if hand._mask & taken:
            card = min(card_set(hand._mask & taken))
            holder = next(other for other, held in enumerate(checked) if card in held)
            raise InvalidValue(f"{card} is in both hand {holder} and hand {seat}")
        taken |= hand._mask
        checked.append(hand)
    return tuple(checked)


def as_trick(cards: Iterable[Card]) -> tuple[Card, ...]:
    wanted = 'a sequence of cards in the order played, such as parse_cards("S5 S8")'
    return _distinct(in_order(cards, "the trick", wanted), "the trick")


def mask_of(cards: Iterable[Card]) -> int:
    """The mask of cards that are known to be distinct."""
    return cards._mask if type(cards) is CardSet else sum([card._bit for card in cards])
