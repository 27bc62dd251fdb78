"""Small questions that the bots put to the kernel, on its masks."""

from .._engine import kernel
from .._engine.questions import led_suit
from .._engine.rules import kernel_options
from .._perspective.views import View

_SAFE_POINTS = kernel.card_points(kernel.SAFE)
_BOMB_POINTS = kernel.card_points(kernel.BOMBS)


def points_of(cards: int) -> int:
    bombs = (cards & kernel.BOMBS).bit_count()
    return bombs * _BOMB_POINTS + (cards.bit_count() - bombs) * _SAFE_POINTS


def wins(card: int, before: int, after: int = 0) -> bool:
    """Whether the card beats all those played before it and after it."""
    return kernel.trick_winner(before, card, after) == 1


def break_stage(view: View) -> int:
    """How far the break has come. `view.broken` alone misses one that waits for the trick's end."""
    _, void_breaks, immediate = kernel_options(view.rules)
    stage, led = kernel.BROKEN if view.broken else kernel.UNBROKEN, led_suit(view.current_trick)
    for card in view.current_trick:
        stage = kernel.stage_after(stage, card._bit, led, False, void_breaks, immediate)
    return stage
