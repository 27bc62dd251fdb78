"""A null-window search: can the hero be sure of the points that it NEEDs?

An answer at or above the need is a lower bound on the true value, and any other an upper bound.
The search is a loop over frames and not a recursion, so that it can be cached and can pause.
"""

from .._support import kernel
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
    PILE,
    PINS,
    ROOT,
    SEAT,
    SUIT_KEYS,
    TABLE,
    UNTRIED,
    VALUE,
    Options,
    Words,
    bonus_is_open,
    hand_at,
    legal_at,
    play,
    size_of,
    worth,
)
from ._keys import write_key
from ._ordering import next_card
from ._pins import alike, pins_of_trick
from ._table import UNKNOWN, recall, remember


def search(options: Options, work: Words, table: Words, nodes: int) -> int:
    """Goes on until ROOT has its VALUE or `nodes` cards are tried. Gives how many were."""
    at, value, tried = work[AT], work[VALUE], 0
    while tried < nodes if value == UNKNOWN else at != work[ROOT]:
        assert 0 <= at < SUIT_KEYS  # which spares compiled code its tests for negative indexes
        if value == UNKNOWN:
            card = next_card(options, work, at)
            work[at + UNTRIED] ^= card
            play(options, work, at, card)
            at, tried = at + FRAME, tried + 1
            value = enter(options, work, at, table)
        else:
            at -= FRAME
            value = back_up(work, at, table, value + work[at + GAIN])
    work[AT], work[VALUE] = at, value
    return tried


def open_frame(work: Words, at: int, cards: int) -> None:
    work[at + UNTRIED], work[at + PINS] = cards, 0
    work[at + BEST] = -UNKNOWN if work[at + SEAT] == work[HERO] else UNKNOWN


def enter(options: Options, work: Words, at: int, table: Words) -> int:
    """The answer for a new frame, if that needs no search."""
    value = UNKNOWN if work[at + TABLE] else known_at_lead(options, work, at, table)
    if value == UNKNOWN:
        open_frame(work, at, legal_at(options, work, at))
    return value


def known_at_lead(options: Options, work: Words, at: int, table: Words) -> int:
    work[at + PINS] = 0
    lower, upper = score_bounds(options, work, at)
    if lower >= work[at + NEED]:
        return lower
    if upper < work[at + NEED]:
        return upper
    if not is_kept(work, at):
        return UNKNOWN
    write_key(options, work, at)
    return recall(work, at, table)


def is_kept(work: Words, at: int) -> bool:
    """Whether the table has such positions. The last trick is quicker to play than to look up."""
    if work[at + TABLE] or at == work[ROOT]:
        return False
    hand = hand_at(work, at, 0)
    return hand & (hand - 1) != 0


def back_up(work: Words, at: int, table: Words, value: int) -> int:
    """Takes the answer for the frame's card, and gives the frame's own if that settles it."""
    card, pins = work[at + CARD], work[at + FRAME + PINS]
    if not work[at + FRAME + TABLE]:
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


def score_bounds(options: Options, work: Words, at: int) -> tuple[int, int]:
    """The least and the most that the hero can get from the start of a trick.

    A seat with n bombs spoils n tricks, and a spoilt trick is worth at most `mildest` to a hero
    who is free to leave it. At best the hero gets that much of each, and every other trick. At
    worst it takes all the spoilt tricks but those that are worth having, and no others.
    """
    bombs, spoilt = work[at + LEFT] & kernel.BOMBS, 0
    for seat in range(options.players):
        spoilt = max(spoilt, size_of(work[HANDS + seat] & bombs))
    tricks, mildest = size_of(hand_at(work, at, 0)), max(work[PER_TRICK] + work[PER_BOMB], 0)
    lower = (work[PER_TRICK] - mildest) * spoilt + work[PER_BOMB] * size_of(bombs)
    upper = work[PER_TRICK] * (tricks - spoilt) + mildest * spoilt
    if bonus_is_open(options, work, at):
        upper = max(upper, worth(options, work, work[at + PILE], work[at + LEFT]))
    return lower, upper
