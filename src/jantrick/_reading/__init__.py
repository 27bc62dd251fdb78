"""A user's own functions in place of our rules, and a table to play them at."""

from .reading import (
    Reading,
    as_pair,
    as_reading,
    function_names,
    legal_under,
    points_under,
    winner_under,
)
from .table import Table

__all__ = [
    "Reading", "Table", "as_pair", "as_reading", "function_names", "legal_under", "points_under",
    "winner_under",
]  # fmt: skip
