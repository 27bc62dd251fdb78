"""What is counted of each deal: a value in each row of a table of histograms.

The compiled loop counts in a flat array, a tally, which has room for any built-in score. House
rules can score anything, so all else uses `Counts`.
"""

from array import array
from collections import Counter
from typing import TypeAlias

from .._old import kernel

Counts: TypeAlias = Counter[tuple[int, int]]  # the deals, by row and value

# The first three are each the first of four rows.
BY_SEAT, BY_POSITION, TRICK_KINDS, BREAK_TRICK, BREAK_CAUSE, ROWS = 0, 4, 8, 12, 13, 14
LOWEST, WIDTH = -36, 64

BREAK_CAUSES = ("bomb-led", "bomb-followed", "bomb-discarded", "void")
BOMB_LED, BOMB_FOLLOWED, BOMB_DISCARDED, VOID = range(4)


def new_tally() -> "array[int]":
    return array("q", [0]) * (ROWS * WIDTH)


def count(tally: "array[int]", row: int, value: int) -> None:
    tally[row * WIDTH + value - LOWEST] += 1


def counts_of(tally: "array[int]") -> Counts:
    return Counter({(at // WIDTH, at % WIDTH + LOWEST): n for at, n in enumerate(tally) if n})


def break_cause(place: int, card: int, led: int) -> int:
    """How the card sets off the break, played at `place` in its trick."""
    if not place:
        return BOMB_LED
    if card & led:
        return BOMB_FOLLOWED
    return BOMB_DISCARDED if card & kernel.BOMBS else VOID
