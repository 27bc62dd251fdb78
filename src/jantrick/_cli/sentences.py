"""The command's own sentences."""

from .._support import Catalogue

words = Catalogue("jantrick._cli")
