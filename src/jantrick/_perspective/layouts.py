"""Where the cards that a seat can't see may lie, and an exactly uniform draw among those ways."""

from collections.abc import Callable, Iterator
from functools import cache
from math import factorial, prod
from random import Random
from typing import TypeAlias

from .._rules import (
    KINDS,
    Card,
    InvalidValue,
    Rules,
    gifts,
    indexes_in,
    kernel,
    mask_of,
)
from .views import View

Tricks: TypeAlias = list[tuple[int, tuple[Card, ...]]]


def tricks_so_far(view: View) -> Tricks:
    """The leader and the cards of each trick of this deal, the unfinished one included."""
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    return tricks if view.leader is None else [*tricks, (view.leader, view.current_trick)]


def hidden_cards(view: View) -> int:
    """The mask of the cards that are neither played nor in this seat's hand."""
    played = sum(mask_of(cards) for _, cards in tricks_so_far(view))
    return kernel.DECK & ~played & ~view.hand._mask


def possible_cards(view: View) -> list[int]:
    """For each seat, the mask of the hidden cards that it may be holding."""
    players = view.rules.players
    possible = [hidden_cards(view)] * players
    for seat, cards in ruled_out(tricks_so_far(view), bool(view._opening), view.rules):
        possible[seat] &= ~cards
    for receiver, card in gifts(view.passed, players) if view.passed else ():
        for seat in set(range(players)) - {receiver}:
            possible[seat] &= ~card._bit
    return possible


def ruled_out(tricks: Tricks, starts_broken: bool, rules: Rules) -> Iterator[tuple[int, int]]:
    """Asks the kernel, for each card played, which other cards would have forbidden it."""
    options = rules._options
    turn = kernel.first_turn(options, tricks[0][0] if tricks else 0, starts_broken)
    for card in [card._bit for _, cards in tricks for card in cards]:
        for kind in KINDS:
            if not card & kernel.playable(options, turn, card | kind):
                yield turn[0], kind
        turn, _ = kernel.step(options, turn, card)


def hand_sampler(view: View) -> Callable[[Random], list[int]]:
    """A function that draws every seat's hand as a mask, each consistent layout equally often."""
    hidden = hidden_cards(view)
    room = [0 if seat == view.seat else size for seat, size in enumerate(view.hand_sizes)]
    # One more pile takes the cards that are out of play, as in a position.
    room.append(hidden.bit_count() - sum(room))
    draw = uniform_dealer(hidden, [*possible_cards(view), hidden], tuple(room))

    def sample(rng: Random) -> list[int]:
        hands = draw(rng)[:-1]
        if view.seat is not None:
            hands[view.seat] = view.hand._mask
        return hands

    return sample


def uniform_dealer(
    cards: int, possible: list[int], sizes: tuple[int, ...]
) -> Callable[[Random], list[int]]:
    """Deals `cards` into piles of these sizes, each pile from its `possible` cards.

    Cards that some pile can't take go first, each to a pile chosen in proportion to the number of
    ways to finish from there. The rest are then free, and a shuffle deals them.
    """
    piles = [pile for pile, size in enumerate(sizes) if size]
    homes = {
        card: [pile for pile in piles if card & possible[pile]]
        for card in (1 << index for index in indexes_in(cards))
    }
    # Any order gives the same odds. Like cards together leave fewer cases to count.
    bound = sorted((card for card in homes if homes[card] != piles), key=homes.__getitem__)
    free = [card for card in homes if homes[card] == piles]

    @cache
    def choices(placed: int, room: tuple[int, ...]) -> list[tuple[int, int, tuple[int, ...]]]:
        """For the next bound card: (ways to finish, pile, the room left) for each pile."""
        rooms = [
            (pile, (*room[:pile], room[pile] - 1, *room[pile + 1 :]))
            for pile in homes[bound[placed]]
            if room[pile]
        ]
        return [(ways(placed + 1, left), pile, left) for pile, left in rooms]

    @cache
    def ways(placed: int, room: tuple[int, ...]) -> int:
        if placed == len(bound):
            return factorial(len(free)) // prod(map(factorial, room))
        return sum([count for count, _, _ in choices(placed, room)])

    if min(sizes) < 0 or not ways(0, sizes):
        raise InvalidValue("no layout of the hidden cards fits this view")

    def deal(rng: Random) -> list[int]:
        hands, room = [0] * len(sizes), sizes
        ticket = rng.randrange(ways(0, sizes))
        for placed, card in enumerate(bound):
            options = iter(choices(placed, room))
            count, pile, room = next(options)
            while ticket >= count:
                ticket -= count
                count, pile, room = next(options)
            hands[pile] |= card
        rest = rng.sample(free, len(free))
        for pile, size in enumerate(room):
            hands[pile] |= sum(rest[:size])
            del rest[:size]
        return hands

    return deal
