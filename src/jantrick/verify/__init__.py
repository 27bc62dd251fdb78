"""Decides claims about the game, and compares readings with each other and with real games."""

from .._public import publish as _publish
from .._reading import Reading
from .._records import Conflict, Report, fits, judge_record
from ._claims import Answer, Bounds, bounds, find, frequency, holds, prove
from ._readings import Difference, Impact, difference, impact

__all__ = [
    "Answer", "Bounds", "Conflict", "Difference", "Impact", "Reading", "Report", "bounds",
    "difference", "find", "fits", "frequency", "holds", "impact", "judge_record", "prove",
]  # fmt: skip
_publish(__name__)
