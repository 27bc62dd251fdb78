"""A bot that tries its moves on sampled layouts of the hidden cards."""

from random import Random
from typing import SupportsIndex

from .._engine import kernel
from .._engine.cards import indexes_in
from .._engine.inputs import int_between
from .._engine.moves import Move, Play
from .._engine.phases import Phase
from .._engine.rules import kernel_options
from .._perspective.layouts import hand_sampler
from .._perspective.views import View
from ._careful import careful_bot
from ._players import acting_seat


def search_bot(view: View, rng: Random, *, samples: SupportsIndex = 100) -> Move:
    """Plays each card out on `samples` layouts of the hidden cards, and picks the best."""
    seat, count = acting_seat(view, rng), int_between(samples, "samples", 1, 10**6)
    if view.phase is Phase.PASSING or len(view.playable) == 1:
        return careful_bot(view, rng)
    sample = hand_sampler(view)
    layouts = [sample(rng) for _ in range(count)]
    return Play(
        seat,
        max(
            view.playable, key=lambda c: sum(_play(view, seat, [*h], c._bit, rng) for h in layouts)
        ),
    )


def _play(view: View, me: int, hands: list[int], card: int, rng: Random) -> int:
    void_bomb, void_breaks, immediate = kernel_options(view.rules)
    trick, seat, score = [each._bit for each in view.current_trick], me, 0
    stage = kernel.BROKEN if view.broken else kernel.UNBROKEN
    while True:
        hands[seat] ^= card
        trick.append(card)
        led, ends = kernel.suit_of(trick[0]), len(trick) == len(hands)
        stage = kernel.stage_after(stage, card, led, ends, void_breaks, immediate)
        seat = (seat + 1) % len(hands)
        if ends:
            seat = (seat + kernel.trick_winner(*trick)) % len(hands)
            score += sum(map(kernel.card_points, trick)) if seat == me else 0
            trick, led = [], 0
        if not hands[seat]:
            return score
        legal = kernel.legal_cards(hands[seat], led, stage == kernel.BROKEN, void_bomb)
        card = 1 << rng.choice(indexes_in(legal))
