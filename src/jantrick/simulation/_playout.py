"""Random play on the kernel. CPython and Numba run this same source, and get the same counts.

So, as in the kernel, no value here may overflow a signed 64-bit word.
"""

from array import array
from typing import TypeAlias

from .._support import kernel
from ._tally import (
    BREAK_CAUSE,
    BREAK_TRICK,
    BY_POSITION,
    BY_SEAT,
    TRICK_KINDS,
    TRICK_RULES,
    break_cause,
    count,
)

CARDS = kernel.DECK.bit_count()
WORD = 0xFFFF_FFFF
# The parts of the `work` array.
DECK, HANDS, TAKEN, KINDS, RESTS, WORK_SIZE = range(0, 6 * CARDS, CARDS)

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


def nth_card(cards: int, number: int, players: int, work: "array[int]") -> int:
    """A loop that stopped at `number` would be mispredicted at nearly every card."""
    for dropped in range(CARDS // players):
        work[RESTS + dropped] = cards
        cards &= cards - 1
    rest = work[RESTS + number]
    card = rest & -rest
    assert card  # which spares the compiled `step` its tests for no card
    return card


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
    options: kernel.Options,
    generator: Generator,
    work: "array[int]",
    tally: "array[int]",
) -> None:
    players = options.players
    for _ in range(deals):
        generator = deal_hands(generator, players, work)
        generator, leader = below(generator, players)
        turn = kernel.first_turn(options, leader, False)
        for number in range(1, CARDS // players + 1):
            for _ in range(players):
                seat, stage, lead, _, _ = turn
                assert 0 <= seat < players  # which spares compiled code its tests of the index
                legal = kernel.playable(options, turn, work[HANDS + seat])
                generator, choice = below(generator, kernel.size_of(legal))
                card = nth_card(legal, choice, players, work)
                work[HANDS + seat] ^= card
                turn, trick = kernel.step(options, turn, card)
                if stage == kernel.UNBROKEN and turn[1] != kernel.UNBROKEN:
                    count(tally, BREAK_TRICK, number)
                    count(tally, BREAK_CAUSE, break_cause(card, lead))
            work[TAKEN + turn[0]] |= trick
            work[KINDS + kernel.trick_rule(trick)] += 1
        for position in range(players):
            seat = kernel.seat_after(options, leader, position)
            score = kernel.gain(options, 0, work[TAKEN + seat])
            count(tally, BY_SEAT + seat, score)
            count(tally, BY_POSITION + position, score)
            work[TAKEN + seat] = 0
        for rule in range(TRICK_RULES):
            count(tally, TRICK_KINDS + rule, work[KINDS + rule])
            work[KINDS + rule] = 0
