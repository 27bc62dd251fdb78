"""Compares readings of the rules with each other and with real games."""

from ._reading import Reading

__all__ = ["Reading"]
