"""What each operation asks of its operands' types, and the type that it gives."""

import ast
from collections.abc import Iterable
from difflib import get_close_matches
from functools import reduce

from ..._words import echo
from . import kinds
from .kinds import CARD, Int, Kind, Named, Set, Tuple, describe, exactly
from .syntax import Unfit


def misspelt(node: ast.expr, key: str, word: str, known: Iterable[str]) -> Unfit:
    by_case = {each.lower(): each for each in known}
    (nearest,) = get_close_matches(word.lower(), by_case, n=1, cutoff=0)
    return Unfit(node, key, word=echo(word), nearest=echo(by_case[nearest]))


def fact_of(node: ast.expr, owner: Kind, name: str) -> Kind:
    if not (isinstance(owner, Named) and owner.facts):
        raise Unfit(node, "unfit.dot", kind=describe(owner), word=echo(name))
    if name not in owner.facts:
        raise misspelt(node, f"unfit.fact.{owner.name}", name, owner.facts)
    return owner.facts[name]


def arithmetic(node: ast.BinOp, a: Kind, b: Kind) -> Kind:
    match a, node.op, b:
        case Tuple(), ast.Add(), Tuple():
            return Tuple(a.items + b.items)
        case Set(), ast.Sub(), Set():
            return Set(0, a.high)
    a, b = as_number(node.left, a), as_number(node.right, b)
    if isinstance(node.op, ast.Add):
        return Int(a.low + b.low, a.high + b.high)
    if isinstance(node.op, ast.Sub):
        return Int(a.low - b.high, a.high - b.low)
    if a.low < a.high and b.low < b.high:
        raise Unfit(node, "unfit.product")
    return kinds.product(a, b)


def as_number(node: ast.expr, kind: Kind) -> Int:
    if not isinstance(kind, Int):
        raise Unfit(node, "unfit.not-number", kind=describe(kind))
    return kind


def contents(node: ast.expr, whole: Kind) -> tuple[Kind, Int]:
    """The type of a collection's items, and how many it has."""
    if isinstance(whole, Set):
        return CARD, Int(whole.low, whole.high)
    if isinstance(whole, Tuple):
        return reduce(kinds.join, whole.items), exactly(len(whole.items))
    raise Unfit(node, "unfit.no-items", kind=describe(whole))


def must_be_ordered(node: ast.expr, kind: Kind, sets: bool) -> None:
    if not kinds.is_ordered(kind, sets):
        raise Unfit(node, "unfit.order", kind=describe(kind))
