"""The pass, as a circuit. It runs backwards, from the hands that are played to those dealt."""

from collections.abc import Sequence

from ..._support import CARDS
from .circuit import Circuit, Cnf, exactly_one
from .symbols import KNOWN_CARDS, Cards, Thing, pick


class Exchange:
    """Every pass that ends in these hands: each seat was given two different cards of its own.

    Attributes:
        required: The clauses that the unknowns must meet.
        passes: By seat, its cards for the next seat and the previous one.
        dealt: By seat, its hand before the pass.
    """

    def __init__(self, circuit: Circuit, hands: Sequence[Cards]) -> None:
        self.circuit = circuit
        self.required: Cnf = []
        self.passes = [[self._any_card(), self._any_card()] for _ in hands]
        self.dealt = [self._undo(seat, hand) for seat, hand in enumerate(hands)]

    def _any_card(self) -> Thing:
        which = [self.circuit.variable() for _ in CARDS]
        self.required += exactly_one(which)
        card: Thing = pick(self.circuit, which, KNOWN_CARDS)
        return card

    def _undo(self, seat: int, hand: Cards) -> Cards:
        circuit, passes = self.circuit, self.passes
        from_previous, _ = passes[seat - 1]
        _, from_next = passes[(seat + 1) % len(passes)]
        to_next, to_previous = passes[seat]
        dealt = []
        for card, held in enumerate(hand.has):
            a, b = from_previous.which[card], from_next.which[card]
            self.required += [(-a, held), (-b, held), (-a, -b)]
            kept = circuit.all([held, -a, -b])
            dealt.append(circuit.any([kept, to_next.which[card], to_previous.which[card]]))
        return Cards(tuple(dealt), hand.fewest, hand.most)
