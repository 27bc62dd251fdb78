"""Opponents that see only a `View`, and a way to play them against each other."""

from .._public import publish as _publish
from . import _matches, _values
from ._careful import careful_bot
from ._matches import play_match
from ._players import Bot, random_bot
from ._search import search_bot

__all__ = ["Bot", "careful_bot", "play_match", "random_bot", "search_bot"]
_publish(__name__)

# Lent to the packages above.
_as_bots = _matches.as_bots
_bot_move = _matches.bot_move
_CardValues = _values.CardValues
_Estimate = _values.Estimate
_SAMPLES = _values.SAMPLES
_as_samples = _values.as_samples
_estimate = _values.estimate
_estimates = _values.estimates
_evaluate = _values.evaluate
_sample_points = _values.sample_points
