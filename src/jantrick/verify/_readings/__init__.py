"""Where two readings differ, and how often."""

from .differences import Difference, difference
from .impacts import Impact, impact

__all__ = ["Difference", "Impact", "difference", "impact"]
