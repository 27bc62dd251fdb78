"""Jantrick for training: `adapters.batch`, `adapters.pettingzoo` and `adapters.openspiel`.

In each, an action is a card: R1…R12 are 0-11, S1…S12 are 12-23 and P1…P12 are 24-35.
"""

from .._public import publish as _publish
from . import _actions
from ._actions import actions_of
from ._policies import as_bot, observation

__all__ = ["actions_of", "as_bot", "observation"]
_publish(__name__)

_Table = _actions.CardByCard  # as the pickles of release 1.0 name it
