"""The one statement of the rules of card play: legality, the break, and the winner of a trick.

Cards are bits. R1…R12 are bits 0-11, S1…S12 bits 12-23 and P1…P12 bits 24-35, so one card is a
mask with one bit set, and 0 is no card.

CPython runs this source, Z3 proves it and Numba compiles it. So it holds only plain functions
over ints and bools, and no value in it may overflow a signed 64-bit word.
"""

ROCK = 0xFFF
SCISSORS = ROCK << 12
PAPER = ROCK << 24
DECK = ROCK | SCISSORS | PAPER
BOMBS = 0x124_124_124  # ranks 3, 6 and 9 of each suit
SAFE = DECK ^ BOMBS

# What a seat without the led suit may do with its bombs before the break.
OPTIONAL, LAST_RESORT, FORCED = range(3)
# How far the break has come. A PENDING break takes effect when its trick ends.
UNBROKEN, PENDING, BROKEN = range(3)
# The rule that decides a trick.
ONE_SUIT, TWO_SUITS, THREE_SUITS, TIE = range(4)


def suit_of(card: int) -> int:
    """All twelve cards of the card's suit."""
    if card & ROCK:
        return ROCK
    return SCISSORS if card & SCISSORS else PAPER


def card_points(card: int) -> int:
    """What the card scores for the seat that takes it."""
    return -4 if card & BOMBS else 1


def legal_cards(hand: int, led: int, broken: bool, void_bomb: int) -> int:
    """The cards of `hand` that may be played. `led` is the led suit, or 0 for the leader."""
    following = hand & led
    choice = following or hand
    if broken:
        return choice
    if following or not led or void_bomb == LAST_RESORT:
        return choice & SAFE or choice
    if void_bomb == FORCED:
        return choice & BOMBS or choice
    return choice


def stage_after(
    stage: int, card: int, led: int, ends_trick: bool, void_breaks: bool, immediate: bool
) -> int:
    """How far the break has come after `card`. A lead is its own led suit."""
    if stage == BROKEN:
        return BROKEN
    if stage == PENDING or card & BOMBS or (void_breaks and not card & led):
        return BROKEN if immediate or ends_trick else PENDING
    return UNBROKEN


def strongest_cards(trick: int) -> int:
    """The winning card, or all the cards that tie for the lowest rank among three suits."""
    rock, scissors, paper = trick & ROCK, trick & SCISSORS, trick & PAPER
    if rock and scissors and paper:
        ranks = rock | scissors >> 12 | paper >> 24
        lowest = ranks & -ranks
        return trick & (lowest | lowest << 12 | lowest << 24)
    if rock and not paper:
        best = rock
    elif scissors:
        best = scissors
    else:
        best = paper
    while best & (best - 1):
        best &= best - 1  # drops the lowest card
    return best


def trick_winner(first: int, second: int, third: int, fourth: int = 0) -> int:
    """The place of the winning card in the order played, from 0."""
    strongest = strongest_cards(first | second | third | fourth)
    if first & strongest:
        return 0
    if second & strongest:
        return 1
    return 2 if third & strongest else 3


def trick_rule(trick: int) -> int:
    """Which of ONE_SUIT, TWO_SUITS, THREE_SUITS and TIE decides the trick."""
    strongest = strongest_cards(trick)
    if trick & ROCK and trick & SCISSORS and trick & PAPER:
        return TIE if strongest & (strongest - 1) else THREE_SUITS
    return TWO_SUITS if trick & ~suit_of(strongest) else ONE_SUIT
