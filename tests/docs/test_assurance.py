"""Keeps the table of docs/assurance.md true.

The tests are read from their source, so this gives the same answer however few are collected.
"""

import ast
import re
from collections import defaultdict

import pytest

import jantrick as jt
from tests.helpers import ROOT

PAGE = (ROOT / "docs" / "assurance.md").read_text(encoding="utf-8")
KINDS = ["proved", "enumerated", "sampled"]  # the strongest first
TEST_NAME = re.compile(r"`(test_\w+)`")


def marked_clauses(function):
    """The IDs that are written out in its `clause` marks."""
    marks = [each for each in function.decorator_list if isinstance(each, ast.Call)]
    return [
        argument.value
        for mark in marks
        if ast.unparse(mark.func).rpartition(".")[2] == "clause"
        for argument in mark.args
        if isinstance(argument, ast.Constant)
    ]


def read_tests():
    """The kind of each test by its name, and the names of the tests of each clause."""
    kinds, tests_of = {}, defaultdict(set)
    for path in sorted((ROOT / "tests").rglob("test_*.py")):
        kind = {"proofs": "proved", "enumeration": "enumerated"}.get(path.parent.name, "sampled")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.FunctionDef) and node.name.startswith("test_"):
                # Of two tests with one name, the table may claim only what the weaker does.
                kinds[node.name] = max(kind, kinds.get(node.name, kind), key=KINDS.index)
                for clause in marked_clauses(node):
                    tests_of[clause].add(node.name)
    return kinds, dict(tests_of)


KIND_OF, TESTS_OF = read_tests()
ROWS = [
    (what, how.split(", "), TEST_NAME.findall(tests))
    for what, how, tests in re.findall(r"^\| (.+) \| (.+) \| (`test_.+) \|$", PAGE, re.MULTILINE)
]
CLAUSE_ROWS = [(what[1:-1], *rest) for what, *rest in ROWS if re.fullmatch(r"`\S+`", what)]


def kinds_of(names):
    return sorted({KIND_OF[name] for name in names}, key=KINDS.index)


def test_every_clause_is_named_by_a_test_and_every_mark_names_a_clause():
    assert set(TESTS_OF) == set(jt.Clause)


def test_the_table_has_each_clause_once_in_order():
    assert [clause for clause, _, _ in CLAUSE_ROWS] == list(jt.Clause)


def test_no_row_of_the_table_goes_unread():
    table = re.search(r"^\| Clause or invariant .*?\n\n", PAGE, re.MULTILINE | re.DOTALL)[0]
    assert len(ROWS) == len(table.strip().splitlines()) - 2


def test_every_test_that_the_page_names_exists():
    assert set(TEST_NAME.findall(PAGE)) - set(KIND_OF) == set()


@pytest.mark.parametrize(("clause", "how", "names"), CLAUSE_ROWS, ids=[r[0] for r in CLAUSE_ROWS])
def test_a_clause_is_checked_as_its_row_says(clause, how, names):
    assert how == kinds_of(TESTS_OF[clause])
    assert set(names) <= TESTS_OF[clause]
    assert kinds_of(names) == how[:1]


def test_an_invariant_is_checked_as_its_row_says():
    for what, how, names in ROWS[len(CLAUSE_ROWS) :]:
        assert how == kinds_of(names), what
