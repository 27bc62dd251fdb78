"""Our values as fields of pydantic, and so of FastAPI. Only pydantic itself calls this."""

import re
from typing import Annotated, Any

from attrs import frozen
from pydantic import GetCoreSchemaHandler, GetJsonSchemaHandler, TypeAdapter
from pydantic_core import CoreSchema, PydanticCustomError, ValidationError, core_schema

from ..errors import FormatError
from .data import read, to_data
from .schema import Schema, definition, name_of
from .screen_types import Screen


@frozen
class _Field:
    """An annotation by which a field takes a value of this kind or its JSON, and gives its JSON."""

    kind: Any

    def __get_pydantic_core_schema__(self, source: object, handler: object) -> CoreSchema:
        kind, name = self.kind, name_of(self.kind) or ""

        def validate(given: Any) -> Any:
            try:
                return given if type(given) is kind else read(given, kind)
            except FormatError as error:
                raise _placed(error, name, given) from None

        validate.__name__ = name  # by which pydantic tells the members of a union apart
        write = dict if kind is Screen else to_data
        return core_schema.no_info_plain_validator_function(
            validate,
            ref=f"jantrick.{name}",
            serialization=core_schema.plain_serializer_function_ser_schema(write),
        )

    def __get_pydantic_json_schema__(self, core: object, handler: GetJsonSchemaHandler) -> Schema:
        def refer(kind: Any) -> Schema:
            # Pydantic files the schema of a list's items among its definitions, and points there.
            items = TypeAdapter(_annotated(kind)).core_schema
            pointer: Schema = handler(core_schema.list_schema(items))["items"]
            return pointer

        described = definition(self.kind, refer, reading=handler.mode == "validation")
        return {"title": name_of(self.kind), **described}


def _annotated(kind: Any) -> Any:
    return Annotated[Any, _Field(kind)]


def field_schema(kind: type, handler: GetCoreSchemaHandler) -> CoreSchema:
    return handler.generate_schema(_annotated(kind))


def _placed(error: FormatError, name: str, given: object) -> ValidationError:
    """The error with our path as pydantic's `loc`, so that it goes on from the field's."""
    steps = re.findall(r"\.(\w+)|\[(\d+)\]|\[('.*)\]", error.path or "")
    place = tuple(int(index) if index else key or quoted for key, index, quoted in steps)
    cause = PydanticCustomError("value_error", "{cause}", {"cause": error.args[0]})
    return ValidationError.from_exception_data(
        name, [{"type": cause, "loc": place, "input": given}]
    )
