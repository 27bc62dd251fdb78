"""Which card to try first. This is guesswork, which changes the time taken and never a value.

The weights were fitted to the node counts of endings that `careful_bot` reached, then rounded.
"""

from .._old import kernel
from ._frames import (
    CARD,
    FRAME,
    HERO,
    LED,
    LEFT,
    PER_BOMB,
    PLACE,
    PLAYERS,
    SEAT,
    STAGE,
    TABLE,
    UNTRIED,
    VOID_BOMB,
    Words,
    around,
    hand_at,
    ranks_of,
    size_of,
    worth,
)  # fmt: skip  # isort: skip


def next_card(work: Words, at: int) -> int:
    untried = work[at + UNTRIED]
    if not untried & untried - 1:
        return untried
    best = most = 0
    while untried:
        card = untried & -untried
        untried ^= card
        if work[at + SEAT] == work[HERO]:
            urge = urge_of_hero(work, at, card)
        else:
            urge = urge_of_rival(work, at, card)
        if urge > most or not best:
            best, most = card, urge
    return best


def urge_of_hero(work: Words, at: int, card: int) -> int:
    """It ducks, sheds bombs and high cards, empties a suit, and leads one that all must follow."""
    suit, led = kernel.suit_of(card), work[at + LED]
    own = hand_at(work, at, work[HERO]) & suit
    others = work[at + LEFT] & suit ^ own
    outlook = forecast(work, at, work[at + TABLE], card, 0, led or suit, work[at + PLACE])
    bomb, beaten = card & kernel.BOMBS != 0, size_of(others & card - 1)
    if card & led:
        return 4 * outlook + 12 * bomb + beaten
    if led:
        return 4 * outlook + 14 * bomb - 2 * size_of(own)
    voids = 0
    for seat in range(work[PLAYERS]):
        voids += not hand_at(work, at, seat) & suit
    crowding = size_of(own) + 2 * size_of(others) + 9 * voids
    return 2 * outlook + 8 * bomb + rank_of(card) // 2 + beaten - crowding


def urge_of_rival(work: Words, at: int, card: int) -> int:
    """It leaves the hero a costly trick, and otherwise keeps its bombs for one."""
    table, place, suit = work[at + TABLE], work[at + PLACE], kernel.suit_of(card)
    led, bomb = work[at + LED] or suit, card & kernel.BOMBS != 0
    heros_place = around(work, work[HERO] + around(work, place + work[PLAYERS] - work[at + SEAT]))
    if heros_place < place:
        frame = at - (place - heros_place) * FRAME
        before, heros = work[frame + TABLE], work[frame + CARD]
        outlook = forecast(work, at, before, heros, table ^ before ^ heros | card, led, place)
        return -4 * outlook + (rank_of(card) - 5 * bomb if card & led else -8 * bomb)
    replies, outlook = replies_of(work, at, work[HERO], table | card, led), -100
    while replies:
        reply = replies & -replies
        replies ^= reply
        outlook = max(outlook, forecast(work, at, table | card, reply, 0, led, heros_place))
    if place:
        return -4 * outlook - rank_of(card)
    return -5 * outlook - rank_of(card) // 2 + 2 * size_of(hand_at(work, at, work[HERO]) & suit)


def forecast(work: Words, at: int, before: int, card: int, after: int, led: int, place: int) -> int:
    """What the hero's card may bring it, if the seats after that place duck with a bomb.

    They are judged one by one, and a third suit from them is overlooked. The lead costs a point.
    """
    if kernel.trick_winner(before, card, after) != 1:
        return 0
    suit, table = kernel.suit_of(card), before | card | after
    weaker = suit & card - 1 | suit << 12 | suit >> 24
    points, can_lose = worth(work, table), False
    leader = work[at - work[at + PLACE] * FRAME + SEAT]
    for later in range(place + 1, work[PLAYERS]):
        replies = replies_of(work, at, around(work, leader + later), table, led)
        if not replies & weaker:
            return 0
        if replies & weaker & kernel.BOMBS:
            points += work[PER_BOMB]
        can_lose |= replies & ~weaker != 0
    return 0 if can_lose and points > 0 else points - 1


def replies_of(work: Words, at: int, seat: int, table: int, led: int) -> int:
    broken = work[at + STAGE] == kernel.BROKEN or table & kernel.BOMBS != 0
    return kernel.legal_cards(hand_at(work, at, seat), led, broken, work[VOID_BOMB])


def rank_of(card: int) -> int:
    return size_of(ranks_of(card) - 1) + 1
