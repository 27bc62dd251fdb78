"""Compares readings of the rules with each other and with real games."""

from .._public import publish as _publish
from .._rules import Reading
from ._readings import Difference, Impact, difference, impact
from ._records import fits

__all__ = ["Difference", "Impact", "Reading", "difference", "fits", "impact"]
_publish(__name__)
