"""What is counted of each deal: a value in each row of a table of histograms.

The compiled loop counts in a flat array, a tally, which has room for any score under its rules.
A user's own `score` can give anything, so all else uses `Counts`.
"""

from array import array
from collections import Counter
from typing import TypeAlias

from .._support import kernel, score_limits

Counts: TypeAlias = Counter[tuple[int, int]]  # the deals, by row and value

# The first three are each the first of four rows: one for each seat, or each rule of a trick.
BY_SEAT, BY_POSITION, TRICK_KINDS, BREAK_TRICK, BREAK_CAUSE, ROWS = 0, 4, 8, 12, 13, 14
TRICK_RULES = 4

BREAK_CAUSES = ("bomb-led", "bomb-followed", "bomb-discarded", "void")
BOMB_LED, BOMB_FOLLOWED, BOMB_DISCARDED, VOID = range(4)


def new_tally(options: kernel.Options) -> "array[int]":
    """It has all the rows for each value, in rising order, with 0 in the middle."""
    lowest, highest = score_limits(options)
    reach = max(-lowest, highest, kernel.size_of(kernel.DECK)) + 1
    return array("q", [0]) * (2 * reach * ROWS)


def count(tally: "array[int]", row: int, value: int) -> None:
    tally[len(tally) // 2 + value * ROWS + row] += 1


def counts_of(tally: "array[int]") -> Counts:
    cells = enumerate(tally, -len(tally) // 2)
    return Counter({(at % ROWS, at // ROWS): deals for at, deals in cells if deals})


def break_cause(card: int, lead: int) -> int:
    """How the card sets off the break. `lead` is the card before it that led the trick, or 0."""
    if not lead:
        return BOMB_LED
    if card & kernel.suit_of(lead):
        return BOMB_FOLLOWED
    return BOMB_DISCARDED if card & kernel.BOMBS else VOID
