"""The table of bounds on positions at the start of a trick.

A bound serves for every position of its shape that has the same patterns where they are pinned.
Those are compared in full, so no position can be taken for another.

The table is one array: a header, a directory of shapes, and then a block for each shape, with the
marks of all its entries and then the entries. A shape that outgrows its block moves to one twice
the size, and leaves the old one for another. A full table starts again.
"""

from array import array

from .._support import kernel
from ._frames import LEFT, MARKS, NEED, PATTERNS, PINS, SHAPE, Words, ranks_of, size_of
from ._keys import MARKED_RANKS, close_up, marks_of, rank_at, row
from ._pins import LOW, low_cards, upwards

MOST_WORDS = 12_000_000  # of 8 bytes each
MOST_SLOTS = 2**16  # a whole deal has some ten thousand shapes, and a sparse directory is slow
# The header. From SPARE on, for each size, is a block that is free, whose first word is the next.
SLOTS, SHAPES, END, SPARE = range(4)
DIRECTORY = SPARE + MOST_WORDS.bit_length()
NAME, START, LENGTH, ROOM, SLOT = range(5)  # a slot of the directory
# An entry has a word for each pattern: the pattern, its pinned places, and a note. A suit's note
# has the places pinned from above. The last has twice the bound, plus 1 for a lower bound.
ENTRY, PINNED, NOTE = 4, 36, 48
UNKNOWN = 1000


def new_table(cards: int) -> Words:
    """One with room for most searches of that many cards."""
    table = array("q", [0]) * min(1 << max(cards - 6, 18), MOST_WORDS)
    table[SLOTS] = min(len(table) // 32, MOST_SLOTS)
    table[END] = DIRECTORY + SLOT * table[SLOTS]
    return table


def clear(table: Words) -> None:
    table[SHAPES], table[END] = 0, DIRECTORY + SLOT * table[SLOTS]
    for word in range(SPARE, table[END]):
        table[word] = 0


def slot_of(table: Words, shape: int) -> int:
    """The shape's slot, or the empty one where it belongs."""
    mixed = ((shape ^ shape >> 29) & 0x7FFF_FFFF) * 0x9E37_79B1 & 0xFFFF_FFFF
    number = mixed * table[SLOTS] >> 32
    while True:
        slot = DIRECTORY + SLOT * number
        if not table[slot + LENGTH] or table[slot + NAME] == shape:
            return slot
        number = number + 1 if number + 1 < table[SLOTS] else 0


def entry_at(table: Words, slot: int, number: int) -> int:
    return table[slot + START] + table[slot + ROOM] + ENTRY * number


def recall(work: Words, at: int, table: Words) -> int:
    """A bound that answers the frame's need, with its pins put in the frame; or UNKNOWN."""
    slot, unmarked = slot_of(table, work[at + SHAPE]), ~work[at + MARKS]
    start, newest = table[slot + START], table[slot + LENGTH] - 1
    for number in range(newest, -1, -1):
        if table[start + number] & unmarked:
            continue
        entry, clash = entry_at(table, slot, number), 0
        for part in range(ENTRY):
            word = table[entry + part]
            clash |= ranks_of(word ^ work[at + PATTERNS + part]) & word >> PINNED
        note = table[entry + 3] >> NOTE
        if not clash and (note >> 1 >= work[at + NEED]) == note & 1:
            work[at + PINS] = pins_of_entry(table, entry, work[at + LEFT])
            # What has served once will again, so it moves most of the way to the front.
            ahead = newest - (newest - number) // 4
            swap(table, start + number, start + ahead, 1)
            swap(table, entry, entry_at(table, slot, ahead), ENTRY)
            return note >> 1
    return UNKNOWN


def swap(table: Words, one: int, other: int, words: int) -> None:
    for word in range(words):
        table[one + word], table[other + word] = table[other + word], table[one + word]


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
    slot, left, pins = slot_with_room(table, work[at + SHAPE]), work[at + LEFT], work[at + PINS]
    entry = entry_at(table, slot, table[slot + LENGTH])
    low, note = close_up(pins >> LOW, ranks_of(left)), 2 * bound + (bound >= work[at + NEED])
    table[entry + 3] = work[at + PATTERNS + 3] | low << PINNED | note << NOTE
    marks = marks_of(work[at + PATTERNS + 3], low & MARKED_RANKS, 3)
    for suit in range(3):
        rows = close_up(row(pins | low_cards(pins), suit) | row(pins, suit) << 12, row(left, suit))
        table[entry + suit] = work[at + PATTERNS + suit] | rows << PINNED
        marks |= marks_of(work[at + PATTERNS + suit], rows & kernel.ROCK, suit)
    table[table[slot + START] + table[slot + LENGTH]] = marks
    table[slot + LENGTH] += 1


def slot_with_room(table: Words, shape: int) -> int:
    slot = slot_of(table, shape)
    if table[slot + LENGTH] < table[slot + ROOM]:
        return slot
    wanted = (1 + ENTRY) * max(2 * table[slot + ROOM], 1)
    if table[END] + wanted > len(table) or 4 * (table[SHAPES] + 1) > 3 * table[SLOTS]:
        clear(table)
        slot = slot_of(table, shape)
    old, length = table[slot + START], table[slot + LENGTH]
    room = max(2 * length, 1)
    start = new_block(table, room)
    table[slot + NAME], table[slot + START], table[slot + ROOM] = shape, start, room
    if length:
        swap(table, old, start, length)
        swap(table, old + length, start + room, ENTRY * length)
        spare = SPARE + size_of(length - 1)
        table[old], table[spare] = table[spare], old
    else:
        table[SHAPES] += 1
    return slot


def new_block(table: Words, room: int) -> int:
    spare = SPARE + size_of(room - 1)
    start = table[spare]
    if start:
        table[spare] = table[start]
    else:
        start = table[END]
        table[END] += (1 + ENTRY) * room
    return start
