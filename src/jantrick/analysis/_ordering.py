"""Which card to try first. This is guesswork, which changes the time taken and never a value.

The weights were fitted to the node counts of endings that `careful_bot` reached, then rounded.
"""

from .._support import kernel
from ._frames import (
    CARD,
    FRAME,
    HERO,
    LEAD,
    LEFT,
    PER_BOMB,
    PER_TRICK,
    SEAT,
    STAGE,
    TABLE,
    UNTRIED,
    Options,
    Words,
    hand_at,
    ranks_of,
    size_of,
)


def next_card(options: Options, work: Words, at: int) -> int:
    untried = work[at + UNTRIED]
    if not untried & untried - 1:
        return untried
    best = most = 0
    while untried:
        card = untried & -untried
        untried ^= card
        if work[at + SEAT] == work[HERO]:
            urge = urge_of_hero(options, work, at, card)
        else:
            urge = urge_of_rival(options, work, at, card)
        if urge > most or not best:
            best, most = card, urge
    return best


def urge_of_hero(options: Options, work: Words, at: int, card: int) -> int:
    """It ducks, sheds bombs and high cards, empties a suit, and leads one that all must follow."""
    table, suit, led = work[at + TABLE], kernel.suit_of(card), kernel.suit_of(work[at + LEAD])
    own = hand_at(work, at, work[HERO]) & suit
    others = work[at + LEFT] & suit ^ own
    outlook = forecast(options, work, at, table, card, 0, led or suit, size_of(table))
    bomb, beaten = card & kernel.BOMBS != 0, size_of(others & card - 1)
    if card & led:
        return 4 * outlook + 12 * bomb + beaten
    if led:
        return 4 * outlook + 14 * bomb - 2 * size_of(own)
    voids = 0
    for seat in range(options.players):
        voids += not hand_at(work, at, seat) & suit
    crowding = size_of(own) + 2 * size_of(others) + 9 * voids
    return 2 * outlook + 8 * bomb + rank_of(card) // 2 + beaten - crowding


def urge_of_rival(options: Options, work: Words, at: int, card: int) -> int:
    """It leaves the hero a costly trick, and otherwise keeps its bombs for one."""
    table, led = work[at + TABLE], kernel.suit_of(work[at + LEAD] or card)
    place, bomb = size_of(table), card & kernel.BOMBS != 0
    heros_place = kernel.seat_after(options, work[HERO], options.players - leader_at(work, at))
    if heros_place < place:
        frame = at - (place - heros_place) * FRAME
        before, heros = work[frame + TABLE], work[frame + CARD]
        outlook = forecast(
            options, work, at, before, heros, table ^ before ^ heros | card, led, place
        )
        return -4 * outlook + (rank_of(card) - 5 * bomb if card & led else -8 * bomb)
    replies, outlook = replies_of(options, work, at, work[HERO], table | card, led), -100
    while replies:
        reply = replies & -replies
        replies ^= reply
        outlook = max(
            outlook, forecast(options, work, at, table | card, reply, 0, led, heros_place)
        )
    if place:
        return -4 * outlook - rank_of(card)
    return -5 * outlook - rank_of(card) // 2 + 2 * size_of(hand_at(work, at, work[HERO]) & led)


def forecast(
    options: Options, work: Words, at: int, before: int, card: int, after: int, led: int, place: int
) -> int:
    """What the hero's card may bring it, if the seats after that place duck with a bomb.

    They are judged one by one, and a third suit from them is overlooked. The lead costs a point.
    """
    if kernel.trick_winner(options, before, card, after) != 1:
        return 0
    suit, table = kernel.suit_of(card), before | card | after
    weaker = suit & card - 1 | suit << 12 | suit >> 24  # its lower cards, and the next suit
    points, can_lose = work[PER_TRICK] + work[PER_BOMB] * size_of(table & kernel.BOMBS), False
    leader = leader_at(work, at)
    for later in range(place + 1, options.players):
        replies = replies_of(
            options, work, at, kernel.seat_after(options, leader, later), table, led
        )
        if not replies & weaker:
            return 0
        if replies & weaker & kernel.BOMBS:
            points += work[PER_BOMB]
        can_lose |= replies & ~weaker != 0
    return 0 if can_lose and points > 0 else points - 1


def replies_of(options: Options, work: Words, at: int, seat: int, table: int, led: int) -> int:
    """What the seat may play, guessing that a bomb on the table has freed the others."""
    stage = kernel.BROKEN if table & kernel.BOMBS else work[at + STAGE]
    return kernel.legal_cards(options, hand_at(work, at, seat), led, stage)


def leader_at(work: Words, at: int) -> int:
    return work[at - size_of(work[at + TABLE]) * FRAME + SEAT]


def rank_of(card: int) -> int:
    return size_of(ranks_of(card) - 1) + 1
