"""A null-window search: can the hero be sure of the points that it NEEDs?

An answer at or above the need is a lower bound on the true value, and any other an upper bound.
The search is a loop over frames and not a recursion, so that it can be cached and can pause.
"""

from .._old import kernel
from ._frames import (
    AT,
    BEST,
    CARD,
    FRAME,
    GAIN,
    HANDS,
    HERO,
    LEFT,
    NEED,
    PER_BOMB,
    PER_TRICK,
    PINS,
    PLACE,
    PLAYERS,
    ROOT,
    SEAT,
    TABLE,
    UNTRIED,
    VALUE,
    Words,
    hand_at,
    legal_at,
    play,
    size_of,
)  # fmt: skip  # isort: skip
from ._keys import write_key
from ._ordering import next_card
from ._pins import alike, pins_of_trick
from ._table import UNKNOWN, recall, remember


def search(work: Words, table: Words, nodes: int) -> int:
    """Goes on until ROOT has its VALUE or `nodes` cards are tried. Gives how many were."""
    at, value, tried = work[AT], work[VALUE], 0
    while tried < nodes if value == UNKNOWN else at != work[ROOT]:
        if value == UNKNOWN:
            card = next_card(work, at)
            work[at + UNTRIED] ^= card
            play(work, at, card)
            at, tried = at + FRAME, tried + 1
            value = enter(work, at, table)
        else:
            at -= FRAME
            value = back_up(work, at, table, value + work[at + GAIN])
    work[AT], work[VALUE] = at, value
    return tried


def open_frame(work: Words, at: int, cards: int) -> None:
    work[at + UNTRIED], work[at + PINS] = cards, 0
    work[at + BEST] = -UNKNOWN if work[at + SEAT] == work[HERO] else UNKNOWN


def enter(work: Words, at: int, table: Words) -> int:
    """The answer for a new frame, if that needs no search."""
    open_frame(work, at, legal_at(work, at))
    if work[at + PLACE]:
        return UNKNOWN
    lower, upper = score_bounds(work, at)
    if lower >= work[at + NEED]:
        return lower
    if upper < work[at + NEED]:
        return upper
    if not is_kept(work, at):
        return UNKNOWN
    write_key(work, at)
    return recall(work, at, table)


def is_kept(work: Words, at: int) -> bool:
    """Whether the table has such positions. The last trick is quicker to play than to look up."""
    return not work[at + PLACE] and size_of(work[at + LEFT]) > work[PLAYERS] and at != work[ROOT]


def back_up(work: Words, at: int, table: Words, value: int) -> int:
    """Takes the answer for the frame's card, and gives the frame's own if that settles it."""
    card, pins = work[at + CARD], work[at + FRAME + PINS]
    if not work[at + FRAME + PLACE]:
        pins |= pins_of_trick(work[at + TABLE] | card)
    heros_turn = work[at + SEAT] == work[HERO]
    if (value >= work[at + NEED]) == heros_turn:
        work[at + PINS] = pins  # the cards that failed before no longer matter
    else:
        value = max(work[at + BEST], value) if heros_turn else min(work[at + BEST], value)
        rivals = work[at + LEFT] ^ hand_at(work, at, work[at + SEAT]) | work[at + TABLE]
        settled, pins = alike(card, work[at + UNTRIED], rivals, pins)
        work[at + BEST] = value
        work[at + PINS] |= pins
        work[at + UNTRIED] ^= settled
        if work[at + UNTRIED]:
            return UNKNOWN
    if is_kept(work, at):
        remember(work, at, table, value)
    return value


def score_bounds(work: Words, at: int) -> tuple[int, int]:
    """A seat with n bombs spoils n tricks. At worst the hero takes just those, and every bomb."""
    bombs, spoilt = work[at + LEFT] & kernel.BOMBS, 0
    for seat in range(work[PLAYERS]):
        spoilt = max(spoilt, size_of(work[HANDS + seat] & bombs))
    tricks = size_of(hand_at(work, at, 0))
    lower = work[PER_TRICK] * spoilt + work[PER_BOMB] * size_of(bombs)
    return lower, work[PER_TRICK] * (tricks - spoilt)
