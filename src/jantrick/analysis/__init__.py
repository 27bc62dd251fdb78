"""What a card was worth: estimates from a seat's view, an exact solver, and reviews."""

from .._public import publish as _publish
from ..bots import _CardValues as CardValues
from ..bots import _Estimate as Estimate
from ..bots import _evaluate as evaluate
from ._review import Choice, review
from ._solver import Solution, TooHard, solve

__all__ = ["CardValues", "Choice", "Estimate", "Solution", "TooHard", "evaluate", "review", "solve"]
_publish(__name__)
