"""The solver's working memory, and playing a card in it.

CPython and Numba run this same source, so all lives in one array of words. It starts with a
header, and then has a frame for each card from the start of the first trick: the position before
that card, and how far its search has come. Nothing is undone, as a card only writes the next frame.
"""

from array import array
from typing import TypeAlias

from .._old import kernel

Words: TypeAlias = "array[int]"

# The header. A trick is worth PER_TRICK to its winner, and PER_BOMB more for each bomb in it.
PLAYERS, VOID_BOMB, VOID_BREAKS, IMMEDIATE, HERO, PER_TRICK, PER_BOMB = range(7)
ROOT, AT, VALUE = range(7, 10)  # where a search began, and where it paused with what in hand
HANDS = 10  # as at the start: a seat holds those of its cards that are LEFT
FIRST_FRAME = HANDS + 4

# A frame. TABLE has the cards of the unfinished trick, and PLACE counts them.
LEFT, SEAT, STAGE, TABLE, LED, PLACE = range(6)
# The hero NEEDs so many points from this trick on. CARD is being tried, and GAINs it so many.
NEED, UNTRIED, CARD, GAIN, BEST = range(6, 11)
# The ranks that the answer so far depends on, and at the start of a trick the position's key.
PINS, SHAPE, MARKS, PATTERNS = range(11, 15)
FRAME = PATTERNS + 4

# After the frames are three words for each set of one suit's cards: its part of a key, once known.
SUIT_KEYS = FIRST_FRAME + FRAME * (kernel.DECK.bit_count() + 1)
WORK_SIZE = SUIT_KEYS + 3 * (3 << 12)


def size_of(cards: int) -> int:
    size = 0
    while cards:  # LLVM turns this loop into one instruction
        cards &= cards - 1
        size += 1
    return size


def ranks_of(cards: int) -> int:
    """The ranks among the cards, each as the rock of that rank."""
    return (cards | cards >> 12 | cards >> 24) & kernel.ROCK


def worth(work: Words, trick: int) -> int:
    return work[PER_TRICK] + work[PER_BOMB] * size_of(trick & kernel.BOMBS)


def around(work: Words, seat: int) -> int:
    """A seat that was counted at most once round the table. `%` would take much longer."""
    return seat if seat < work[PLAYERS] else seat - work[PLAYERS]


def hand_at(work: Words, at: int, seat: int) -> int:
    return work[HANDS + seat] & work[at + LEFT]


def legal_at(work: Words, at: int) -> int:
    hand, broken = hand_at(work, at, work[at + SEAT]), work[at + STAGE] == kernel.BROKEN
    return kernel.legal_cards(hand, work[at + LED], broken, work[VOID_BOMB])


def play(work: Words, at: int, card: int) -> None:
    """Writes the position after the card into the next frame."""
    players, after = work[PLAYERS], at + FRAME
    seat, place = around(work, work[at + SEAT] + 1), work[at + PLACE] + 1
    table, led = work[at + TABLE] | card, work[at + LED] or kernel.suit_of(card)
    work[after + STAGE] = kernel.stage_after(
        work[at + STAGE], card, led, place == players, work[VOID_BREAKS] != 0, work[IMMEDIATE] != 0
    )
    work[at + CARD], gain = card, 0
    if place == players:
        lead = after - players * FRAME + CARD
        # With three seats the last card is given twice, which changes nothing.
        winner = kernel.trick_winner(work[lead], work[lead + FRAME], work[lead + 2 * FRAME], card)
        seat = around(work, seat + winner)
        if seat == work[HERO]:
            gain = worth(work, table)
        table = led = place = 0
    work[at + GAIN] = gain
    work[after + LEFT], work[after + SEAT] = work[at + LEFT] ^ card, seat
    work[after + TABLE], work[after + LED], work[after + PLACE] = table, led, place
    work[after + NEED] = work[at + NEED] - gain
