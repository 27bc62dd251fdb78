"""Decides claims about the game, and compares readings with each other and with real games."""

from .._public import publish as _publish
from .._rules import Reading
from ._claims import Answer, find, frequency, holds, prove
from ._readings import Difference, Impact, difference, impact
from ._records import fits

__all__ = [
    "Answer", "Difference", "Impact", "Reading", "difference", "find", "fits", "frequency",
    "holds", "impact", "prove",
]  # fmt: skip
_publish(__name__)
