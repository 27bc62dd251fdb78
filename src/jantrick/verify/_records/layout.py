"""Rows of text in columns."""

from collections.abc import Iterator
from unicodedata import category, east_asian_width


def aligned(rows: list[list[str]]) -> Iterator[str]:
    """The first column to the left, and the others to the right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        gaps = [" " * (width - _width(cell)) for cell, width in zip(row, widths, strict=True)]
        others = [gap + cell for gap, cell in zip(gaps[1:], row[1:], strict=True)]
        yield "  ".join([row[0] + gaps[0], *others])


def _width(text: str) -> int:
    """In a terminal, where a Japanese character takes two cells and an accent none."""
    shown = [char for char in text if category(char) not in ("Mn", "Cf")]
    return sum(2 if east_asian_width(char) in ("W", "F") else 1 for char in shown)
