"""Jantrick for research libraries: `adapters.pettingzoo` and `adapters.openspiel`.

In both, an action is a card: R1…R12 are 0-11, S1…S12 are 12-23 and P1…P12 are 24-35.
"""

from ._table import actions_of

__all__ = ["actions_of"]
