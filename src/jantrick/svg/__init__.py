"""Pictures of cards, tricks and views, as SVG text.

A page may hold many of them, so they use no ids and no style sheets.
"""

from .._public import publish as _publish
from ._cards import card
from ._tables import trick, view

__all__ = ["card", "trick", "view"]
_publish(__name__)
