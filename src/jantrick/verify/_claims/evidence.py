"""Where to look in a deal to see why a claim has its value there."""

import ast
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from ... import Card
from .evaluation import Evaluator, loop_name
from .facts import Facts, PlayFacts, TrickFacts

_BY_SEAT = ("seats", "dealt", "passes", "hands", "scores", "bombs", "tricks_won")


class Place(NamedTuple):
    """A trick, a seat, or with all three a play."""

    trick: int | None = None
    seat: int | None = None
    card: Card | None = None


def evidence(node: ast.expr, deal: Facts, scope: Facts, evaluator: Evaluator) -> Iterator[Place]:
    """What first makes an `any` true or an `all` false, what is the `min` or `max`, the break."""
    evaluate = evaluator.value
    match node:
        case ast.Name(id="break_trick") if scope[node.id] == deal[node.id]:
            yield Place(trick=scope[node.id])
        case ast.UnaryOp():
            yield from evidence(node.operand, deal, scope, evaluator)
        case ast.Compare():
            for operand in node.left, *node.comparators:
                yield from evidence(operand, deal, scope, evaluator)
        case ast.BoolOp():
            is_or = isinstance(node.op, ast.Or)
            deciding = (each for each in node.values if bool(evaluate(each, scope)) == is_or)
            for operand in list(islice(deciding, 1)) or node.values:
                yield from evidence(operand, deal, scope, evaluator)
        case ast.Call(func=ast.Name(id="min" | "max"), args=[ast.Name() as source]):
            yield from _place_of(evaluate(node, scope), source, deal, scope)
        case ast.Call(func=ast.Name(id=name), args=[ast.GeneratorExp() as generator]):
            if inner := _deciding_pass(name, evaluate(node, scope), generator, scope, evaluator):
                for loop in generator.generators:
                    yield from _place_of(inner[loop_name(loop)], loop.iter, deal, inner)
                yield from evidence(generator.elt, deal, inner, evaluator)


def _deciding_pass(
    name: str, value: Any, loops: ast.GeneratorExp, scope: Facts, evaluator: Evaluator
) -> Facts | None:
    if name not in ("min", "max", "any" if value else "all"):
        return None
    for inner in evaluator.passes(loops.generators, scope):
        item = evaluator.value(loops.elt, inner)
        if (item if name in ("min", "max") else bool(item)) == value:
            return inner
    return None


def _place_of(item: Any, source: ast.expr, deal: Facts, scope: Facts) -> Iterator[Place]:
    if isinstance(item, PlayFacts):
        yield Place(item.trick, item.seat, item.card)
    elif isinstance(item, TrickFacts):
        yield Place(trick=item.number)
    elif (name := ast.unparse(source)) in _BY_SEAT and scope[name] is deal[name]:
        yield Place(seat=deal[name].index(item))
