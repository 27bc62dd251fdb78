"""The table of bounds on positions at the start of a trick.

A position's *shape* is its leader, its break, and how many cards of each kind each seat holds. Its
four *patterns* say how the ranks lie: one for each suit, with the holder and kind of each card, and
one for the suits that are left of each rank. Gaps left by played cards are closed up. A bound
serves for every position of its shape that has the same patterns where they are pinned. Nothing is
hashed away, so no position can be taken for another.

The table is one array: a header, a directory of shapes, and then each shape's list of entries,
which moves to the end whenever it outgrows its room. A full table starts again.
"""

from array import array

from .._rules import KINDS, kernel
from ._frames import (
    HANDS,
    LEFT,
    NEED,
    PATTERNS,
    PINS,
    PLAYERS,
    SEAT,
    SHAPE,
    STAGE,
    Words,
    ranks_of,
    size_of,
)  # fmt: skip  # isort: skip
from ._pins import EACH_SUIT, LOW, low_cards, upwards

MOST_WORDS = 2**24  # of 8 bytes each
SLOTS, SHAPES, END, DIRECTORY = range(4)  # the header
NAME, START, LENGTH, SLOT = range(4)  # a slot of the directory
# An entry has a word for each pattern: the pattern, its pinned places, and a note. A suit's note
# has the places pinned from above. The last has twice the bound, plus 1 for a lower bound.
ENTRY, PINNED, NOTE = 4, 36, 48
UNKNOWN = 1000
COUNTED_KINDS = tuple(KINDS[1:])  # the size of a hand gives the other, which wouldn't fit a word


def new_table(cards: int) -> Words:
    """One with room for most searches of that many cards."""
    table = array("q", [0]) * min(1 << max(cards - 6, 10), MOST_WORDS)
    table[SLOTS] = len(table) // 16
    clear(table)
    return table


def clear(table: Words) -> None:
    table[SHAPES], table[END] = 0, DIRECTORY + SLOT * table[SLOTS]
    for slot in range(DIRECTORY, table[END], SLOT):
        table[slot + LENGTH] = 0


def write_key(work: Words, at: int) -> None:
    left = work[at + LEFT]
    shape = (size_of(left) * 4 + work[at + SEAT]) * 3 + work[at + STAGE]
    for seat in range(work[PLAYERS]):
        hand = work[HANDS + seat] & left
        for kind in COUNTED_KINDS:
            shape = shape * (size_of(kind) + 1) + size_of(hand & kind)
    work[at + SHAPE] = shape
    odd, late = work[HANDS + 1] | work[HANDS + 3], work[HANDS + 2] | work[HANDS + 3]
    for suit in range(3):
        rows = row(odd, suit) | row(late, suit) << 12 | row(kernel.BOMBS, suit) << 24
        work[at + PATTERNS + suit] = close_up(rows, row(left, suit))
    work[at + PATTERNS + 3] = close_up(left, ranks_of(left))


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


def slot_of(table: Words, shape: int) -> int:
    """The shape's slot, or the empty one where it belongs."""
    mixed = ((shape ^ shape >> 29) & 0x7FFF_FFFF) * 0x9E37_79B1 & 0xFFFF_FFFF
    number = mixed * table[SLOTS] >> 32
    while True:
        slot = DIRECTORY + SLOT * number
        if not table[slot + LENGTH] or table[slot + NAME] == shape:
            return slot
        number = number + 1 if number + 1 < table[SLOTS] else 0


def recall(work: Words, at: int, table: Words) -> int:
    """A bound that answers the frame's need, with its pins put in the frame; or UNKNOWN."""
    slot, need = slot_of(table, work[at + SHAPE]), work[at + NEED]
    start, mine = table[slot + START], at + PATTERNS
    newest = start + table[slot + LENGTH] - ENTRY
    rock, scissors, paper, ranks = work[mine], work[mine + 1], work[mine + 2], work[mine + 3]
    for entry in range(newest, start - 1, -ENTRY):
        if (
            clash(table[entry], rock)
            | clash(table[entry + 1], scissors)
            | clash(table[entry + 2], paper)
            | clash(table[entry + 3], ranks)
        ):
            continue
        note = table[entry + 3] >> NOTE
        if (note >> 1 >= need) == note & 1:
            work[at + PINS] = pins_of_entry(table, entry, work[at + LEFT])
            # What has served once will again, so it moves most of the way to the front.
            ahead = newest - (newest - entry) // (4 * ENTRY) * ENTRY
            for part in range(ENTRY):
                table[entry + part], table[ahead + part] = table[ahead + part], table[entry + part]
            return note >> 1
    return UNKNOWN


def clash(word: int, pattern: int) -> int:
    return ranks_of(word ^ pattern) & word >> PINNED


def pins_of_entry(table: Words, entry: int, left: int) -> int:
    pins, low = 0, table[entry + 3] >> PINNED & kernel.ROCK
    if low:
        pins = 2 * rank_at(low + 1 >> 1, ranks_of(left)) - 1 << LOW
    for suit in range(3):
        high = table[entry + suit] >> NOTE
        if high:
            pins |= upwards(rank_at(high, row(left, suit)) << 12 * suit)
    return pins


def remember(work: Words, at: int, table: Words, bound: int) -> None:
    entry, left, pins = new_entry(table, work[at + SHAPE]), work[at + LEFT], work[at + PINS]
    for suit in range(3):
        rows = close_up(row(pins | low_cards(pins), suit) | row(pins, suit) << 12, row(left, suit))
        table[entry + suit] = work[at + PATTERNS + suit] | rows << PINNED
    low, note = close_up(pins >> LOW, ranks_of(left)), 2 * bound + (bound >= work[at + NEED])
    table[entry + 3] = work[at + PATTERNS + 3] | low << PINNED | note << NOTE


def new_entry(table: Words, shape: int) -> int:
    slot = slot_of(table, shape)
    if (
        table[END] + 2 * table[slot + LENGTH] + ENTRY > len(table)
        or 4 * table[SHAPES] > 3 * table[SLOTS]
    ):
        clear(table)
        slot = slot_of(table, shape)
    length = table[slot + LENGTH]
    if not length & length - 1:  # the room is a power of two
        for word in range(length):
            table[table[END] + word] = table[table[slot + START] + word]
        table[slot + NAME], table[slot + START] = shape, table[END]
        table[END] += max(2 * length, ENTRY)
        table[SHAPES] += not length
    table[slot + LENGTH] += ENTRY
    return table[slot + START] + length
