"""Values of every kind for the JSON tests, and ways to edit their data."""

import copy
import json
from functools import cache
from importlib.resources import files

import pytest
from jsonschema import Draft202012Validator

import jantrick as jt
from tests.helpers import card, cards, first, play, position, sweep, walk

SCHEMA = json.loads((files("jantrick") / "schemas/jantrick.schema.json").read_text("utf-8"))
NAMES = [each["$ref"].split("/")[-1] for each in SCHEMA["anyOf"] if "$ref" in each]
KINDS = {name: getattr(jt, name) for name in NAMES if name != "Screen"}  # which isn't read back
GONE = object()

ENDING = play(position("R1 R3", "R4 S2", "P1 P5"), "R1")
OVER = jt.advance(play(ENDING, "R4 P1 P5 R3 S2"))
PASSING = first(jt.Passing, jt.new_match(jt.Rules(3, deals=2), seed=1))
SECOND_DEAL = first(jt.Playing, PASSING, deal=2)
HOUSE = jt.Rules(3, bomb_points=-3, all_bombs=50, tie="last", breaking=False)
SWEPT = sweep(HOUSE)


@cache
def validator(name):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": SCHEMA["$defs"]})


@cache
def examples():
    """Pairs of a kind's name and a value, with every class and every phase among them."""
    states = {(type(each), len(each.results)): each for each in walk(PASSING)}
    opened = position("R1 R3", "R4 S2", "P1 P5", "S1 S3", leader=3, broken=True)
    states = [jt.new_match(seed=2**256 - 1), *states.values(), ENDING, OVER, opened, SWEPT]
    story = [*jt.events(SECOND_DEAL, 0), *jt.events(OVER, 1)]
    spectated = [*jt.events(SECOND_DEAL, None), *jt.events(opened, None)]
    stories = story, spectated, jt.events(SWEPT, 0)
    refused = [jt.Score(), jt.Play(1, card("S2")), jt.Play(2, card("P1")), jt.Play(9, card("P1"))]
    values = {
        "State": states,
        "View": [jt.view(each, seat) for each in states for seat in (1, None)],
        "Move": {type(each): each for each in jt.history(SECOND_DEAL)}.values(),
        "Event": [each for told in stories for each in _one_of_each(told)],
        "Refusal": [jt.check(ENDING, move) for move in refused],
        "Rules": [jt.Rules(), jt.Rules(3, deals=100, passing=False).readings()[-1], HOUSE],
        "Trick": [*OVER.results[0].tricks, SWEPT.results[0].tricks[0]],
        "Verdict": [jt.judge_trick(cards("R12 S1 P1"), rules=each) for each in (OVER.rules, HOUSE)],
        "DealResult": [*OVER.results, *SWEPT.results],
        "Card": [card("S8")],
        "CardSet": [jt.CardSet(), jt.DECK],
        "Suit": jt.Suit,
        "Phase": jt.Phase,
        "Clause": [jt.Clause.TRICK_TIE],
    }
    return [(name, value) for name in KINDS for value in values[name]]


@cache
def screens():
    """Between them they have every kind of event, and a greyed-out card."""
    states = PASSING, SECOND_DEAL, ENDING, OVER, SWEPT
    return [jt.screen(each, seat) for each in states for seat in (1, None)]


def _one_of_each(values):
    return {type(each): each for each in values}.values()


def places(data, path=()):
    """The path of every part of the data, the whole included."""
    yield path
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from places(data[key], (*path, key))


def edited(data, path, new):
    """A copy with `new` at the path, or with nothing there if `new` is `GONE`."""
    if not path:
        return None if new is GONE else new
    data, (key, *rest) = copy.copy(data), path
    if rest:
        data[key] = edited(data[key], rest, new)
    elif new is GONE:
        del data[key]
    else:
        data[key] = new
    return data


def refusal_of(read, source, kind):
    with pytest.raises(jt.FormatError) as caught:
        read(source, kind)
    return caught.value
