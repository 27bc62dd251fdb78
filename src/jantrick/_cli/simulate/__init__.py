"""`jantrick simulate`."""

from .command import simulate

__all__ = ["simulate"]
