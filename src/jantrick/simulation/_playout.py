"""Random play on the kernel. CPython and Numba run this same source, and get the same counts.

So, as in the kernel, no value here may overflow a signed 64-bit word.
"""

from array import array
from typing import TypeAlias

from .._old import kernel
from ._tally import BREAK_CAUSE, BREAK_TRICK, BY_POSITION, BY_SEAT, TRICK_KINDS, break_cause, count

CARDS = kernel.DECK.bit_count()
LARGEST_HAND = CARDS // 3
WORD = 0xFFFF_FFFF
# The parts of the `work` array. The last three hold the latest deal, card by card, for the tests.
DECK, HANDS, SCORES, KINDS, RESTS, SEATS, OFFERED, PLAYED, WORK_SIZE = range(0, 9 * CARDS, CARDS)

Generator: TypeAlias = tuple[int, int, int, int]


def new_work() -> "array[int]":
    return array("q", [1 << index for index in range(CARDS)] + [0] * (WORK_SIZE - CARDS))


def below(generator: Generator, limit: int) -> tuple[Generator, int]:
    """A step of the generator sfc32, and a number under `limit` (even to 1 part in 10⁸)."""
    a, b, c, counter = generator
    word = (a + b + counter) & WORD
    rotated = c << 21 | c >> 11
    after = b ^ b >> 9, (c + (c << 3)) & WORD, (rotated + word) & WORD, counter + 1
    return after, word * limit >> 32


def size_of(cards: int) -> int:
    size = 0
    while cards:  # LLVM turns this loop into one instruction
        cards &= cards - 1
        size += 1
    return size


def nth_card(cards: int, number: int, work: "array[int]") -> int:
    """A loop that stopped at `number` would be mispredicted at nearly every card."""
    for dropped in range(LARGEST_HAND):
        work[RESTS + dropped] = cards
        cards &= cards - 1
    rest = work[RESTS + number]
    return rest & -rest


def deal_hands(generator: Generator, players: int, work: "array[int]") -> Generator:
    """Fisher and Yates's shuffle. The last seat takes what is left."""
    dealt, left = 0, kernel.DECK
    for seat in range(players - 1):
        hand = 0
        for _ in range(CARDS // players):
            generator, offset = below(generator, CARDS - dealt)
            card = work[DECK + dealt + offset]
            work[DECK + dealt + offset] = work[DECK + dealt]
            work[DECK + dealt] = card
            hand |= card
            dealt += 1
        work[HANDS + seat] = hand
        left ^= hand
    work[HANDS + players - 1] = left
    return generator


def play_deals(
    deals: int,
    players: int,
    options: tuple[int, bool, bool],
    generator: Generator,
    work: "array[int]",
    tally: "array[int]",
) -> Generator:
    void_bomb, void_breaks, immediate = options
    for _ in range(deals):
        generator = deal_hands(generator, players, work)
        generator, first_leader = below(generator, players)
        seat, stage, at = first_leader, kernel.UNBROKEN, 0
        for number in range(1, CARDS // players + 1):
            led = trick = points = 0
            for place in range(players):
                hand = work[HANDS + seat]
                legal = kernel.legal_cards(hand, led, stage == kernel.BROKEN, void_bomb)
                generator, choice = below(generator, size_of(legal))
                card = nth_card(legal, choice, work)
                work[HANDS + seat] = hand ^ card
                work[SEATS + at], work[OFFERED + at], work[PLAYED + at] = seat, legal, card
                led = led or kernel.suit_of(card)
                ends = place == players - 1
                after = kernel.stage_after(stage, card, led, ends, void_breaks, immediate)
                if stage == kernel.UNBROKEN and after != kernel.UNBROKEN:
                    count(tally, BREAK_TRICK, number)
                    count(tally, BREAK_CAUSE, break_cause(place, card, led))
                stage, at = after, at + 1
                trick |= card
                points += kernel.card_points(card)
                seat = seat + 1 if seat + 1 < players else 0
            lead = PLAYED + at - players
            seat += kernel.trick_winner(work[lead], work[lead + 1], work[lead + 2], card)
            seat = seat if seat < players else seat - players
            work[SCORES + seat] += points
            work[KINDS + kernel.trick_rule(trick)] += 1
        for position in range(players):
            seat = (first_leader + position) % players
            count(tally, BY_SEAT + seat, work[SCORES + seat])
            count(tally, BY_POSITION + position, work[SCORES + seat])
            work[SCORES + seat] = 0
        for rule in range(4):
            count(tally, TRICK_KINDS + rule, work[KINDS + rule])
            work[KINDS + rule] = 0
    return generator
