"""From a saved file to its text: bytes are decoded, and a workbook's sheets become rows."""

import csv
import io
import re
import zipfile
import zlib
from functools import reduce

from .. import InvalidValue
from .._extras import needs_extra
from .._support import MAX_BYTES, echo, is_too_long, wrong_type
from .faults import START, Word

_GUESSED = ["cp932", "cp1252", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
_EVIDENT = ["ascii", "utf-8", "utf-8-sig", "utf-16", "utf-32"]  # the last three by their BOM
_ZIP, _XLS = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MOST_UNPACKED = 10 * MAX_BYTES  # of XML, which takes several times the room of its text


def texts_in(data: str | bytes, encoding: str | None) -> tuple[dict[str, str], str | None]:
    """The text of each sheet by its name, or the file's one text, and the encoding if guessed."""
    if not isinstance(data, str | bytes | bytearray):
        raise wrong_type("a record", "a str or bytes, such as path.read_bytes()", data)
    if is_too_long(data):
        raise START.fault("too-long")
    if isinstance(data, str):
        return {"": data}, None
    if data.startswith((_ZIP, _XLS)):
        return _sheets(bytes(data)), None
    chosen = _detected(data) if encoding is None else encoding
    try:
        text = data.decode(chosen)
    except LookupError:
        raise InvalidValue(f"{echo(chosen)} is no encoding: try 'utf-8' or 'cp932'") from None
    except UnicodeDecodeError as error:
        *above, last = (data[: error.start].decode(chosen, "replace") + "?").splitlines()
        raise Word(chosen, len(above) + 1, len(last)).fault("encoding") from None
    return {"": text}, chosen if encoding is None and chosen in _GUESSED else None


def _detected(data: bytes) -> str:
    import chardet

    # A few Japanese names aren't evidence enough for it, and then nothing else decodes.
    found = chardet.detect(
        data,
        max_bytes=MAX_BYTES,
        include_encodings=_EVIDENT + _GUESSED,
        no_match_encoding="cp932",
        compat_names=False,
    )
    if found["encoding"] is None:
        raise START.fault("no-text")
    return found["encoding"]


def _sheets(data: bytes) -> dict[str, str]:
    with needs_extra("cli", "reading a workbook"):
        from python_calamine import CalamineError, load_workbook

    texts: dict[str, str] = {}
    try:
        if data.startswith(_ZIP):
            parts = (archive := zipfile.ZipFile(io.BytesIO(data))).infolist()
            unpacked = sum(each.file_size for each in parts)
            if unpacked > _MOST_UNPACKED or any(_area(archive.read(p)) > MAX_BYTES for p in parts):
                raise START.fault("large-workbook")
        book = load_workbook(io.BytesIO(data))
        for name in book.sheet_names:
            sheet, text = book.get_sheet_by_name(name), io.StringIO()
            last_row, last_column = sheet.end or (0, 0)
            if (last_row + 1) * (last_column + 1) > MAX_BYTES:
                raise START.fault("large-workbook")
            for row in sheet.to_python(skip_empty_area=False):
                csv.writer(text, delimiter="\t").writerow(str(c).removesuffix(".0") for c in row)
            texts[name] = text.getvalue()
            if is_too_long("".join(texts.values())):
                raise START.fault("large-workbook")
    except (CalamineError, zipfile.BadZipFile, zlib.error, RuntimeError, EOFError) as error:
        raise START.fault("workbook", cause=echo(str(error))) from None
    return texts


def _area(xml: bytes) -> int:
    """From A1 to an .xlsx sheet's last filled cell, all of which the library would lay out."""
    places = re.findall(rb'[<:]c r="([A-Z]{1,3})(\d{1,9})"[^<>]*+(?<!/)>', xml)
    columns = [reduce(lambda n, letter: 26 * n + letter - 64, name, 0) for name, _ in places]
    return max(columns, default=0) * max((int(row) for _, row in places), default=0)
