"""Goes when its last users import these from `_reading` and `_support`."""

from .._reading import choices_of
from .._support import OPEN_POINTS

__all__ = ["OPEN_POINTS", "choices_of"]
