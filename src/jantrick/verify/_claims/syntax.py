"""From a claim's text to Python's syntax tree, which is never compiled or run."""

import ast
import re

from ..._rules import InvalidValue

MAX_LENGTH = 2000
MAX_DEPTH = 50


class Unfit(Exception):
    """What is wrong with one part of a claim."""

    def __init__(self, node: ast.expr | ast.keyword, problem: str) -> None:
        self.node, self.problem = node, problem

    def within(self, text: str) -> InvalidValue:
        return _refusal(text, _offset(text, self.node.lineno, self.node.col_offset), self.problem)


def parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        problem = f"a claim has at most {MAX_LENGTH:,} characters. Split it into several"
        raise _refusal(text, MAX_LENGTH, problem)
    if stray := re.search(r"[^ -~\t\n]", text.replace("\r\n", " \n")):
        raise _refusal(text, stray.start(), f"write the claim in plain ASCII, without {stray[0]!r}")
    try:
        tree = ast.parse(text.lstrip(), mode="eval").body
    except SyntaxError as error:
        offset = _offset(text, error.lineno or 1, max((error.offset or 1) - 1, 0))
        problem = f"{error.msg}. Write one Python expression, such as scores[0] == 0"
        raise _refusal(text, offset, problem) from None
    except (RecursionError, MemoryError):  # how Python's parser says "too deep"
        raise _refusal(text, 0, _TOO_DEEP) from None
    _limit_depth(tree, 1)
    return tree


_TOO_DEEP = f"a claim nests at most {MAX_DEPTH} deep. Write it flatter, or split it into several"


def _limit_depth(node: ast.AST, depth: int) -> None:
    if isinstance(node, ast.GeneratorExp):
        depth += len(node.generators)
    if depth > MAX_DEPTH and isinstance(node, ast.expr):
        raise Unfit(node, _TOO_DEEP)
    for child in ast.iter_child_nodes(node):
        _limit_depth(child, depth + 1)


def _offset(text: str, line: int, column: int) -> int:
    """Where in the text a place is, given as the parser counts it."""
    parsed = text.lstrip()
    earlier = parsed.splitlines(keepends=True)[: line - 1]
    return len(text) - len(parsed) + sum(map(len, earlier)) + column


def _refusal(text: str, offset: int, problem: str) -> InvalidValue:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    place = f"line {line}, column {column}" if "\n" in text.rstrip() else f"column {column}"
    return InvalidValue(f"{place} of the claim: {problem}")
