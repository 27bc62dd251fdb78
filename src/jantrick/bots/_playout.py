"""Tries a seat's cards on sampled layouts of the hidden hands, with the network in every seat."""

from array import array
from collections.abc import Callable, Sequence
from random import Random
from typing import TypeAlias

from .. import Card, View
from .._support import bit_of, hand_sampler, kernel, mask_of, options_of, turn_in
from ._features import voids_after
from ._network import bits_of, network_for

_PLAYED_OUT = 4  # with more tricks than this to come after the current one, they are estimated
_ERRATIC = 0.1  # how often an opponent is imagined to play at random

# What an outcome is worth, from each seat's points to come and whether those are only estimates.
Goal: TypeAlias = Callable[[Sequence[float], bool], float]


class Playouts:
    """Playouts for the seat that is to play. Unless it has another `goal`, they give its points."""

    def __init__(self, view: View, goal: Goal | None = None, erratic: float = _ERRATIC) -> None:
        self._options, self._turn = options_of(view.rules), turn_in(view)
        self._seat, self._goal, self._erratic = self._turn[0], goal, erratic
        self._piles, self._voids = piles_of(view), _voids_shown(view)
        self._cards, self._draw_hands = view.playable, hand_sampler(view)
        self._network = network_for(self._options)
        pile = self._piles[self._seat]
        to_win = kernel.DECK ^ sum(self._piles)
        self._can_hunt = kernel.bonus_for(self._options, pile, to_win) > 0
        self._hunter = network_for(self._options, hunting=self._can_hunt)

    def compare(self, rng: Random, samples: int) -> dict[Card, Sequence[float]]:
        """Each legal card's result on each layout.

        While the bonus is in reach, every card is also tried with the seat hunting for bombs, and
        gets the results of the plan that suits it better.
        """
        cards = self._cards
        plans = [False, True] if self._can_hunt else [False]
        results = {(card, hunting): array("d") for card in cards for hunting in plans}
        for _ in range(max(1, samples // len(cards))):
            hands = self._draw_hands(rng)
            whims = [rng.random() / self._erratic for _ in hands]
            whims[self._seat] = 1
            for (card, hunting), sample in results.items():
                sample.append(self._play_out(bit_of(card), hands.copy(), whims, hunting))
        return {card: max((results[card, plan] for plan in plans), key=sum) for card in cards}

    def _play_out(self, card: int, hands: list[int], whims: list[float], hunting: bool) -> float:
        """Plays to the end of the deal, or until each seat that matters has estimated the rest.

        A seat whose whim is under 1 plays the card that lies that far along its legal ones.
        """
        options, me, goal = self._options, self._seat, self._goal
        turn, voids, piles, left = self._turn, self._voids, self._piles.copy(), sum(hands)
        points, seat, estimating = [0.0] * len(hands), me, False
        awaited = set(range(len(hands))) if goal else {me}
        while awaited:
            hands[seat] ^= card
            left ^= card
            voids = voids_after(voids, seat, card, turn[2])
            turn, trick = kernel.step(options, turn, card)
            seat, hand = turn[0], hands[turn[0]]
            if trick:
                points[seat] += kernel.gain(options, piles[seat], trick)
                piles[seat] |= trick
                if not left:
                    break
                hunting = hunting and (seat == me or not trick & kernel.BOMBS)
                estimating = not hunting and hand.bit_count() > _PLAYED_OUT
            card = choice = kernel.playable(options, turn, hand)
            if estimating or choice.bit_count() > 1:
                network = self._hunter if hunting and seat == me else self._network
                to_come, card = network.best_play(options, turn, hand, left ^ hand, voids)
                if whims[seat] < 1:
                    card = list(bits_of(choice))[int(whims[seat] * choice.bit_count())]
                if estimating:
                    points[seat] += to_come
                    awaited.discard(seat)
        return goal(points, estimating) if goal else points[me]


def piles_of(view: View) -> list[int]:
    """The cards that each seat has taken in this deal."""
    piles = [0] * view.rules.players
    for trick in view.tricks:
        piles[trick.winner] |= mask_of(trick.cards)
    return piles


def _voids_shown(view: View) -> int:
    options, voids = options_of(view.rules), 0
    tricks = [(trick.leader, trick.cards) for trick in view.tricks]
    for leader, cards in [*tricks, (view.leader or 0, view.current_trick)]:
        for place, card in enumerate(cards):
            seat = kernel.seat_after(options, leader, place)
            voids = voids_after(voids, seat, bit_of(card), bit_of(cards[0]))
    return voids
