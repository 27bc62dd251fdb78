"""A view as numbers. Seats are counted from the viewer: itself is 0, and the next seat 1."""

from functools import cache
from itertools import accumulate
from math import prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import Card, CardSet, Phase, Rules, View
from .._support import CARDS, options_of, score_limits
from ._actions import NO_CARDS, action_of


class Starts(NamedTuple):
    """The place at which each part starts in the flat array."""

    hand: int
    exchange: int
    current_trick: int
    played: int
    taken: int
    tricks: int
    leaders: int
    passing: int
    broken: int
    deals_left: int
    totals: int


def _shapes(rules: Rules, public: bool) -> dict[str, tuple[int, ...]]:
    seats, cards = rules.players, len(CARDS)
    private_parts = {"hand": (cards,), "exchange": (4, cards)}
    public_parts = {
        "current_trick": (seats, cards),
        "played": (seats, cards),
        "taken": (seats, cards),
        "tricks": (cards // seats, cards),
        "leaders": (cards // seats, seats),
        "passing": (1,),
        "broken": (1,),
        "deals_left": (1,),
        "totals": (seats,),
    }
    return private_parts | public_parts if public else private_parts


@cache
def layout(rules: Rules) -> tuple[Starts, int]:
    """Where the parts of an observation start, and its length."""
    shapes = _shapes(rules, public=True)
    *starts, length = accumulate(map(prod, shapes.values()), initial=0)
    return Starts(**dict(zip(shapes, starts, strict=True))), length


class Tensor:
    """One flat array, `tensor`, and its parts by name, `dict`, as OpenSpiel expects."""

    def __init__(self, rules: Rules, *, public: bool = True) -> None:
        self._public, shapes = public, _shapes(rules, public)
        self.tensor = np.zeros(sum(map(prod, shapes.values())), np.float32)
        self.dict: dict[str, NDArray[np.float32]] = {}
        start = 0
        for name, shape in shapes.items():
            self.dict[name] = self.tensor[start : start + prod(shape)].reshape(shape)
            start += prod(shape)

    def fill(self, seen: View, picked: Card | None, dealt: CardSet = NO_CARDS) -> None:
        self.tensor.fill(0)
        parts, seats, own = self.dict, seen.rules.players, seen.seat or 0
        parts["hand"][[action_of(card) for card in seen.hand or dealt]] = 1
        given = (seen.passed.to_next, seen.passed.to_previous) if seen.passed else (picked, None)
        for row, card in enumerate((*given, seen.from_next, seen.from_previous)):
            if card:
                parts["exchange"][row, action_of(card)] = 1
        if not self._public:
            return
        for number, trick in enumerate(seen.tricks):
            indexes = [action_of(card) for card in trick.cards]
            parts["tricks"][number, indexes] = 1
            parts["taken"][trick.winner - own, indexes] = 1
            parts["leaders"][number, trick.leader - own] = 1
            for seat, index in enumerate(indexes, trick.leader - own):
                parts["played"][seat % seats, index] = 1
        if seen.leader is not None:
            parts["leaders"][len(seen.tricks), seen.leader - own] = 1
            for seat, card in enumerate(seen.current_trick, seen.leader - own):
                parts["current_trick"][seat % seats, action_of(card)] = 1
        elif seen.first_leader is not None:
            parts["leaders"][0, seen.first_leader - own] = 1
        parts["passing"][0] = seen.phase is Phase.PASSING
        parts["broken"][0] = seen.broken
        parts["deals_left"][0] = seen.rules.deal_count - len(seen.results)
        parts["totals"][:] = seen.totals[own:] + seen.totals[:own]


def total_limits(rules: Rules) -> tuple[int, int]:
    """No seat's total is ever less or more."""
    lowest, highest = score_limits(options_of(rules))
    return lowest * rules.deal_count, highest * rules.deal_count


def bounds(rules: Rules) -> tuple[NDArray[np.float32], NDArray[np.float32]]:
    """Limits below and above each number."""
    low, high = Tensor(rules), Tensor(rules)
    high.tensor.fill(1)
    high.dict["deals_left"].fill(rules.deal_count)
    low.dict["totals"][:], high.dict["totals"][:] = total_limits(rules)
    return low.tensor, high.tensor


def whole_table(rules: Rules, observations: list[NDArray[np.float32]]) -> NDArray[np.float32]:
    """From each seat's observation: every seat's private parts, then seat 0's public parts."""
    public = layout(rules)[0].current_trick
    return np.concatenate([*(each[:public] for each in observations), observations[0][public:]])
