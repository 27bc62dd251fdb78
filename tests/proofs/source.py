"""The source that ships, with one thing changed."""

import ast
import inspect
from contextlib import contextmanager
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


def with_fault(right, wrong, source=SOURCE):
    if source.count(right) != 1:
        raise LookupError(f"the source no longer has {right!r} just once: plant this fault anew")
    return source.replace(right, wrong)


@contextmanager
def planted(function, right, wrong):
    """Gives the function itself a fault for a while, so that all its callers meet it."""
    names, real = dict(function.__globals__), function.__code__
    exec(with_fault(right, wrong, inspect.getsource(function)), names)
    function.__code__ = names[function.__name__].__code__
    try:
        yield
    finally:
        function.__code__ = real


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
