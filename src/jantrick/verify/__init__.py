"""Compares readings of the rules with each other and with real games."""

from ._difference import Difference, difference
from ._fitting import fits
from ._impact import Impact, impact
from ._reading import Reading

__all__ = ["Difference", "Impact", "Reading", "difference", "fits", "impact"]
