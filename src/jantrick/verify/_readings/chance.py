"""Random cards and random play."""

from collections.abc import Iterable, Iterator
from random import Random

from ... import Card
from ..._support import CARDS, KINDS, bit_of, cards_in, kernel, mask_of
from .tables import Tables

# These two draw with `random()` alone: Python promises its sequence, but not those of its helpers.


def random_hands(players: int, rng: Random) -> list[int]:
    deck = sorted(CARDS, key=lambda _: rng.random())
    return [mask_of(deck[seat::players]) for seat in range(players)]


def random_play(tables: Tables, hands: Iterable[int], rng: Random) -> Iterator[Card | None]:
    """Each card as it is played. Where the readings part, it ends with `None`."""
    held = list(hands)
    # Drawn beforehand, so that a deal which stops early leaves the later ones as they were.
    for chance in [rng.random() for _ in CARDS]:
        allowed, *others = set(tables.allowed(held[tables.seat]))
        choices = cards_in(allowed)
        card = choices[int(chance * len(choices))]
        held[tables.seat] ^= bit_of(card)
        if others or not tables.play(card):
            yield None
            return
        yield card


def lopsided_cards(size: int, pool: int, rng: Random) -> int:
    """Random cards that favour some kinds, as a fair hand is seldom void or all bombs."""
    favoured = sum(kind for kind in KINDS if rng.random() < 0.5)
    first, rest = cards_in(pool & favoured), cards_in(pool & kernel.DECK & ~favoured)
    chosen = rng.sample(first, min(size, len(first)))
    return mask_of(chosen + rng.sample(rest, size - len(chosen)))
