"""What is stored: `json`, which loads on first use, and what it shares with records."""

from .errors import FormatError
from .limits import MAX_BYTES, is_too_long

__all__ = ["MAX_BYTES", "FormatError", "is_too_long"]
