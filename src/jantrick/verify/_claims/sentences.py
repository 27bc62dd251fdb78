"""The sentences of claims."""

from ..._support import Catalogue

words = Catalogue("jantrick.verify._claims")
