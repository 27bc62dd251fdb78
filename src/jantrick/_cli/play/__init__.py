"""`jantrick play`."""

from .command import play

__all__ = ["play"]
