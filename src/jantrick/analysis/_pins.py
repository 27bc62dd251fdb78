"""The ranks that an answer depends on, so that it can serve for positions that differ in others.

This is bridge's idea of winning ranks (Ginsberg's partition search), with a second end. A trick of
one or two suits pins its suit from the winner up, and one of three suits pins all the suits from
the winner down. Cards that aren't pinned can trade ranks, if they are of one kind (a suit's bombs,
or its safe cards), and every trick that was searched keeps its winner and its points. A tie
goes by the order of play, which no such trade changes.

Pins are a mask: the cards pinned from above, and then at LOW the ranks pinned from below.
"""

from .._support import kernel
from ._frames import ranks_of

LOW = 36
EACH_SUIT = 1 | 1 << 12 | 1 << 24  # times a mask of ranks, it gives the cards of those ranks


def pins_of_trick(trick: int) -> int:
    winner = kernel.strongest_cards(trick)
    if kernel.trick_rule(trick) >= kernel.THREE_SUITS:
        return 2 * ranks_of(winner) - 1 << LOW
    return upwards(winner) if trick & kernel.suit_of(winner) != winner else 0


def upwards(card: int) -> int:
    """The card and all above it in its suit."""
    return -card & kernel.suit_of(card)


def low_cards(pins: int) -> int:
    return (pins >> LOW) * EACH_SUIT


def alike(card: int, others: int, rivals: int, pins: int) -> tuple[int, int]:
    """Those of a seat's `others` that must fare as `card` did, and the pins that show it.

    They are of its kind, and either as free as it is or with none of the `rivals` in between.
    Bridge always takes such neighbours to be equal. Here they are only if neither is pinned low.
    """
    low = low_cards(pins)
    if card & low:
        return 0, pins
    kind = kernel.suit_of(card) & (kernel.BOMBS if card & kernel.BOMBS else kernel.SAFE)
    others &= kind & ~low
    found = 0 if card & pins else others & ~pins
    others ^= found
    while others:
        other = others & -others
        others ^= other
        if not abs(card - other) & rivals:
            found |= other
            pins |= upwards(min(card, other))
    return found, pins
