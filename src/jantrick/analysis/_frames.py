"""The solver's working memory, and playing a card in it.

CPython and Numba run this same source, so all lives in one array of words. It starts with a
header, and then has a frame for each card from the start of the first trick: the position before
that card, and how far its search has come. Nothing is undone, as a card only writes the next frame.
"""

from array import array
from typing import TypeAlias

from .._support import kernel

Words: TypeAlias = "array[int]"
Options = kernel.Options
size_of = kernel.size_of

# The header. The HERO plays for points, unless it ONLY_SHUNS_BOMBS. Apart from the bonus, `worth`
# comes to PER_TRICK for a trick and PER_BOMB more for each bomb in it.
HERO, ONLY_SHUNS_BOMBS, PER_TRICK, PER_BOMB = range(4)
ROOT, AT, VALUE = range(4, 7)  # where a search began, and where it paused with what in hand
HANDS = 7  # as at the start: a seat holds those of its cards that are LEFT
FIRST_FRAME = HANDS + 4

# A frame starts with the kernel's `Turn`. TABLE has that turn's cards, and PILE the hero's tricks.
SEAT, STAGE, LEAD, SECOND, THIRD, TABLE, LEFT, PILE = range(8)
# The hero NEEDs so many points from this trick on. CARD is being tried, and GAINs it so many.
NEED, UNTRIED, CARD, GAIN, BEST = range(8, 13)
# The ranks that the answer so far depends on, and at the start of a trick the position's key.
PINS, SHAPE, MARKS, PATTERNS = range(13, 17)
FRAME = PATTERNS + 4

# After the frames are three words for each set of one suit's cards: its part of a key, once known.
SUIT_KEYS = FIRST_FRAME + FRAME * (kernel.DECK.bit_count() + 1)
WORK_SIZE = SUIT_KEYS + 3 * (3 << 12)


def ranks_of(cards: int) -> int:
    """The ranks among the cards, each as the rock of that rank."""
    return (cards | cards >> 12 | cards >> 24) & kernel.ROCK


def worth(options: Options, work: Words, pile: int, cards: int) -> int:
    """What the hero gains by adding the cards to that pile."""
    if work[ONLY_SHUNS_BOMBS]:
        return -size_of(cards & kernel.BOMBS)
    return kernel.gain(options, pile, cards)


def bonus_is_open(options: Options, work: Words, at: int) -> bool:
    """At the start of a trick, whether the hero may yet earn the bonus."""
    return kernel.bonus_for(options, work[at + PILE], work[at + LEFT]) != 0


def turn_at(work: Words, at: int) -> kernel.Turn:
    return work[at + SEAT], work[at + STAGE], work[at + LEAD], work[at + SECOND], work[at + THIRD]


def write_turn(work: Words, at: int, turn: kernel.Turn) -> None:
    work[at + SEAT], work[at + STAGE], lead, second, third = turn
    work[at + LEAD], work[at + SECOND], work[at + THIRD] = lead, second, third
    work[at + TABLE] = lead | second | third


def hand_at(work: Words, at: int, seat: int) -> int:
    return work[HANDS + seat] & work[at + LEFT]


def legal_at(options: Options, work: Words, at: int) -> int:
    return kernel.playable(options, turn_at(work, at), hand_at(work, at, work[at + SEAT]))


def play(options: Options, work: Words, at: int, card: int) -> None:
    """Writes the position after the card into the next frame."""
    after, pile, gain = at + FRAME, work[at + PILE], 0
    turn, trick = kernel.step(options, turn_at(work, at), card)
    write_turn(work, after, turn)
    if trick and work[after + SEAT] == work[HERO]:
        gain = worth(options, work, pile, trick)
        pile |= trick
    work[at + CARD], work[at + GAIN] = card, gain
    work[after + LEFT], work[after + PILE] = work[at + LEFT] ^ card, pile
    work[after + NEED] = work[at + NEED] - gain
