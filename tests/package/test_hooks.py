"""`to_data` and `from_data` serve as hooks in a user's own models."""

from functools import partial
from typing import Annotated

import attrs
import pytest

import jantrick as jt

STATE = jt.advance(jt.new_match(seed=1))


def test_in_cattrs():
    converter = pytest.importorskip("cattrs").Converter()
    converter.register_unstructure_hook(jt.View, jt.to_data)
    converter.register_structure_hook(jt.View, jt.from_data)

    @attrs.frozen
    class Update:
        table: str
        view: jt.View

    update = Update("friday", jt.view(STATE, 0))
    data = converter.unstructure(update)
    assert data == {"table": "friday", "view": jt.to_data(update.view)}
    assert converter.structure(data, Update) == update


def test_in_pydantic():
    pydantic = pytest.importorskip("pydantic")
    reads = pydantic.PlainValidator(partial(jt.from_data, kind=jt.Move))

    class Click(pydantic.BaseModel):
        move: Annotated[jt.Move, reads, pydantic.PlainSerializer(jt.to_data)]

    move = jt.legal_moves(STATE)[0]
    text = f'{{"move":{jt.dumps(move)}}}'
    click = Click.model_validate_json(text)
    assert (click.move, click.model_dump_json()) == (move, text)
    with pytest.raises(pydantic.ValidationError, match=r"\$\.seat: this key is missing"):
        Click.model_validate_json('{"move": {"type": "Play"}}')
