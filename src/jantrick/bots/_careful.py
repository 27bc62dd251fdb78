"""A bot that weighs the current trick, and what a card would cost if it were kept.

The weights were fitted by play against random and careful opponents, then rounded.
"""

from collections.abc import Iterator
from random import Random

from .._old import (
    Card,
    CardSet,
    Move,
    Pass,
    Phase,
    Play,
    card_set,
    kernel,
    kernel_options,
    led_suit,
    mask_of,
    stage_within,
)
from .._perspective import View, hidden_cards, possible_cards
from ._masks import points_of, wins
from ._players import acting_seat


def careful_bot(view: View, rng: Random) -> Move:
    """Takes the tricks that are likely to pay, ducks the others, and sheds its dangerous cards.

    It counts the cards and remembers who can't hold what, but looks no further than the current
    trick. It passes to empty a suit. It draws nothing from `rng`.
    """
    seat = acting_seat(view, rng)
    if view.phase is Phase.PASSING:
        return Pass(seat, *careful_pass(view.hand))
    unseen, possible = card_set(hidden_cards(view)), possible_cards(view)

    def worth(card: Card) -> float:
        return _expected_take(card, view, seat, unseen, possible) + _relief(card, unseen)

    return Play(seat, max(view.playable, key=worth))


def careful_pass(hand: CardSet) -> tuple[Card, Card]:
    first = max(hand, key=lambda card: _urge_to_pass(card, hand, to_pass=2))
    rest = hand - {first}
    return first, max(rest, key=lambda card: _urge_to_pass(card, rest, to_pass=1))


def _urge_to_pass(card: Card, hand: CardSet, to_pass: int) -> float:
    suit = [each for each in hand if each.suit is card.suit]
    return (
        2.7 * (len(suit) <= to_pass)  # a seat without the led suit is free to duck or to take
        + 2.3 / len(suit)
        + sum(each.is_bomb for each in suit if each != card)
        + 0.12 * card.rank * card.is_bomb  # a high bomb tends to win its own trick
        - 4 * (card.rank == 12)  # takes a clean trick before the break
    )


def _relief(card: Card, unseen: CardSet) -> float:
    """The gain in being rid of a card. A high one is worth keeping if its suit has no bombs out."""
    rivals = [each for each in unseen if each.suit is card.suit]
    height = (sum(each.rank < card.rank for each in rivals) + 0.5) / (len(rivals) + 1)
    return 0.9 * card.is_bomb + height * (0.6 * sum(each.is_bomb for each in rivals) - 0.65)


def _expected_take(
    card: Card, view: View, seat: int, unseen: CardSet, possible: list[int]
) -> float:
    """The chance that the card wins this trick, times the points that the trick would then hold.

    Each later seat is judged alone, as if it played any legal card.
    """
    players, before = view.rules.players, mask_of(view.current_trick)
    points = points_of(before | card._bit) - 0.5  # having to lead next is a small burden
    if len(view.current_trick) == players - 1:
        return points * wins(card._bit, before)

    void_bomb, _, _ = kernel_options(view.rules)
    led = led_suit((*view.current_trick, card))
    stage = stage_within((*view.current_trick, card), view.broken, view.rules)
    beaten = mask_of(each for each in unseen if wins(card._bit, before, each._bit))
    chance = 1.0
    for step in range(1, players - len(view.current_trick)):
        loses = adds = 0.0
        cards = possible[(seat + step) % players]
        for odds, held in _holdings(cards, led, share=len(view.hand) / len(unseen)):
            if legal := kernel.legal_cards(held, led, stage == kernel.BROKEN, void_bomb):
                loses += odds * (legal & beaten).bit_count() / legal.bit_count()
                adds += odds * points_of(legal & beaten) / legal.bit_count()
        if not loses:
            return 0.0
        chance *= loses
        points += adds / loses
    return chance * points


def _holdings(cards: int, led: int, share: float) -> Iterator[tuple[float, int]]:
    """Three cases for a seat that holds each of `cards` with chance `share`, and their odds.

    It has a safe card of the led suit, or only bombs of that suit, or none of it.
    """
    safe = led & kernel.SAFE
    no_safe = (1 - share) ** (cards & safe).bit_count()
    void = (1 - share) ** (cards & led).bit_count()
    yield 1 - no_safe, cards
    yield no_safe - void, cards & ~safe
    yield void, cards & ~led
