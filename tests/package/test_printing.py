"""No way of printing a value shows more than its `repr` does: no seed, hand or private field."""

import io
import pprint
import re
from importlib import import_module

import attrs
import pytest
from IPython.lib.pretty import pretty
from rich.console import Console
from rich.pretty import pretty_repr

import jantrick as jt
from tests.engine.test_values import SEED, one_of_each
from tests.helpers import first
from tests.released.playthroughs import kept_values

KEPT = ["reading", "difference", "impact", "statistics", "proportion"]


def words(text):
    return re.findall(r"[\w-]+", text)


@pytest.fixture(scope="module")
def values():
    kept = kept_values()
    return [*one_of_each().values(), *(kept[name] for name in KEPT)]


@pytest.mark.parametrize("show", [pretty_repr, pprint.pformat, pretty])
def test_a_value_prints_as_its_repr(show, values):
    for value in values:
        assert words(show([value])) in (words(repr(value)), ["Card", repr(value)])


def test_rich_keeps_the_brackets():
    assert pretty_repr(jt.CardSet(jt.parse_cards("R1 S8"))) == "CardSet(R1 S8)"
    assert pretty_repr(jt.new_match()) == "<Dealing deal 1 of 4, totals (0, 0, 0, 0)>"


@pytest.mark.parametrize("package", ["", ".analysis", ".simulation", ".verify"])
def test_rich_is_told_how_to_print_every_public_class(package):
    module = import_module(f"jantrick{package}")
    classes = [each for name in module.__all__ if attrs.has(each := getattr(module, name))]
    assert classes
    assert [each for each in classes if not hasattr(each, "__rich_repr__")] == []


def test_a_traceback_with_locals_shows_no_seed_or_hand():
    state = first(jt.Playing, jt.new_match(seed=SEED), deal=2)
    console = Console(file=io.StringIO(), width=200)
    try:
        jt.apply(state, jt.Score(), turn=0)
    except TypeError:
        console.print_exception(show_locals=True)
    shown = console.file.getvalue()
    assert "<Playing deal 2" in shown
    assert str(SEED) not in shown
    for hand in state.hands:
        assert str(hand) not in shown
        assert str(hand._mask) not in shown
