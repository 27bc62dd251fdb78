"""What each operation asks of its operands' types, and the type that it gives."""

import ast
from collections.abc import Iterable
from difflib import get_close_matches
from functools import reduce

from ... import Suit
from ..._support import echo
from . import kinds
from .facts import CLAUSES, CONSTANTS
from .kinds import CARD, CLAUSE, Int, Kind, Named, Set, Tuple, describe, exactly
from .syntax import Unfit

_SUIT_LETTERS = {suit.name[0]: suit.name for suit in Suit}


def misspelt(node: ast.expr, key: str, word: str, known: Iterable[str]) -> Unfit:
    by_case = {each.lower(): each for each in known}
    (nearest,) = get_close_matches(word.lower(), by_case, n=1, cutoff=0)
    return Unfit(node, key, word=echo(word), nearest=echo(by_case[nearest]))


def unknown_name(node: ast.expr, name: str, known: Iterable[str]) -> Unfit:
    if name in ("break_trick", "passes"):  # which some rules don't have
        return Unfit(node, f"unfit.no-fact.{name}")
    if name in _SUIT_LETTERS:
        return Unfit(node, "unfit.name", word=echo(name), nearest=echo(_SUIT_LETTERS[name]))
    if len(name) == 1:
        return Unfit(node, "unfit.unbound", word=echo(name), name=name)
    return misspelt(node, "unfit.name", name, [*known, "True", "False"])


def as_clause(node: ast.expr, text: str) -> Kind:
    if (constant := _SUIT_LETTERS.get(text.upper(), text.upper())) in CONSTANTS:
        raise Unfit(node, "unfit.quoted", constant=constant)
    if text not in (clauses := [*map(str, CLAUSES)]):
        raise misspelt(node, "unfit.clause", text, clauses)
    return CLAUSE


def fact_of(node: ast.expr, owner: Kind, name: str) -> Kind:
    if not (isinstance(owner, Named) and owner.facts):
        raise Unfit(node, "unfit.dot", kind=describe(owner), word=echo(name))
    if name not in owner.facts:
        of_its_card = [f"card.{fact}" for fact in CARD.facts if "card" in owner.facts]
        raise misspelt(node, f"unfit.fact.{owner.name}", name, [*owner.facts, *of_its_card])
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


def must_be_comparable(node: ast.expr, a: Kind, b: Kind) -> None:
    for several, other in (a, b), (b, a):
        cards = isinstance(several, Tuple) and all(item == CARD for item in several.items)
        if cards and (isinstance(other, Set) or other == CARD):
            raise Unfit(node, "unfit.several", kinds=(describe(a), describe(b)))
    kinds.match_up(a, b)


def must_be_ordered(node: ast.expr, kind: Kind, sets: bool) -> None:
    if not kinds.is_ordered(kind, sets):
        raise Unfit(node, "unfit.order", kind=describe(kind))
