"""Counts that follow from the model, but that a solver would take ages to find for itself.

The tests prove each one from the model and the lemmas before it, for both table sizes.
"""

from collections.abc import Iterator

from ..._rules import CARDS
from .circuit import Bit, Circuit, Number, constant, flag
from .model import Model, suit_bits
from .symbols import SUITS, Cards, Thing


def lemmas(model: Model) -> Iterator[Bit]:
    """Bits that are true of every legal deal."""
    circuit, facts, suits = model.circuit, model.facts, range(len(SUITS))
    for suit in (None, *suits):
        yield from _cards_add_up(model, suit)
    for hands in reversed(model.hands[:-1]):
        for hand in hands:
            yield add_up_to(circuit, [held(circuit, hand, suit) for suit in suits], hand.most)
    for won, bombs in zip(facts["tricks_won"], facts["bombs"], strict=True):
        yield circuit.at_most(bombs, won.times(model.rules.players))
    yield add_up_to(circuit, facts["tricks_won"], model.length)
    yield add_up_to(circuit, facts["bombs"], 9)


def _cards_add_up(model: Model, suit: int | None) -> Iterator[Bit]:
    """The cards of a suit, or else the bombs, are each either still held or in a trick."""
    circuit, whole, gone = model.circuit, 9 if suit is None else 12, constant(0)
    in_hand = [[held(circuit, hand, suit) for hand in hands] for hands in model.hands]
    yield add_up_to(circuit, in_hand[0], whole)
    for index, trick in enumerate(model.facts["tricks"]):
        for seat, card in enumerate(model.cards[index]):
            before = circuit.add(in_hand[index + 1][seat], _counts(circuit, card, suit))
            yield circuit.equal(in_hand[index][seat], before)
        played = circuit.sum(_counts(circuit, card, suit) for card in trick.facts["cards"])
        gone = circuit.add(gone, played).capped(whole)
        yield add_up_to(circuit, [*in_hand[index + 1], gone], whole)


def add_up_to(circuit: Circuit, numbers: list[Number], total: int) -> Bit:
    """For numbers that are not negative."""
    *others, last = numbers
    rest = circuit.add(constant(total), last.times(-1))
    return circuit.equal(circuit.sum(others, most=total + 1), rest)


def held(circuit: Circuit, hand: Cards, suit: int | None) -> Number:
    wanted = [card.is_bomb if suit is None else card.suit == SUITS[suit] for card in CARDS]
    return circuit.count(bit for bit, counts in zip(hand.has, wanted, strict=True) if counts)


def _counts(circuit: Circuit, card: Thing, suit: int | None) -> Number:
    return card.facts["is_bomb"] if suit is None else flag(suit_bits(circuit, card)[suit])
