"""The manual's tables say what the code does."""

import re
import tomllib
from itertools import pairwise

import attrs

import jantrick as jt
from tests.helpers import ROOT, walk


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_rulebook_states_every_clause_and_reading():
    page = read("docs/rules.md")
    stated = re.findall(r"^\| `(\w+\.[\w-]+)` \| (.*) \|$", page, re.MULTILINE)
    assert stated == [(clause, clause.text()) for clause in jt.Clause]
    values = {each for rules in jt.Rules().readings() for each in attrs.astuple(rules)[1:5]}
    assert set(re.findall(r'\| `"([\w-]+)"`', page)) == values


def test_the_table_of_phases():
    rows = re.findall(
        r"^\| `(\w+)` \| `(\w+)` \| .* \| (.*) \|$", read("docs/architecture.md"), re.M
    )
    stated = {(a, move, b) for a, move, after in rows for b in re.findall(r"`(\w+)`", after)}
    seen = {
        tuple(type(each).__name__ for each in (before, jt.legal_moves(before)[0], after))
        for passing in (True, False)
        for before, after in pairwise(walk(jt.new_match(jt.Rules(passing=passing), seed=1)))
    }
    assert stated == seen


def test_the_table_of_layers():
    contract, *_ = tomllib.loads(read("pyproject.toml"))["tool"]["importlinter"]["contracts"]
    table = read("docs/architecture.md").partition("| Package |")[2].partition("\n\n")[0]
    rows = [line.split("|")[1] for line in table.splitlines()[2:]]
    assert re.findall(r"\w+", str(rows)) == re.findall(r"\w+", str(contract["layers"][1:]))


def test_the_readme_lists_every_page():
    pages = {page.name for page in (ROOT / "docs").glob("*.md")}
    assert set(re.findall(r"\(docs/([\w-]+\.md)\)", read("README.md"))) == pages


def test_the_api_reference_has_every_name():
    listed = re.findall(r"^::: jantrick\.(\w+)\n(?! )", read("docs/api.md"), re.MULTILINE)
    assert sorted(listed) == sorted(jt.__all__)
