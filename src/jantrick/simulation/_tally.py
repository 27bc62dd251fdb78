"""What is counted of each deal. A tally is one flat array of histograms, so tallies add up."""

from array import array

from .._rules import kernel

# Where each group of histograms starts. A group has four, of `WIDTH` counts each.
WIDTH = 64
BY_SEAT, BY_POSITION, TRICK_KINDS, BREAK_TRICK = range(0, 16 * WIDTH, 4 * WIDTH)
BREAK_CAUSE = BREAK_TRICK + WIDTH
SIZE = BREAK_CAUSE + WIDTH
LOWEST_SCORE = -36

BREAK_CAUSES = ("bomb-led", "bomb-followed", "bomb-discarded", "void")
BOMB_LED, BOMB_FOLLOWED, BOMB_DISCARDED, VOID = range(4)


def new_tally() -> "array[int]":
    return array("q", [0]) * SIZE


def count_break(tally: "array[int]", trick_number: int, place: int, card: int, led: int) -> None:
    """Counts the card that sets off the break, played at `place` in its trick."""
    if not place:
        cause = BOMB_LED
    elif card & led:
        cause = BOMB_FOLLOWED
    else:
        cause = BOMB_DISCARDED if card & kernel.BOMBS else VOID
    tally[BREAK_TRICK + trick_number] += 1
    tally[BREAK_CAUSE + cause] += 1


def count_score(tally: "array[int]", seat: int, position: int, score: int) -> None:
    tally[BY_SEAT + seat * WIDTH + score - LOWEST_SCORE] += 1
    tally[BY_POSITION + position * WIDTH + score - LOWEST_SCORE] += 1


def count_kind(tally: "array[int]", rule: int, tricks: int) -> None:
    """Counts a deal in which that many tricks were decided by the kernel's `rule`."""
    tally[TRICK_KINDS + rule * WIDTH + tricks] += 1
