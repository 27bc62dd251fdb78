"""Exact values with all cards open, from null-window searches."""

import warnings
from array import array
from collections.abc import Callable, Iterator
from functools import cache
from typing import Never, SupportsIndex, final

from attrs import field, frozen

from .. import Card, CardSet, JantrickError, Play, Playing, Rules, to_act
from .._compiling import compile_function
from .._extras import how_to_install
from .._support import (
    as_seat,
    bit_of,
    card_set,
    int_between,
    kernel,
    made,
    mask_of,
    options_of,
    wrong_type,
)
from ..bots import _CardValues as CardValues
from . import _frames, _keys, _ordering, _pins, _search, _table
from ._frames import (
    AT,
    CARD,
    FIRST_FRAME,
    FRAME,
    GAIN,
    HANDS,
    HERO,
    LEFT,
    NEED,
    ONLY_SHUNS_BOMBS,
    PER_BOMB,
    PER_TRICK,
    PILE,
    ROOT,
    SEAT,
    VALUE,
    WORK_SIZE,
    Options,
    Words,
    legal_at,
    play,
    worth,
    write_turn,
)
from ._search import open_frame, search
from ._table import UNKNOWN, new_table

_SLICE = 500_000  # nodes between returns from compiled code, which can't hear Ctrl-C


class TooHard(JantrickError):
    """The solver reached its `max_nodes` before it had the answer."""


@final
@frozen(init=False, match_args=False, repr=False)
class Solution:
    """What a seat is sure of from the current trick on, with all the others against it.

    Attributes:
        seat: The seat whose points these are.
        value: The points that it is sure of, with any bonus that is still to be earned.
        cards: That value after each legal card of the seat to play.
        line: Best play by all, to the end of the deal. It gives the seat exactly `value`.
        nodes: How many cards the search tried, which is the least `max_nodes` that would do.
    """

    seat: int
    value: int
    cards: CardValues[int]
    line: tuple[Play, ...]
    nodes: int = field(eq=False)

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only the solver makes solutions: use solve(state)")

    def __repr__(self) -> str:
        return f"<Solution: seat {self.seat} is sure of {self.value}>"  # the line shows all hands


def solve(
    state: Playing, seat: SupportsIndex | None = None, *, max_nodes: SupportsIndex = 500_000_000
) -> Solution:
    """The points that a seat is sure of, with all cards open and all the others against it.

    Args:
        state: A deal in play, at any card of a trick.
        seat: Whose points to count. By default, those of the seat to play.
        max_nodes: How many cards the search may try. The same count is needed on any machine.

    Raises:
        TooHard: The search needs more nodes than that.
    """
    if not isinstance(state, Playing):
        raise wrong_type("state", "a Playing, in which a seat is to play a card", state)
    [mover] = to_act(state)
    hero = mover if seat is None else as_seat(seat, state.rules.players)
    budget = int_between(max_nodes, "max_nodes", 1, 10**18)
    solver = _Solver(state, hero, budget)
    cards = solver.values()
    value = max(cards.values()) if hero == mover else min(cards.values())
    line = tuple(solver.play_out(value))
    return made(Solution, seat=hero, value=value, cards=cards, line=line, nodes=solver.nodes)


def escapes(state: Playing, max_nodes: int) -> CardSet:
    """The cards that let the seat to play take no bomb from this trick on, whatever others do."""
    solver = _Solver(state, to_act(state)[0], max_nodes, only_shuns_bombs=True)
    return CardSet(card for card in solver.legal() if solver.bound(bit_of(card), need=0) >= 0)


@cache
def compiled() -> Callable[[Options, Words, Words, int], int] | None:
    """The compiled `search`, or `None` without a Numba that imports."""
    modules = kernel, _frames, _keys, _ordering, _pins, _search, _table
    return compile_function(search, (options_of(Rules()), array("q"), array("q"), 0), modules)


class _Solver:
    """Questions about one position, which share a table and a budget."""

    def __init__(
        self, state: Playing, hero: int, max_nodes: int, *, only_shuns_bombs: bool = False
    ) -> None:
        self.options = options = options_of(state.rules)
        self.work = work = array("q", [0]) * WORK_SIZE
        work[HERO], work[ONLY_SHUNS_BOMBS], work[ROOT] = hero, only_shuns_bombs, FIRST_FRAME
        safe, bomb = (worth(options, work, 0, kind & -kind) for kind in (kernel.SAFE, kernel.BOMBS))
        assert safe >= max(bomb, 0), "score_bounds rests on this"
        work[PER_TRICK], work[PER_BOMB] = options.players * safe, bomb - safe

        # The first frame is the start of the current trick, whose cards are then played again.
        hands = list(map(mask_of, state.hands))
        for place, card in enumerate(state.current_trick):
            hands[kernel.seat_after(options, state.leader, place)] |= bit_of(card)
        work[HANDS : HANDS + options.players] = array("q", hands)
        won = [mask_of(trick.cards) for trick in state.tricks if trick.winner == hero]
        work[FIRST_FRAME + LEFT], work[FIRST_FRAME + PILE] = sum(hands), sum(won)
        write_turn(work, FIRST_FRAME, kernel.first_turn(options, state.leader, state.broken))
        for card in state.current_trick:
            self.advance(bit_of(card))
        self.table = new_table(sum(map(len, state.hands)))
        self.nodes, self.max_nodes = 0, max_nodes

    def legal(self) -> CardSet:
        return card_set(legal_at(self.options, self.work, self.work[ROOT]))

    def advance(self, card: int) -> None:
        play(self.options, self.work, self.work[ROOT], card)
        self.work[ROOT] += FRAME

    def bound(self, cards: int, need: int) -> int:
        """The search's answer, if the seat to play must choose among those cards."""
        work, root = self.work, self.work[ROOT]
        work[AT], work[VALUE], work[root + NEED] = root, UNKNOWN, need
        open_frame(work, root, cards)
        while work[VALUE] == UNKNOWN:
            if self.nodes == self.max_nodes:
                raise TooHard(
                    f"this position needs more than max_nodes={self.max_nodes:,}: allow more, or "
                    f"solve it when fewer cards are left"
                )
            if self.nodes >= _SLICE and not compiled():
                slow = (
                    f"without Numba, the solver is over 100 times slower: {how_to_install('sim')}"
                )
                warnings.warn(slow, RuntimeWarning, stacklevel=1)
            allowed = min(_SLICE, self.max_nodes - self.nodes)
            self.nodes += (compiled() or search)(self.options, work, self.table, allowed)
        return work[VALUE]

    def values(self) -> CardValues[int]:
        """Each is approached from above, as only the last search must then try every defence."""
        values: dict[Card, int] = {}
        for card in self.legal():
            need = UNKNOWN - 1  # more than any score
            while (bound := self.bound(bit_of(card), need)) < need:
                need = bound
            values[card] = need
        return made(CardValues, values=values)

    def play_out(self, value: int) -> Iterator[Play]:
        """The hero plays a card that is sure of the value, and a rival one that allows no more."""
        work = self.work
        while legal := self.legal():
            root = work[ROOT]
            self.bound(mask_of(legal), value if work[root + SEAT] == work[HERO] else value + 1)
            self.advance(work[root + CARD])
            value -= work[root + GAIN]
            yield Play(work[root + SEAT], *card_set(work[root + CARD]))
