"""Opponents that see only a `View`, and a way to play them against each other."""

from ._careful import careful_bot
from ._match import play_match
from ._players import Bot, random_bot
from ._search import search_bot

__all__ = ["Bot", "careful_bot", "play_match", "random_bot", "search_bot"]
