"""Words that refusals and verdicts share."""

from collections.abc import Iterable

from .cards import Card, Suit

JAPANESE_SUITS = {Suit.ROCK: "グー", Suit.SCISSORS: "チョキ", Suit.PAPER: "パー"}


def english_list(cards: Iterable[Card], conjunction: str) -> str:
    """Such as "S5, S7 or S8", for at least one card."""
    *others, last = map(str, cards)
    return f"{', '.join(others)} {conjunction} {last}" if others else last


def japanese_list(cards: Iterable[Card]) -> str:
    return "・".join(map(str, cards))
