"""The shipped schema describes what is really written, and no more."""

from jsonschema import Draft202012Validator

import jantrick as jt
from tests.formats.json.examples import GONE, SCHEMA, edited, examples, places, validator


def test_the_schema_is_one():
    Draft202012Validator.check_schema(SCHEMA)


def test_real_output_fits_its_own_definition_and_the_whole():
    whole = Draft202012Validator(SCHEMA)
    for name, value in examples():
        for each in (validator(name), validator(type(value).__name__), whole):
            each.validate(jt.to_data(value))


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
                    assert not validator(name).is_valid(edited(data, path, GONE))
                    assert not validator(name).is_valid(edited(data, (*path[:-1], "more"), 0))
