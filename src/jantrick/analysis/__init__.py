"""What a card was worth: estimates from a seat's view, an exact solver, and reviews."""

from .._public import publish as _publish
from ..bots import _CardValues as CardValues
from ..bots import _Estimate as Estimate
from ..bots import _evaluate as evaluate

__all__ = ["CardValues", "Estimate", "evaluate"]
_publish(__name__)
