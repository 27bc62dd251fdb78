"""Recorded games, judged under every reading."""

from .fitting import PlayedDeal, first_conflicts, fits, follow

__all__ = ["PlayedDeal", "first_conflicts", "fits", "follow"]
