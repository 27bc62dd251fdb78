"""Copies of the kernel, loaded from the source that ships with one thing changed."""

import ast
from pathlib import Path
from types import ModuleType

from jantrick._rules import kernel
from tests.proofs.symbolic import Word

SOURCE = Path(kernel.__file__).read_text(encoding="utf-8")


def functions_in(source):
    """The name of every function in the source, however it is nested or decorated."""
    nodes = ast.walk(ast.parse(source))
    kinds = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
    return {getattr(node, "name", "<lambda>") for node in nodes if isinstance(node, kinds)}


def with_fault(right, wrong):
    if SOURCE.count(right) != 1:
        raise LookupError(f"kernel.py no longer has {right!r} just once: plant this fault anew")
    return SOURCE.replace(right, wrong)


def load(source, **names):
    module = ModuleType("kernel")
    vars(module).update(names)
    exec(compile(source, "kernel.py", "exec"), vars(module))
    return module


class _WrapLiterals(ast.NodeTransformer):
    def visit_Constant(self, node):
        if not isinstance(node.value, int):
            return node
        return ast.Call(ast.Name("_word", ast.Load()), [node], [])


def load_on_words(source, prover):
    """With each number a `Word`, so that even arithmetic on constants is watched for overflow."""
    tree = ast.fix_missing_locations(_WrapLiterals().visit(ast.parse(source)))
    return load(tree, _word=lambda number: Word(prover, number))
