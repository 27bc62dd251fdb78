"""Values as JSON, and back."""

from ..._public import offer_to_pydantic
from .data import from_data, to_data
from .screen_types import Screen
from .screens import screen
from .submitting import submit
from .text import dumps, loads

__all__ = [
    "Screen", "dumps", "from_data", "loads", "screen", "submit", "to_data",
]  # fmt: skip
offer_to_pydantic(Screen)
