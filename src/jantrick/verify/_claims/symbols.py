"""A claim's values while the deal is unknown, and Python's comparisons of them.

Ints, bools, suits and clauses are all a `Number`, and a list stands for a tuple. The type check has
already matched each operation with its operands.
"""

from collections.abc import Sequence
from typing import Any

from attrs import frozen

from ... import Card, CardSet, Suit
from ..._support import CARDS
from .circuit import FALSE, TRUE, Bit, Circuit, Number, constant
from .facts import CLAUSES

SUITS = tuple(Suit)


@frozen(eq=False)
class Cards:
    """A set of cards: for each of the deck, whether it is in; and the limits of its size."""

    has: tuple[Bit, ...]
    fewest: int
    most: int


@frozen(eq=False)
class Thing:
    """A card, a trick or a play. `which` has a bit for each that it could be, and one is true."""

    which: tuple[Bit, ...]
    facts: dict[str, Any]


def only(place: int, among: int) -> tuple[Bit, ...]:
    return tuple(TRUE if each == place else FALSE for each in range(among))


def known(value: int | str | Card | CardSet) -> Any:
    """The symbol for a constant."""
    if isinstance(value, CardSet):
        return Cards(
            tuple(TRUE if card in value else FALSE for card in CARDS), len(value), len(value)
        )
    if isinstance(value, Card):
        facts = {
            name: known(getattr(value, name)) for name in ("suit", "rank", "is_bomb", "points")
        }
        return Thing(only(CARDS.index(value), len(CARDS)), facts)
    if isinstance(value, Suit):
        return constant(SUITS.index(value))
    return constant(CLAUSES.index(value) if isinstance(value, str) else value)


KNOWN_CARDS = [known(card) for card in CARDS]


def pick(circuit: Circuit, cases: Sequence[Bit], options: Sequence[Any]) -> Any:
    """The option whose case is true. Exactly one case must be."""

    def bits(rows: list[tuple[Bit, ...]]) -> tuple[Bit, ...]:
        return tuple(circuit.pick(cases, column) for column in zip(*rows, strict=True))

    if TRUE in cases:
        return options[cases.index(TRUE)]
    match options[0]:
        case Number():
            return circuit.pick_number(cases, options)
        case Cards():
            fewest, most = min(each.fewest for each in options), max(each.most for each in options)
            return Cards(bits([each.has for each in options]), fewest, most)
        case Thing(facts=names):
            facts = {name: [each.facts[name] for each in options] for name in names}
            picked = {name: pick(circuit, cases, values) for name, values in facts.items()}
            return Thing(bits([each.which for each in options]), picked)
    return [pick(circuit, cases, column) for column in zip(*options, strict=True)]


def either(circuit: Circuit, condition: Bit, then: Any, otherwise: Any) -> Any:
    return pick(circuit, [condition, -condition], [then, otherwise])


def truth(circuit: Circuit, number: Number) -> Bit:
    return -circuit.equal(number, constant(0))


def members(collection: Cards | list[Any]) -> list[tuple[Bit, Any]]:
    """Each item that the collection may have, with whether it does."""
    if isinstance(collection, Cards):
        pairs = zip(collection.has, KNOWN_CARDS, strict=True)
        return [(bit, card) for bit, card in pairs if bit != FALSE]
    return [(TRUE, item) for item in collection]


def length(circuit: Circuit, collection: Cards | list[Any]) -> Number:
    if isinstance(collection, list):
        return constant(len(collection))
    if collection.fewest == collection.most:
        return constant(collection.most)
    circuit.spend(len(CARDS))
    return circuit.count(collection.has, collection.most)


def difference(circuit: Circuit, a: Cards, b: Cards) -> Cards:
    circuit.spend(len(CARDS))
    return Cards(tuple(circuit.all([x, -y]) for x, y in zip(a.has, b.has, strict=True)), 0, a.most)


def contains(circuit: Circuit, collection: Cards | list[Any], item: Any) -> Bit:
    if isinstance(collection, Cards):
        return _at(circuit, item.which, collection.has)
    return circuit.any([equal(circuit, item, each) for each in collection])


def _at(circuit: Circuit, which: tuple[Bit, ...], bits: tuple[Bit, ...]) -> Bit:
    return bits[which.index(TRUE)] if TRUE in which else circuit.pick(which, bits)


def equal(circuit: Circuit, a: Any, b: Any) -> Bit:
    circuit.spend(1)
    match a:
        case Number():
            return circuit.equal(a, b)
        case Cards():
            return circuit.all([at_most(circuit, a, b), at_most(circuit, b, a)])
        case Thing() if TRUE in b.which:
            return _at(circuit, b.which, a.which)
        case Thing():
            return _at(circuit, a.which, b.which)
    if len(a) != len(b):
        return FALSE
    return circuit.all([equal(circuit, x, y) for x, y in zip(a, b, strict=True)])


def at_most(circuit: Circuit, a: Any, b: Any) -> Bit:
    """`a <= b`. For sets that is inclusion, so it is not the opposite of `b < a`."""
    circuit.spend(1)
    match a:
        case Number():
            return circuit.at_most(a, b)
        case Cards():
            circuit.spend(len(CARDS))
            return circuit.all([circuit.any([-x, y]) for x, y in zip(a.has, b.has, strict=True)])
        case Thing():
            a, b = ([card.facts["suit"], card.facts["rank"]] for card in (a, b))
    # The first items that differ decide, and else the lengths.
    result = TRUE if len(a) <= len(b) else FALSE
    for x, y in reversed(list(zip(a, b, strict=False))):
        result = circuit.all([at_most(circuit, x, y), circuit.any([-equal(circuit, x, y), result])])
    return result


def less(circuit: Circuit, a: Any, b: Any) -> Bit:
    if isinstance(a, Number):
        return -circuit.at_most(b, a)
    return circuit.all([at_most(circuit, a, b), -equal(circuit, a, b)])


def extreme(circuit: Circuit, items: list[tuple[Bit, Any]], default: Any, largest: bool) -> Any:
    """`max` or `min` of the items that are present, or `default` if none is."""
    if isinstance(default, Number):
        sign = 1 if largest else -1
        circuit.spend(sum(len(number.values) for _, number in items))
        signed = [(present, number.times(sign)) for present, number in items]
        signed.append((-circuit.any([present for present, _ in items]), default.times(sign)))
        return _largest(circuit, signed).times(sign)
    if all(isinstance(item, Thing) and TRUE in item.which for _, item in items):
        # Known cards, as of a set, can be sorted here, which takes far fewer gates.
        in_order = sorted(items, key=lambda pair: pair[1].which.index(TRUE), reverse=largest)
        return _first(circuit, [*in_order, (TRUE, default)])
    best, found = default, FALSE
    for present, item in items:
        better = less(circuit, best, item) if largest else less(circuit, item, best)
        best = either(circuit, circuit.all([present, circuit.any([-found, better])]), item, best)
        found = circuit.any([found, present])
    return best


def _first(circuit: Circuit, items: list[tuple[Bit, Any]]) -> Any:
    cases, found = [], FALSE
    for present, _ in items:
        cases.append(circuit.all([present, -found]))
        found = circuit.any([found, present])
    return pick(circuit, cases, [item for _, item in items])


def _largest(circuit: Circuit, items: list[tuple[Bit, Number]]) -> Number:
    lowest, *higher = sorted({value for _, number in items for value in number.values})
    circuit.spend(len(higher) * len(items))
    reaches = [
        circuit.any([circuit.all([present, number.at_least(value)]) for present, number in items])
        for value in higher
    ]
    return Number((lowest, *higher), (TRUE, *reaches))
