"""Values as JSON, and back."""

from .data import from_data, to_data
from .screens import Screen, screen
from .submitting import submit
from .text import dumps, loads

__all__ = [
    "Screen", "dumps", "from_data", "loads", "screen", "submit", "to_data",
]  # fmt: skip
