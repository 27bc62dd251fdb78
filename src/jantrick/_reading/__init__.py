"""A user's own functions in place of our rules, a table to play them at, and their names."""

from .choices import (
    choices_name,
    choices_of,
    point_name,
    reading_name,
    smallest_choices,
    value_name,
)
from .reading import (
    Reading,
    as_pair,
    as_reading,
    function_names,
    legal_under,
    overridden,
    points_under,
    winner_under,
)
from .table import Table

__all__ = [
    "Reading", "Table", "as_pair", "as_reading", "choices_name", "choices_of", "function_names",
    "legal_under", "overridden", "point_name", "points_under", "reading_name", "smallest_choices",
    "value_name", "winner_under",
]  # fmt: skip
