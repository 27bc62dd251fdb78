"""What tricks and seats score. Every number comes from the kernel."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ... import Rules
from ..._support import bit_of, cards_in, kernel, options_of
from .circuit import Circuit, Number

_SAFE, _BOMBS = ([*map(bit_of, cards_in(mask))] for mask in (kernel.SAFE, kernel.BOMBS))
SAFE, BOMBS = len(_SAFE), len(_BOMBS)

Worth: TypeAlias = Callable[[int], int]
"""The points for the cards of a mask."""


def to_a_trick(rules: Rules) -> Worth:
    return partial(kernel.points_of, options_of(rules))


def to_a_seat(rules: Rules) -> Worth:
    """With any bonus."""
    return partial(kernel.gain, options_of(rules), 0)


def pile(safe: int, bombs: int) -> int:
    """Some mask with that many cards of each kind."""
    return sum(_SAFE[:safe]) + sum(_BOMBS[:bombs])


def points(circuit: Circuit, worth: Worth, cards: Number, bombs: Number) -> Number:
    """Every card is counted as a safe one, and then the bombs among them are put right."""
    each = worth(pile(1, 0))
    correction = circuit.mapped(bombs, lambda count: worth(pile(0, count)) - count * each)
    return circuit.add(cards.times(each), correction)
