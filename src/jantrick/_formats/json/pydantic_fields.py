"""Our values as fields of pydantic, and so of FastAPI. Only pydantic itself calls this."""

import re
from functools import cache
from typing import Annotated, Any

from pydantic import GetJsonSchemaHandler, Tag, TypeAdapter
from pydantic_core import (
    CoreSchema,
    PydanticCustomError,
    PydanticSerializationUnexpectedValue,
    ValidationError,
    core_schema,
)

from ..errors import FormatError
from .data import read, to_data
from .schema import Schema, definition, name_of
from .screen_types import Screen


def labelled(kind: Any) -> object:
    """The label tells the members of a union apart in the place of an error."""
    return Annotated[field_type(kind), Tag(str(name_of(kind)))]


@cache
def field_type(kind: Any) -> type:
    """A type by which a field takes a value of this kind or its JSON, and gives its JSON."""
    name = str(name_of(kind))

    def validate(given: Any) -> Any:
        try:
            return given if type(given) is kind else read(given, kind)
        except FormatError as error:
            raise _placed(error, name, given) from None

    def write(value: Any) -> Any:
        # Pydantic doesn't check what is assigned to a field, and that may be a whole state.
        if type(value) is not (dict if kind is Screen else kind):
            raise PydanticSerializationUnexpectedValue(f"expected a {name}")
        return value if kind is Screen else to_data(value)

    validate.__name__ = name  # by which pydantic's errors tell the members of a union apart

    class Field:
        @staticmethod
        def __get_pydantic_core_schema__(source: object, handler: object) -> CoreSchema:
            writer = core_schema.plain_serializer_function_ser_schema(write)
            return core_schema.no_info_plain_validator_function(
                validate, ref=f"jantrick.{name}", serialization=writer
            )

        @staticmethod
        def __get_pydantic_json_schema__(core: object, handler: GetJsonSchemaHandler) -> Schema:
            def refer(part: Any) -> Schema:
                # Pydantic files the schema of a list's items as a definition, and points there.
                items = TypeAdapter(field_type(part)).core_schema
                pointer: Schema = handler(core_schema.list_schema(items))["items"]
                return pointer

            return {"title": name} | definition(kind, refer, reading=handler.mode == "validation")

    return Field


def _placed(error: FormatError, name: str, given: object) -> ValidationError:
    """The error with our path as pydantic's `loc`, so that it goes on from the field's."""
    steps = re.findall(r"\.(\w+)|\[(\d+)\]|\[('.*)\]", error.path or "")
    place = tuple(int(index) if index else key or quoted for key, index, quoted in steps)
    cause = PydanticCustomError("value_error", "{cause}", {"cause": error.args[0]})
    return ValidationError.from_exception_data(
        name, [{"type": cause, "loc": place, "input": given}]
    )
