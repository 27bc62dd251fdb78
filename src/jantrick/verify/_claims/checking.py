"""Takes only claims that are in the subset, can't raise on any deal, and are of the right type."""

import ast
from collections.abc import Mapping
from functools import lru_cache, reduce
from typing import TypeAlias

from attrs import frozen

from ... import Rules
from ..._support import echo, wrong_type
from . import kinds
from .kinds import BOOL, CARD, Int, Kind, Mismatch, Tuple, describe, exactly
from .operands import (
    arithmetic,
    as_clause,
    as_number,
    contents,
    fact_of,
    must_be_comparable,
    must_be_ordered,
    unknown_name,
)
from .syntax import Unfit, parse

MAX_STEPS = 2_000_000  # to evaluate it on one deal
MAX_ITEMS = 200
MAX_NUMBER = 10**9
FUNCTIONS = ("len", "abs", "any", "all", "sum", "min", "max")
_ADVICE: dict[type, str] = {
    ast.List: "unfit.brackets",
    ast.Set: "unfit.brackets",
    ast.ListComp: "unfit.comprehension",
    ast.SetComp: "unfit.comprehension",
    ast.GeneratorExp: "unfit.generator",
    ast.BinOp: "unfit.operator",
    ast.UnaryOp: "unfit.operator",
    ast.Constant: "unfit.literal",
}

Scope: TypeAlias = Mapping[str, Kind]


@frozen(eq=False)
class Claim:
    """A claim that has passed.

    Attributes:
        constants: Each part that is the same number on any deal.
        indexes: The values that each index can take.
        needs_pass: Whether there is a pass, and the claim speaks of it.
    """

    text: str
    tree: ast.expr
    constants: Mapping[ast.expr, int]
    indexes: Mapping[ast.expr, range]
    needs_pass: bool


def as_claim(text: str, rules: Rules, *, is_bool: bool = True) -> Claim:
    if not isinstance(text, str):
        raise wrong_type("claim", 'text, such as "break_trick <= 7"', text)
    return _checked(str.__str__(text), rules, is_bool)


@lru_cache(maxsize=32)
def _checked(text: str, rules: Rules, is_bool: bool) -> Claim:
    checker = _Checker()
    try:
        tree = parse(text)
        kind = checker.kind(tree, kinds.names_for(rules))
        if not (isinstance(kind, Int) and kind.is_bool == is_bool):
            raise Unfit(tree, "unfit.not-bool" if is_bool else "unfit.not-int", kind=describe(kind))
    except Unfit as unfit:
        raise unfit.within(text) from None
    names = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    needs_pass = rules.passing and not names.isdisjoint(["dealt", "passes"])
    return Claim(text, tree, checker.constants, checker.indexes, needs_pass)


class _Checker:
    """Visits each part once, with types wide enough for every pass of the loops around it."""

    def __init__(self) -> None:
        self.constants: dict[ast.expr, int] = {}
        self.indexes: dict[ast.expr, range] = {}
        self.steps, self.passes = 0, 1

    def kind(self, node: ast.expr, scope: Scope) -> Kind:
        try:
            kind = self._kind(node, scope)
        except Mismatch as pair:
            raise Unfit(node, "unfit.mismatch", kinds=pair.args) from None
        self._spend(node, 1)
        if isinstance(kind, Tuple) and not 0 < kinds.size(kind) - 1 <= MAX_ITEMS:
            raise Unfit(node, "unfit.items", limit=MAX_ITEMS)
        if isinstance(kind, Int) and max(-kind.low, kind.high) > MAX_NUMBER:
            raise Unfit(node, "unfit.large", limit=MAX_NUMBER)
        if isinstance(kind, Int) and kind.low == kind.high:
            self.constants[node] = kind.low
        return kind

    def _spend(self, node: ast.expr, steps: int) -> None:
        self.steps += steps * self.passes
        if self.steps > MAX_STEPS:
            raise Unfit(node, "unfit.steps", limit=MAX_STEPS)

    def _kind(self, node: ast.expr, scope: Scope) -> Kind:
        match node:
            case ast.Constant(value=int(value)):
                return exactly(value)
            case ast.Constant(value=str(value)):
                return as_clause(node, value)
            case ast.Name(id=name):
                if name not in scope:
                    raise unknown_name(node, name, scope)
                return scope[name]
            case ast.Attribute(value=owner, attr=name):
                return fact_of(node, self.kind(owner, scope), name)
            case ast.Tuple(elts=items):
                return Tuple(tuple(self.kind(item, scope) for item in items))
            case ast.Subscript():
                return self._subscript(node, scope)
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                self._number(operand, scope)
                return BOOL
            case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
                number = self._number(operand, scope)
                return kinds.product(number, exactly(-1 if isinstance(sign, ast.USub) else 1))
            case ast.BoolOp(values=operands):
                numbers: list[Kind] = [self._number(each, scope) for each in operands]
                return reduce(kinds.join, numbers)
            case ast.IfExp(test=test, body=then, orelse=otherwise):
                self._number(test, scope)
                return kinds.join(self.kind(then, scope), self.kind(otherwise, scope))
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
                return arithmetic(node, self.kind(node.left, scope), self.kind(node.right, scope))
            case ast.BinOp(op=ast.Mod()):
                raise Unfit(node, "unfit.remainder")
            case ast.Compare():
                return self._comparison(node, scope)
            case ast.Call():
                return self._call(node, scope)
        raise Unfit(node, _ADVICE.get(type(node), "unfit.subset"))

    def _number(self, node: ast.expr, scope: Scope) -> Int:
        return as_number(node, self.kind(node, scope))

    def _constant(self, node: ast.expr | None, scope: Scope) -> int | None:
        if node is None:
            return None
        if (number := self._number(node, scope)).low < number.high:
            raise Unfit(node, "unfit.slice")
        return number.low

    def _subscript(self, node: ast.Subscript, scope: Scope) -> Kind:
        whole, part = self.kind(node.value, scope), node.slice
        if not isinstance(whole, Tuple):
            raise Unfit(node, "unfit.indexed", kind=describe(whole))
        if isinstance(part, ast.Slice):
            limits = [self._constant(each, scope) for each in (part.lower, part.upper, part.step)]
            if limits[2] == 0:
                raise Unfit(node, "unfit.step")
            return Tuple(whole.items[slice(*limits)])
        index, length = self._number(part, scope), len(whole.items)
        if index.low < -length or index.high >= length:
            outside = index.high if index.high >= length else index.low
            raise Unfit(part, "unfit.index", index=outside, last=length - 1)
        self.indexes[part] = range(index.low, index.high + 1)
        return reduce(kinds.join, [whole.items[at] for at in self.indexes[part]])

    def _comparison(self, node: ast.Compare, scope: Scope) -> Kind:
        a = self.kind(node.left, scope)
        for operator, right in zip(node.ops, node.comparators, strict=True):
            b = self.kind(right, scope)
            self._spend(node, kinds.size(b))
            if isinstance(operator, ast.Is | ast.IsNot):
                raise Unfit(node, "unfit.is")
            if isinstance(operator, ast.In | ast.NotIn):
                must_be_comparable(node, a, contents(right, b)[0])
            else:
                must_be_comparable(node, a, b)
                if not isinstance(operator, ast.Eq | ast.NotEq):
                    must_be_ordered(node, a, sets=True)
            a = b
        return BOOL

    def _call(self, node: ast.Call, scope: Scope) -> Kind:
        if not isinstance(node.func, ast.Name):
            raise Unfit(node, "unfit.call", functions=FUNCTIONS)
        if (name := node.func.id) in ("range", "enumerate"):
            raise Unfit(node, "unfit.range", function=name)
        if name not in FUNCTIONS:
            raise Unfit(node, "unfit.function", word=echo(name), functions=FUNCTIONS)
        if len(node.args) != 1:
            example = "(a, b)" if name not in ("len", "abs") else "x"
            raise Unfit(node, "unfit.arguments", function=name, example=example)
        for place, keyword in enumerate(node.keywords):
            if place or keyword.arg != "default" or name not in ("min", "max"):
                raise Unfit(keyword, "unfit.keyword")
        (argument,) = node.args
        if name == "abs":
            number = self._number(argument, scope)
            return Int(max(0, number.low, -number.high), max(-number.low, number.high))
        if name == "len":
            whole = self.kind(argument, scope)
            if isinstance(whole, Tuple):  # whose items need not be of one kind
                return exactly(len(whole.items))
            return contents(node, whole)[1]
        item, count = self._items(argument, scope)
        if name in ("min", "max"):
            must_be_ordered(argument, item, sets=False)
            if node.keywords:
                return kinds.join(item, self.kind(node.keywords[0].value, scope))
            if not count.low:
                raise Unfit(node, "unfit.empty", function=name, example="R1" if item == CARD else 0)
            return item
        number = as_number(argument, item)
        return kinds.product(number, count) if name == "sum" else BOOL

    def _items(self, node: ast.expr, scope: Scope) -> tuple[Kind, Int]:
        """What a function loops over, and how many there are."""
        if not isinstance(node, ast.GeneratorExp):
            whole = self.kind(node, scope)
            item, count = contents(node, whole)
            self._spend(node, count.high * kinds.size(item))
            return item, count
        names = _loop_names(node)
        # As in Python, its names hide the outer ones everywhere but in the first iterable.
        inner = {name: kind for name, kind in scope.items() if name not in names}
        outer_passes, count = self.passes, exactly(1)
        for name, loop in zip(names, node.generators, strict=True):
            whole = self.kind(loop.iter, scope if loop is node.generators[0] else inner)
            inner[name], length = contents(loop.iter, whole)
            count = kinds.product(count, Int(0, length.high) if loop.ifs else length)
            self.passes *= length.high
            self._spend(loop.iter, 1)
            for condition in loop.ifs:
                self._number(condition, inner)
        item = self.kind(node.elt, inner)
        self._spend(node, kinds.size(item))
        self.passes = outer_passes
        return item, count


def _loop_names(node: ast.GeneratorExp) -> list[str]:
    names: list[str] = []
    for loop in node.generators:
        if not isinstance(loop.target, ast.Name) or loop.is_async:
            raise Unfit(loop.target, "unfit.loop")
        if loop.target.id in (*names, *FUNCTIONS, "__debug__"):
            raise Unfit(loop.target, "unfit.taken", word=echo(loop.target.id))
        names.append(loop.target.id)
    return names
