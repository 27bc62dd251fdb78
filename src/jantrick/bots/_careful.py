"""A bot that looks no further than the current trick."""

from random import Random

from .._engine import kernel
from .._engine.cards import Card, mask_of
from .._engine.moves import Move, Pass, Play
from .._engine.phases import Phase
from .._perspective.views import View
from ._players import acting_seat


def careful_bot(view: View, rng: Random) -> Move:
    """Takes tricks that pay, ducks the others, and gives its bombs away."""
    seat = acting_seat(view, rng)
    if view.phase is Phase.PASSING:
        return Pass(seat, *sorted(view.hand, key=lambda card: (card.points, -card.rank))[:2])

    def worth(card: Card) -> int:
        trick = (*view.current_trick, card)
        winning = card._bit & kernel.strongest_cards(mask_of(trick))
        return sum(each.points for each in trick) if winning else -card.points

    return Play(seat, max(view.playable, key=worth))
