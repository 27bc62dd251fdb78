"""What is stored: `json` and `record`, which load on first use, and what the two share."""

from .errors import FormatError

__all__ = ["FormatError"]
