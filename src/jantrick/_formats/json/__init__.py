"""Values as JSON, and back."""

from .data import from_data, to_data
from .screens import Screen, screen
from .text import dumps, loads

__all__ = [
    "Screen", "dumps", "from_data", "loads", "screen", "to_data",
]  # fmt: skip
