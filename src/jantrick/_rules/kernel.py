"""The one statement of card play: legality, the break, the winner of a trick and the points.

Cards are bits. R1…R12 are bits 0-11, S1…S12 bits 12-23 and P1…P12 bits 24-35, so one card is a
mask with one bit set, and 0 is no card.

CPython runs this source, Z3 proves it and Numba compiles it. So it holds only plain functions
over ints and bools, and no value in it may overflow a signed 64-bit word.
"""

from typing import NamedTuple, TypeAlias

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


class Options(NamedTuple):
    """All of a `Rules` that card play depends on."""

    players: int
    void_bomb: int
    void_breaks: bool
    immediate: bool
    breaking: bool
    last_wins_tie: bool
    bomb_points: int
    all_bombs: int


# Between two cards: the seat to play, the stage of the break, and three cards of the trick or 0s.
Turn: TypeAlias = tuple[int, int, int, int, int]


def size_of(cards: int) -> int:
    size = 0
    while cards:  # LLVM turns this loop into one instruction
        cards &= cards - 1
        size += 1
    return size


def suit_of(card: int) -> int:
    """All twelve cards of the card's suit, or 0 for no card."""
    if card & ROCK:
        return ROCK
    if card & SCISSORS:
        return SCISSORS
    return PAPER if card else 0


def seat_after(options: Options, seat: int, places: int) -> int:
    """The seat that many places on, for up to a whole round."""
    seat += places
    return seat if seat < options.players else seat - options.players


def legal_cards(options: Options, hand: int, led: int, stage: int) -> int:
    """The cards of `hand` that may be played. `led` is the led suit, or 0 for the leader."""
    following = hand & led
    choice = following or hand
    if stage == BROKEN:
        return choice
    if following or not led or options.void_bomb == LAST_RESORT:
        return choice & SAFE or choice
    if options.void_bomb == FORCED:
        return choice & BOMBS or choice
    return choice


def first_stage(options: Options, broken: bool) -> int:
    """The stage at a lead. With no break, bombs are free from the start."""
    return BROKEN if broken or not options.breaking else UNBROKEN


def stage_after(options: Options, stage: int, card: int, led: int, ends_trick: bool) -> int:
    """How far the break has come after `card`. A lead is its own led suit."""
    if stage == BROKEN:
        return BROKEN
    if stage == PENDING or card & BOMBS or (not card & led and options.void_breaks):
        return BROKEN if options.immediate or ends_trick else PENDING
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


def trick_winner(options: Options, first: int, second: int, third: int, fourth: int = 0) -> int:
    """The place of the winning card in the order played, from 0."""
    strongest = strongest_cards(first | second | third | fourth)
    if options.last_wins_tie:
        if fourth & strongest:
            return 3
        if third & strongest:
            return 2
        return 1 if second & strongest else 0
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


def points_of(options: Options, cards: int) -> int:
    """What the cards score for the seat that takes them, without any bonus."""
    return size_of(cards & SAFE) + options.bomb_points * size_of(cards & BOMBS)


def bonus_for(options: Options, pile: int, trick: int) -> int:
    """The bonus that a seat earns as it adds a trick to the pile that it has taken in the deal."""
    return options.all_bombs if trick & BOMBS and (pile | trick) & BOMBS == BOMBS else 0


def gain(options: Options, pile: int, trick: int) -> int:
    """What the trick adds to the score of a seat with that pile. From no pile, a whole score."""
    return points_of(options, trick) + bonus_for(options, pile, trick)


def first_turn(options: Options, leader: int, broken: bool) -> Turn:
    return leader, first_stage(options, broken), 0, 0, 0


def playable(options: Options, turn: Turn, hand: int) -> int:
    """The cards of `hand` that the seat to play may play."""
    _, stage, first, _, _ = turn
    return legal_cards(options, hand, suit_of(first), stage)


def step(options: Options, turn: Turn, card: int) -> tuple[Turn, int]:
    """Plays a card: the next turn, and the trick if it ends one, which the seat to play has won."""
    seat, stage, first, second, third = turn
    ends_trick = (third if options.players == 4 else second) != 0
    stage = stage_after(options, stage, card, suit_of(first or card), ends_trick)
    seat = seat_after(options, seat, 1)  # after a trick's last card, its leader
    if not first:
        return (seat, stage, card, 0, 0), 0
    if not second:
        return (seat, stage, first, card, 0), 0
    if not ends_trick:
        return (seat, stage, first, second, card), 0
    place = trick_winner(options, first, second, third or card, card if third else 0)
    return (seat_after(options, seat, place), stage, 0, 0, 0), first | second | third | card
