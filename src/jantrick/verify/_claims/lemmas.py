"""Counts that follow from the table, but that a solver would take ages to find for itself.

None depends on a reading or a house rule. The tests prove each for both table sizes and both ties.
"""

from collections.abc import Iterator

from ... import Suit
from ..._support import CARDS
from .circuit import Bit, Circuit, Number, constant, flag
from .points import BOMBS
from .symbols import SUITS, Cards, Thing, known
from .table import Table


def lemmas(table: Table) -> Iterator[Bit]:
    """Bits that are true however the cards are played."""
    circuit = table.circuit
    for suit in (None, *SUITS):
        yield from cards_add_up(table, suit)
    for hands in reversed(table.hands[:-1]):
        for hand in hands:
            yield add_up_to(circuit, [held(circuit, hand, suit) for suit in SUITS], hand.most)
    for won, bombs in zip(table.tricks_won, table.bombs, strict=True):
        yield circuit.at_most(bombs, won.times(table.players))
    yield add_up_to(circuit, table.tricks_won, len(table.tricks))
    yield add_up_to(circuit, table.bombs, BOMBS)


def cards_add_up(table: Table, suit: Suit | None) -> Iterator[Bit]:
    """The cards of a suit, or else the bombs, are each either still held or in a trick."""
    circuit, gone = table.circuit, constant(0)
    whole = len(CARDS) // len(SUITS) if suit else BOMBS
    in_hand = [[held(circuit, hand, suit) for hand in hands] for hands in table.hands]
    yield add_up_to(circuit, in_hand[0], whole)
    for index, trick in enumerate(table.tricks):
        for seat, card in enumerate(table.cards[index]):
            before = circuit.add(in_hand[index + 1][seat], counts(circuit, card, suit))
            yield circuit.equal(in_hand[index][seat], before)
        played = circuit.sum(counts(circuit, card, suit) for card in trick["cards"])
        gone = circuit.add(gone, played).capped(whole + 1)
        yield add_up_to(circuit, [*in_hand[index + 1], gone], whole)


def add_up_to(circuit: Circuit, numbers: list[Number], total: int) -> Bit:
    """For numbers that are not negative."""
    *others, last = numbers
    rest = circuit.add(constant(total), last.times(-1))
    return circuit.equal(circuit.sum(others, most=total + 1), rest)


def held(circuit: Circuit, hand: Cards, suit: Suit | None) -> Number:
    wanted = [card.suit == suit if suit else card.is_bomb for card in CARDS]
    return circuit.count(bit for bit, counted in zip(hand.has, wanted, strict=True) if counted)


def counts(circuit: Circuit, card: Thing, suit: Suit | None) -> Number:
    return flag(circuit.equal(card.facts["suit"], known(suit))) if suit else card.facts["is_bomb"]
