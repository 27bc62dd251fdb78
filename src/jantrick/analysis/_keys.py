"""How the table knows a position at the start of a trick.

A position's *shape* is its leader, its break, whether the hero may yet earn the bonus, and how many
cards of each kind each seat holds. Its four *patterns* say how the ranks lie: one for each suit,
with the holder and kind of each card, and one for the suits that are left of each rank. A pattern
is three rows of twelve bits, with a column for each place. Gaps left by played cards are closed up.

Its *marks* are a Bloom filter of those columns, which rules out most of the table in one step.
"""

from .._support import KINDS, kernel
from ._frames import (
    HANDS,
    LEFT,
    MARKS,
    PATTERNS,
    SEAT,
    SHAPE,
    STAGE,
    SUIT_KEYS,
    Options,
    Words,
    bonus_is_open,
    ranks_of,
    size_of,
)
from ._pins import EACH_SUIT

COUNTED_KINDS = tuple(KINDS[1:])  # the size of a hand gives the other, which wouldn't fit a word
STAGES = kernel.BROKEN + 1
MARKED_RANKS = 0b111111  # higher places are seldom pinned, and would only crowd the filter


def write_key(options: Options, work: Words, at: int) -> None:
    left = work[at + LEFT]
    ranks = work[at + PATTERNS + 3] = close_up(left, ranks_of(left))
    shape, marks = 0, marks_of(ranks, MARKED_RANKS, 3)
    for suit in range(3):
        key = key_of_suit(options, work, suit, row(left, suit))
        shape += work[key]
        work[at + PATTERNS + suit] = work[key + 1]
        marks |= work[key + 2]
    shape = shape * options.players + work[at + SEAT]
    shape = shape * STAGES + work[at + STAGE]
    work[at + SHAPE] = shape * 2 + bonus_is_open(options, work, at)  # under 2⁶¹
    work[at + MARKS] = marks


def key_of_suit(options: Options, work: Words, suit: int, ranks: int) -> int:
    """Where to find what those cards add to the shape, then their pattern, then their marks."""
    key = SUIT_KEYS + 3 * (suit << 12 | ranks)
    if ranks and not work[key]:
        shape = size_of(ranks)
        for seat in range(options.players):
            held = work[HANDS + seat] & ranks << 12 * suit
            for kind in COUNTED_KINDS:
                shape = shape * (size_of(kind) + 1) + size_of(held & kind)
        # The first two rows give each card's holder in binary.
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
        marks |= mark_of(column_at(pattern, place), place, part)
    return marks


def column_at(pattern: int, place: int) -> int:
    """Its three bits, together. They lie 12 apart, so shifts of 11 and 22 leave them 1 apart."""
    bits = pattern >> place
    return bits & 0b001 | bits >> 11 & 0b010 | bits >> 22 & 0b100


def mark_of(column: int, place: int, part: int) -> int:
    """One of a word's 63 bits below the sign. Any would be right; these strides seldom collide."""
    return 1 << (column + 7 * place + 19 * part) % 63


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
