"""Where two readings differ, and how often."""

from .differences import Difference, difference
from .impacts import Impact, deal_outcomes, impact

__all__ = ["Difference", "Impact", "deal_outcomes", "difference", "impact"]
