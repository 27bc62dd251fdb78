"""How much text either reader takes."""

MAX_BYTES = 1_000_000


def is_too_long(text: str | bytes | bytearray) -> bool:
    """A `str` counts as UTF-8, but a huge one is refused without being encoded."""
    if len(text) > MAX_BYTES:
        return True
    return isinstance(text, str) and len(text.encode(errors="replace")) > MAX_BYTES
