"""Many deals, and their statistics. With the `sim` extra, random play is compiled by Numba."""

from .._public import publish as _publish
from ._duel import duel
from ._simulate import simulate
from ._statistics import Distribution, Proportion, Statistics

__all__ = ["Distribution", "Proportion", "Statistics", "duel", "simulate"]
_publish(__name__)
