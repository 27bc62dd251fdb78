"""What is stored: `json` and `record`, which load on first use, and what the two share."""

from .errors import FormatError
from .limits import MAX_BYTES

__all__ = ["MAX_BYTES", "FormatError"]
