"""The shipped schema describes what is really written, and no more."""

import json
import runpy

import pytest
from jsonschema import Draft202012Validator

import jantrick as jt
from tests.formats.json.examples import (
    GONE,
    OVER,
    SCHEMA,
    edited,
    examples,
    places,
    screens,
    validator,
)

HOUSE_KEYS = ("bomb_points", "all_bombs", "tie", "breaking", "bonus", "bonuses")


@pytest.mark.filterwarnings("ignore:.* found in sys.modules")
def test_the_file_is_what_make_schema_writes(capsys):
    runpy.run_module("jantrick._formats.json.schema", run_name="__main__")
    assert json.loads(capsys.readouterr().out) == SCHEMA


def test_the_schema_is_one():
    Draft202012Validator.check_schema(SCHEMA)


def test_real_output_fits_its_own_definition_and_the_whole():
    whole = Draft202012Validator(SCHEMA)
    for name, value in examples():
        for each in (validator(name), validator(type(value).__name__), whole):
            each.validate(jt.to_data(value))


def test_the_whole_takes_the_lists_that_are_written():
    whole, story = Draft202012Validator(SCHEMA), jt.events(OVER, 0)
    for value in story, [], [story, None, jt.view(OVER, 0)]:
        whole.validate(jt.to_data(value))
    assert not whole.is_valid([*jt.to_data(story), {"type": "Cheated"}])


def test_a_screen_fits_and_its_keys_are_those_of_its_type():
    for screen in screens():
        Draft202012Validator(SCHEMA).validate(screen)
        assert list(screen) == list(jt.Screen.__annotations__)
    assert not validator("Screen").is_valid(edited(screen, ("events", 0, "message"), GONE))
    assert SCHEMA["$defs"]["Screen"]["required"] == list(screen)


def test_the_enumerations_are_complete():
    for name, values in (
        ("Card", jt.DECK),
        ("Suit", jt.Suit),
        ("Phase", jt.Phase),
        ("Clause", jt.Clause),
    ):
        assert SCHEMA["$defs"][name]["enum"] == [str(each) for each in values]


def test_the_schema_leaves_no_key_open():
    tried = set()
    for _, value in examples():
        name, data = type(value).__name__, jt.to_data(value)
        for path in places(data):
            place = name, *(step for step in path if isinstance(step, str))
            if place not in tried:
                tried.add(place)
                assert not validator(name).is_valid(edited(data, path, 0.5))
                if path and isinstance(path[-1], str):
                    optional = path[-1] in HOUSE_KEYS
                    assert validator(name).is_valid(edited(data, path, GONE)) == optional
                    assert not validator(name).is_valid(edited(data, (*path[:-1], "more"), 0))
