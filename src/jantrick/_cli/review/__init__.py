"""`jantrick review`: what could I have done?"""

from .command import review, show_review

__all__ = ["review", "show_review"]
