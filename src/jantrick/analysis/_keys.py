"""How the table knows a position at the start of a trick.

A position's *shape* is its leader, its break, and how many cards of each kind each seat holds. Its
four *patterns* say how the ranks lie: one for each suit, with the holder and kind of each card, and
one for the suits that are left of each rank. A pattern is three rows of twelve bits, with a column
for each place. Gaps left by played cards are closed up.

Its *marks* are a Bloom filter of those columns, which rules out most of the table in one step.
"""

from .._old import KINDS, kernel
from ._frames import (
    HANDS,
    LEFT,
    MARKS,
    PATTERNS,
    PLAYERS,
    SEAT,
    SHAPE,
    STAGE,
    SUIT_KEYS,
    Words,
    ranks_of,
    size_of,
)  # fmt: skip  # isort: skip
from ._pins import EACH_SUIT

COUNTED_KINDS = tuple(KINDS[1:])  # the size of a hand gives the other, which wouldn't fit a word
MARKED_RANKS = 0b111111  # higher places are seldom pinned, and would only crowd the filter


def write_key(work: Words, at: int) -> None:
    left = work[at + LEFT]
    ranks = work[at + PATTERNS + 3] = close_up(left, ranks_of(left))
    shape, marks = 0, marks_of(ranks, MARKED_RANKS, 3)
    for suit in range(3):
        key = key_of_suit(work, suit, row(left, suit))
        shape += work[key]
        work[at + PATTERNS + suit] = work[key + 1]
        marks |= work[key + 2]
    work[at + SHAPE] = (shape * 4 + work[at + SEAT]) * 3 + work[at + STAGE]
    work[at + MARKS] = marks


def key_of_suit(work: Words, suit: int, ranks: int) -> int:
    """Where to find what those cards add to the shape, then their pattern, then their marks."""
    key = SUIT_KEYS + 3 * (suit << 12 | ranks)
    if ranks and not work[key]:
        shape = size_of(ranks)
        for seat in range(work[PLAYERS]):
            held = work[HANDS + seat] & ranks << 12 * suit
            for kind in COUNTED_KINDS:
                shape = shape * (size_of(kind) + 1) + size_of(held & kind)
        odd, late = work[HANDS + 1] | work[HANDS + 3], work[HANDS + 2] | work[HANDS + 3]
        rows = row(odd, suit) | row(late, suit) << 12 | row(kernel.BOMBS, suit) << 24
        work[key], work[key + 1] = shape, close_up(rows, ranks)
        work[key + 2] = marks_of(work[key + 1], (1 << size_of(ranks)) - 1, suit)
    return key


def marks_of(pattern: int, places: int, part: int) -> int:
    """A bit for each of those columns of the pattern, which is that part of the four."""
    marks = 0
    while places:
        lowest = places & -places
        places ^= lowest
        place = size_of(lowest - 1)
        column = (pattern >> place & EACH_SUIT) * 0x40_0801 >> 22 & 7  # its three bits, together
        marks |= 1 << (column + 7 * place + 19 * part) % 63
    return marks


def row(cards: int, suit: int) -> int:
    return cards >> 12 * suit & kernel.ROCK


def close_up(rows: int, ranks: int) -> int:
    """Up to three rows of twelve bits, with just the columns of those ranks, side by side."""
    closed = place = 0
    while ranks:
        lowest = ranks & -ranks
        ranks ^= lowest
        closed |= (rows >> size_of(lowest - 1) & EACH_SUIT) << place
        place += 1
    return closed


def rank_at(places: int, ranks: int) -> int:
    """The rank that `close_up` would move to the lowest of those places."""
    for _ in range(size_of((places & -places) - 1)):
        ranks &= ranks - 1
    return ranks & -ranks
