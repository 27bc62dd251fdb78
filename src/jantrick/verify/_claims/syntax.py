"""From a claim's text to Python's syntax tree, which is never compiled or run."""

import ast
import re

from ... import InvalidValue
from ..._support import Phrase, echo
from .sentences import words

MAX_LENGTH = 2000
MAX_DEPTH = 50
# Python builds the tree before its depth can be checked, and under Pyodide some 2,000 levels
# overflow the stack. Only a sign before a sign adds a level for less than two characters.
_MAX_DOUBLED_SIGNS = 200


class Unfit(Exception):
    """What is wrong with one part of a claim."""

    def __init__(self, node: ast.expr | ast.keyword, key: str, /, **facts: object) -> None:
        self.node, self.problem = node, words.phrase(key, **facts)

    def within(self, text: str) -> InvalidValue:
        return _refusal(text, _offset(text, self.node.lineno, self.node.col_offset), self.problem)


def parse(text: str) -> ast.expr:
    if len(text) > MAX_LENGTH:
        raise _refusal(text, MAX_LENGTH, words.phrase("unfit.long", limit=MAX_LENGTH))
    # Python would fold wide letters, and count their columns in bytes.
    if stray := re.search(r"[^ -~\t\n]|\\(?!\s)", text.replace("\r\n", " \n")):
        raise _refusal(
            text, stray.start(), words.phrase("unfit.character", character=echo(stray[0]))
        )
    if len(doubled := list(re.finditer("[-+~](?=[-+~])", text))) > _MAX_DOUBLED_SIGNS:
        raise _refusal(text, doubled[0].start(), words.phrase("unfit.deep", limit=MAX_DEPTH))
    try:
        tree = ast.parse(text.lstrip(), mode="eval").body
    except SyntaxError as error:
        offset = _offset(text, error.lineno or 1, max((error.offset or 1) - 1, 0))
        raise _refusal(text, offset, words.phrase("unfit.syntax", problem=error.msg)) from None
    except (RecursionError, MemoryError):  # how Python's parser says "too deep"
        raise _refusal(text, 0, words.phrase("unfit.deep", limit=MAX_DEPTH)) from None
    _limit_depth(tree, 1)
    return tree


def _limit_depth(node: ast.AST, depth: int) -> None:
    if isinstance(node, ast.GeneratorExp):
        depth += len(node.generators)
    if depth > MAX_DEPTH and isinstance(node, ast.expr):
        raise Unfit(node, "unfit.deep", limit=MAX_DEPTH)
    for child in ast.iter_child_nodes(node):
        _limit_depth(child, depth + 1)


def _offset(text: str, line: int, column: int) -> int:
    """Where in the text a place is, given as the parser counts it."""
    parsed = text.lstrip()
    earlier = parsed.splitlines(keepends=True)[: line - 1]
    return len(text) - len(parsed) + sum(map(len, earlier)) + column


def _refusal(text: str, offset: int, problem: Phrase) -> InvalidValue:
    line, column = text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
    key = "unfit.on-line" if "\n" in text.rstrip() else "unfit.at"
    return words.error(InvalidValue, key, line=line, column=column, problem=problem)
