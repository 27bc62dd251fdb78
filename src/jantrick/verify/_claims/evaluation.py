"""The value of a claim on a deal that has been played. It shares no logic with the circuit."""

import ast
import operator
from collections.abc import Callable, Iterator
from typing import Any

from .clock import Clock
from .facts import CONSTANTS, Facts

_FUNCTIONS: dict[str, Callable[..., Any]] = {
    function.__name__: function for function in (len, abs, any, all, sum, min, max)
}
_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, collection: item in collection,
    ast.NotIn: lambda item, collection: item not in collection,
}


def loop_name(loop: ast.comprehension) -> str:
    assert isinstance(loop.target, ast.Name)
    return loop.target.id


class Evaluator:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock

    def value(self, node: ast.expr, scope: Facts) -> Any:
        """The value of a part of a checked claim."""
        match node:
            case ast.Name():
                return scope[node.id] if node.id in scope else CONSTANTS[node.id]
            case ast.Attribute():
                return getattr(self.value(node.value, scope), node.attr)
            case ast.Constant():
                return node.value
            case ast.Compare():
                left = self.value(node.left, scope)
                for comparison, operand in zip(node.ops, node.comparators, strict=True):
                    right = self.value(operand, scope)
                    if not _OPERATORS[type(comparison)](left, right):
                        return False
                    left = right
                return True
            case ast.BoolOp():
                for operand in node.values:
                    value = self.value(operand, scope)
                    if bool(value) == isinstance(node.op, ast.Or):
                        break
                return value
            case ast.Subscript():
                return self.value(node.value, scope)[self.value(node.slice, scope)]
            case ast.UnaryOp():
                return _OPERATORS[type(node.op)](self.value(node.operand, scope))
            case ast.BinOp():
                operands = self.value(node.left, scope), self.value(node.right, scope)
                return _OPERATORS[type(node.op)](*operands)
            case ast.IfExp():
                return self.value(node.body if self.value(node.test, scope) else node.orelse, scope)
            case ast.Tuple():
                return tuple(self.value(item, scope) for item in node.elts)
            case ast.Slice():
                limits = node.lower, node.upper, node.step
                return slice(*[limit and self.value(limit, scope) for limit in limits])
            case ast.GeneratorExp():
                return (
                    self.value(node.elt, inner) for inner in self.passes(node.generators, scope)
                )
            case ast.Call(func=ast.Name(id=name)):
                keywords = {str(each.arg): self.value(each.value, scope) for each in node.keywords}
                return _FUNCTIONS[name](self.value(node.args[0], scope), **keywords)
        raise AssertionError(f"the check let {type(node).__name__} through")

    def passes(self, loops: list[ast.comprehension], scope: Facts) -> Iterator[Facts]:
        """The scope of each pass through the loops that meets their conditions."""
        loop, *rest = loops
        name = loop_name(loop)
        for item in self.value(loop.iter, scope):
            self.clock.check()
            inner = {**scope, name: item}
            for condition in loop.ifs:
                if not self.value(condition, inner):
                    break
            else:
                yield from self.passes(rest, inner) if rest else [inner]
