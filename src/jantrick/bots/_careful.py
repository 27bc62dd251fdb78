"""A bot that weighs the current trick, and what a card would cost if it were kept.

Its few constants were tuned by play against random and careful opponents, then rounded.
"""

from collections.abc import Iterator
from random import Random

from .. import Move, Pass, Phase, Play, View
from .._support import bit_of, card_set, kernel, mask_of, options_of, possible_cards, turn_in
from ._features import wins
from ._network import bits_of, network_for, points_for_one
from ._players import acting_seat
from ._playout import piles_of


def careful_bot(view: View, rng: Random) -> Move:
    """Takes the tricks that are likely to pay, ducks the others, and sheds its dangerous cards.

    It counts the cards and remembers who can't hold what, but looks no further than the current
    trick. It passes the cards that a fitted network picks. It draws nothing from `rng`.
    """
    seat = acting_seat(view, rng)
    if view.phase is Phase.PASSING:
        return fitted_pass(view, seat)
    options, possible = options_of(view.rules), possible_cards(view)
    unseen = kernel.DECK ^ sum(piles_of(view)) ^ mask_of([*view.hand, *view.current_trick])

    def worth(card: int) -> float:
        return _expected_take(card, view, unseen, possible) + _relief(card, unseen, options)

    return Play(seat, max(view.playable, key=lambda card: worth(bit_of(card))))


def fitted_pass(view: View, seat: int) -> Pass:
    options, hand = options_of(view.rules), mask_of(view.hand)
    network = network_for(options)
    _, to_next = max(network.passes(options, hand, picked=0))
    _, to_previous = max(network.passes(options, hand ^ to_next, picked=1))
    return Pass(seat, *card_set(to_next), *card_set(to_previous))


def _relief(card: int, unseen: int, options: kernel.Options) -> float:
    """The gain in being rid of a card. A high one is worth keeping if its suit has no bombs out."""
    harm = points_for_one(options, kernel.SAFE) - points_for_one(options, kernel.BOMBS)
    rivals = unseen & kernel.suit_of(card)
    height = ((rivals & card - 1).bit_count() + 0.5) / (rivals.bit_count() + 1)
    danger = 0.18 * bool(card & kernel.BOMBS) + 0.12 * height * (rivals & kernel.BOMBS).bit_count()
    return harm * danger - 0.65 * height


def _expected_take(card: int, view: View, unseen: int, possible: list[int]) -> float:
    """The chance that the card wins this trick, times the points that the trick would then hold.

    Each later seat is judged alone, as if it played any legal card.
    """
    options, turn, before = options_of(view.rules), turn_in(view), mask_of(view.current_trick)
    seat = turn[0]
    # Having to lead next is a small burden.
    points = kernel.gain(options, piles_of(view)[seat], before | card) - 0.5
    (_, stage, first, _, _), ends_trick = kernel.step(options, turn, card)
    if ends_trick:
        return points * wins(options, card, before)

    led, share = kernel.suit_of(first), len(view.hand) / unseen.bit_count()
    beaten = sum(each for each in bits_of(unseen) if wins(options, card, before, each))
    chance = 1.0
    for places in range(1, options.players - len(view.current_trick)):
        loses = adds = 0.0
        for odds, held in _holdings(possible[kernel.seat_after(options, seat, places)], led, share):
            if legal := kernel.legal_cards(options, held, led, stage):
                loses += odds * (legal & beaten).bit_count() / legal.bit_count()
                adds += odds * kernel.points_of(options, legal & beaten) / legal.bit_count()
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
