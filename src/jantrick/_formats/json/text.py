"""Values as JSON text, and back, within limits that keep hostile text cheap to refuse."""

import json
import re
from typing import TypeVar

from typing_extensions import TypeForm

from ..._rules import wrong_type
from ..errors import FormatError
from ..limits import MAX_BYTES, is_too_long
from .data import check_kind, from_data, to_data
from .strict import RepeatedKey

_T = TypeVar("_T")
MAX_DEPTH = 32
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1}


def dumps(value: object) -> str:
    """The value as JSON text, in ASCII and on one line. Equal values give equal text.

    Args:
        value: Any of the library's values, `None`, or a list or tuple of them. The text of a
            state holds every hand and the seed, so send players views and events instead.
    """
    return json.dumps(to_data(value), separators=(",", ":"))


def loads(text: str | bytes, kind: TypeForm[_T]) -> _T:
    """The value that `dumps` made this text from. Nothing is coerced, guessed or skipped.

    Args:
        text: At most 1 MB of JSON, which may come from anyone. Bytes may be UTF-8, 16 or 32.
        kind: What to expect: a class such as `View`, a union such as `State` or `Refusal | None`,
            or a sequence such as `tuple[Event, ...]`.

    Raises:
        FormatError: The text is not JSON (see `line` and `column`), or is not a possible value
            of that kind (see `path`).
    """
    check_kind(kind)
    try:
        source = _decoded(text).removeprefix("\ufeff")
        _check_depth(source)
        data = json.loads(source, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise FormatError(
            f"can't be read as JSON: {cause}", line=error.lineno, column=error.colno
        ) from None
    return from_data(data, kind)


def _decoded(text: str | bytes) -> str:
    if not isinstance(text, str | bytes | bytearray):
        raise wrong_type("text", "a str or bytes (from_data takes parsed JSON)", text)
    if is_too_long(text):
        raise FormatError(f"the text is over the limit of 1 MB ({MAX_BYTES:,} bytes)", path="$")
    if isinstance(text, str):
        return text
    try:
        return text.decode(json.detect_encoding(text))
    except UnicodeDecodeError as error:
        good = error.object[: error.start].decode(error.encoding).removeprefix("\ufeff")
        raise json.JSONDecodeError(f"Invalid {error.encoding.upper()}", good, len(good)) from None


def _check_depth(source: str) -> None:
    """Runs before the parser, whose recursion can crash a small stack such as a browser's."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(source):
        depth += _DEPTH_CHANGE.get(token[0], 0)
        if depth > MAX_DEPTH:
            raise json.JSONDecodeError(f"Nested over {MAX_DEPTH} deep", source, token.start())


def _object(pairs: list[tuple[str, object]]) -> dict[str, object] | RepeatedKey:
    made = {}
    for key, value in pairs:
        if key in made:
            return RepeatedKey(key)
        made[key] = value
    return made


def _integer(digits: str) -> int:
    """Long digits take quadratic time to convert, and the first 20 are enough to be refused."""
    return int(digits[:20])
