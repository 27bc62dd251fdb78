"""The value of a claim on an unknown deal: its loops unrolled into a circuit.

Both sides of every `if`, `and` and `or` may be built, since the check has shown that none raises.
"""

import ast
from collections.abc import Callable, Iterator
from typing import Any

from . import symbols
from .checking import Claim
from .circuit import FALSE, TRUE, Bit, Circuit, Number, constant, flag
from .evaluation import loop_name
from .facts import CONSTANTS, Facts
from .symbols import Cards, either, members, truth

_CONSTANTS = {name: symbols.known(value) for name, value in CONSTANTS.items()}
_COMPARISONS: dict[type, Callable[[Circuit, Any, Any], Bit]] = {
    ast.Eq: symbols.equal,
    ast.NotEq: lambda circuit, a, b: -symbols.equal(circuit, a, b),
    ast.Lt: symbols.less,
    ast.LtE: symbols.at_most,
    ast.Gt: lambda circuit, a, b: symbols.less(circuit, b, a),
    ast.GtE: lambda circuit, a, b: symbols.at_most(circuit, b, a),
    ast.In: lambda circuit, a, b: symbols.contains(circuit, b, a),
    ast.NotIn: lambda circuit, a, b: -symbols.contains(circuit, b, a),
}


def encode(claim: Claim, circuit: Circuit, facts: Facts) -> Number:
    """The number that has the claim's value on every deal."""
    number: Number = _Encoder(claim, circuit).value(claim.tree, facts)
    return number


class _Encoder:
    def __init__(self, claim: Claim, circuit: Circuit) -> None:
        self.circuit, self.constants, self.indexes = circuit, claim.constants, claim.indexes
        self.names = {
            node: sorted({each.id for each in ast.walk(node) if isinstance(each, ast.Name)})
            for node in ast.walk(claim.tree)
            if isinstance(node, ast.expr)
        }
        # Each value with the values of its names, which are kept so that their ids stay theirs.
        self.built: dict[tuple[object, ...], tuple[Any, list[Any]]] = {}

    def truth(self, node: ast.expr, scope: Facts) -> Bit:
        return truth(self.circuit, self.value(node, scope))

    def value(self, node: ast.expr, scope: Facts) -> Any:
        """Built once, however often a loop that it doesn't depend on comes round."""
        if node in self.constants:
            return constant(self.constants[node])
        if isinstance(node, ast.Name):
            return scope[node.id] if node.id in scope else _CONSTANTS[node.id]
        inputs = [scope[name] for name in self.names[node] if name in scope]
        self.circuit.spend(1 + len(inputs))
        key = node, *map(id, inputs)
        if key not in self.built:
            self.built[key] = self._build(node, scope), inputs
        return self.built[key][0]

    def _build(self, node: ast.expr, scope: Facts) -> Any:
        circuit = self.circuit
        match node:
            case ast.Attribute():
                return self.value(node.value, scope).facts[node.attr]
            case ast.Compare():
                operands = [self.value(each, scope) for each in (node.left, *node.comparators)]
                links = zip(node.ops, operands, operands[1:], strict=False)
                return flag(
                    circuit.all(_COMPARISONS[type(op)](circuit, a, b) for op, a, b in links)
                )
            case ast.BoolOp():
                return self._and_or(node, scope)
            case ast.Constant(value=str(clause)):
                return symbols.known(clause)
            case ast.Tuple():
                return [self.value(item, scope) for item in node.elts]
            case ast.Subscript():
                return self._subscript(self.value(node.value, scope), node.slice, scope)
            case ast.UnaryOp(op=ast.Not()):
                return flag(-self.truth(node.operand, scope))
            case ast.UnaryOp():
                operand = self.value(node.operand, scope)
                circuit.spend(len(operand.values))
                return operand.times(-1 if isinstance(node.op, ast.USub) else 1)
            case ast.IfExp():
                then, otherwise = self.value(node.body, scope), self.value(node.orelse, scope)
                return either(circuit, self.truth(node.test, scope), then, otherwise)
            case ast.BinOp():
                return self._arithmetic(node, scope)
            case ast.Call(func=ast.Name(id=name)):
                return self._call(name, node, scope)
        raise AssertionError(f"the check let {type(node).__name__} through")

    def _and_or(self, node: ast.BoolOp, scope: Facts) -> Number:
        """The operand that decides, as in Python."""
        circuit, is_or = self.circuit, isinstance(node.op, ast.Or)
        operands: list[Number] = []
        for each in node.values:
            operands.append(self.value(each, scope))
            if truth(circuit, operands[-1]) == (TRUE if is_or else FALSE):
                break
        if all(operand.values in ((0,), (1,), (0, 1)) for operand in operands):
            bits = [operand.at_least(1) for operand in operands]
            return flag(circuit.any(bits) if is_or else circuit.all(bits))
        result = operands.pop()
        for operand in reversed(operands):
            true = truth(circuit, operand)
            result = either(circuit, true if is_or else -true, operand, result)
        return result

    def _subscript(self, whole: list[Any], part: ast.expr, scope: Facts) -> Any:
        if isinstance(part, ast.Slice):
            limits = part.lower, part.upper, part.step
            return whole[slice(*[self.constants[limit] if limit else None for limit in limits])]
        index = self.value(part, scope)
        # The check has shown that the index takes none of its other values.
        places = [value for value in index.values if value in self.indexes[part]]
        cases = [self.circuit.equal(index, constant(place)) for place in places]
        return symbols.pick(self.circuit, cases, [whole[place] for place in places])

    def _arithmetic(self, node: ast.BinOp, scope: Facts) -> Any:
        circuit, a, b = self.circuit, self.value(node.left, scope), self.value(node.right, scope)
        if isinstance(a, list):
            return a + b
        if isinstance(a, Cards):
            return symbols.difference(circuit, a, b)
        if isinstance(node.op, ast.Mult):
            circuit.spend(len(a.values) + len(b.values))
            return b.times(a.values[0]) if node.left in self.constants else a.times(b.values[0])
        return circuit.add(a, b.times(-1) if isinstance(node.op, ast.Sub) else b)

    def _call(self, name: str, node: ast.Call, scope: Facts) -> Any:
        circuit, (argument,) = self.circuit, node.args
        if name == "len":
            return symbols.length(circuit, self.value(argument, scope))
        if name == "abs":
            number = self.value(argument, scope)
            return either(circuit, number.at_least(0), number, number.times(-1))
        if isinstance(argument, ast.GeneratorExp):
            passes = self._passes(argument.generators, scope, TRUE)
            items = [(present, self.value(argument.elt, inner)) for present, inner in passes]
        else:
            items = members(self.value(argument, scope))
        circuit.spend(len(items))
        if name == "sum":
            return circuit.sum(either(circuit, bit, item, constant(0)) for bit, item in items)
        if name in ("any", "all"):
            sign = 1 if name == "any" else -1
            shown = [circuit.all([bit, sign * truth(circuit, item)]) for bit, item in items]
            return flag(sign * circuit.any(shown))
        # Without a default some item is present, so any value will do in its place.
        default = self.value(node.keywords[0].value, scope) if node.keywords else items[0][1]
        return symbols.extreme(circuit, items, default, largest=name == "max")

    def _passes(
        self, loops: list[ast.comprehension], scope: Facts, reached: Bit
    ) -> Iterator[tuple[Bit, Facts]]:
        """Each pass that the loops may make: whether they do, and its scope."""
        loop, *rest = loops
        for present, item in members(self.value(loop.iter, scope)):
            self.circuit.spend(2)
            inner = {**scope, loop_name(loop): item}
            conditions = [self.truth(condition, inner) for condition in loop.ifs]
            made = self.circuit.all([reached, present, *conditions])
            if made != FALSE:
                yield from self._passes(rest, inner, made) if rest else [(made, inner)]
