"""Small questions that the bots put to the kernel, on its masks."""

from .._old import kernel

_SAFE_POINTS = kernel.card_points(kernel.SAFE)
_BOMB_POINTS = kernel.card_points(kernel.BOMBS)


def points_of(cards: int) -> int:
    bombs = (cards & kernel.BOMBS).bit_count()
    return bombs * _BOMB_POINTS + (cards.bit_count() - bombs) * _SAFE_POINTS


def wins(card: int, before: int, after: int = 0) -> bool:
    """Whether the card beats all those played before it and after it."""
    return kernel.trick_winner(before, card, after) == 1
