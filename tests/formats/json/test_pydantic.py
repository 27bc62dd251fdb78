"""Our values are pydantic fields as they are."""

import json

import pydantic
import pytest
from jsonschema import Draft202012Validator

import jantrick as jt
from tests.formats.json.examples import ENDING, KINDS, edited, examples, screens
from tests.helpers import card

pytestmark = pytest.mark.filterwarnings("error")


def model_of(kind):
    return pydantic.create_model("Message", body=(kind, ...))


def faults(kind, given):
    with pytest.raises(pydantic.ValidationError) as caught:
        model_of(kind)(body=given)
    return {error["loc"]: error["msg"] for error in caught.value.errors()}


@pytest.mark.parametrize("name", [name for name in KINDS if name != "State"])
def test_a_field_takes_the_value_or_its_json_and_gives_its_json(name):
    model = model_of(KINDS[name])
    modes = "validation", "serialization"
    schemas = [Draft202012Validator(model.model_json_schema(mode=mode)) for mode in modes]
    for value in [value for kind, value in examples() if kind == name]:
        message, data = model(body=value), {"body": jt.to_data(value)}
        assert message.body is value
        assert json.loads(message.model_dump_json()) == message.model_dump() == data
        assert model(**data) == model.model_validate_json(json.dumps(data)) == message
        for schema in schemas:
            schema.validate(data)
            assert not schema.is_valid({"body": 0.5})


def test_a_screen_is_a_field_too():
    model = model_of(jt.Screen)
    for screen in screens():
        assert json.loads(model(body=screen).model_dump_json()) == {"body": screen}
    wrong = edited(jt.screen(ENDING, 0), ("events", 0, "message"), 1)
    assert faults(jt.Screen, wrong) == {
        ("body", "events", 0, "message"): "expected a string, not an integer"
    }


def test_values_mix_with_other_types_in_a_union_and_a_list():
    move = jt.Play(0, card("S8"))
    message = model_of(list[jt.Move | str | None])(body=[move, jt.to_data(move), "S8", None])
    assert message.body == [move, move, "S8", None]
    assert message.model_dump()["body"] == [jt.to_data(move)] * 2 + ["S8", None]


def test_a_bad_field_is_named_by_its_place():
    view = edited(jt.to_data(jt.view(ENDING, 1)), ("hand", 1), "S13")
    assert faults(jt.View, view) == {
        ("body", "hand", 1): "expected a card (R, S or P, then 1 to 12), not 'S13'"
    }
    assert faults(jt.Rules, {"players": 5}) == {("body", "players"): "expected 3 to 4, not 5"}
    assert list(faults(jt.Rules, {"bomb points": -3})) == [("body", "'bomb points'")]
    assert faults(jt.Card, jt.Rules()) == {("body",): "expected a string, not a Python Rules"}


def test_the_members_of_a_union_are_named_in_a_place():
    places = faults(jt.Pass | jt.Play, {"type": "Play", "seat": 0, "card": "S13"})
    assert list(places) == [("body", "Pass", "type"), ("body", "Play", "card")]


@pytest.mark.parametrize("kind", [jt.View, jt.Screen, jt.View | None, jt.Move, list[jt.Event]])
def test_a_state_that_is_put_in_another_kind_of_field_is_not_written(kind):
    message = model_of(kind).model_construct(body=[ENDING] if kind == list[jt.Event] else ENDING)
    with pytest.raises(ValueError, match="Unable to serialize"):
        message.model_dump_json(warnings=False)


def test_rules_are_read_with_any_keys_and_written_with_seven():
    def required(mode):
        return model_of(jt.Rules).model_json_schema(mode=mode)["$defs"]["Rules"]["required"]

    assert required("validation") == []
    assert required("serialization") == list(jt.to_data(jt.Rules()))


@pytest.mark.parametrize("kind", [jt.State, jt.Playing, jt.Finished])
def test_a_state_is_no_field_so_that_it_is_not_sent_by_accident(kind):
    with pytest.raises(pydantic.PydanticSchemaGenerationError):
        model_of(kind)
