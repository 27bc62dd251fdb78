"""Users' own claims about a whole deal: checked, then evaluated on a deal or decided for all."""

from .answers import Answer
from .questions import find, frequency, holds, prove

__all__ = ["Answer", "find", "frequency", "holds", "prove"]
