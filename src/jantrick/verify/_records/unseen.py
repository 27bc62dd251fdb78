"""The first card of a deal that a reading forbids, whether or not the hands are known."""

import random
from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, repeat
from operator import or_

from attrs import frozen

from ..._formats import FormatError
from ..._formats.record import Step
from ..._rules import (
    Card,
    Reading,
    Refusal,
    break_stages,
    card_set,
    indexes_in,
    kernel,
    kernel_options,
    led_suit,
    legal_under,
    refuse_card,
)

_FEW_UNSEEN = 10  # at most 25,200 layouts
_SAMPLED_HANDS = 50


@frozen
class PlayedCard:
    """A card as it was played: `trick` holds the cards before it, `gone` all played earlier."""

    step: Step
    seat: int
    card: Card
    trick: tuple[Card, ...]
    gone: int


@frozen
class _Turn:
    """A played card under one reading."""

    played: PlayedCard
    reading: Reading
    stage: int

    @property
    def broken(self) -> bool:
        return self.stage == kernel.BROKEN

    def legal(self, hand: int) -> int:
        trick, hand = self.played.trick, hand & ~self.played.gone
        if self.reading.legal:
            return legal_under(self.reading, card_set(hand), trick, self.broken)._mask
        void_bomb, _, _ = kernel_options(self.reading.rules)
        return kernel.legal_cards(hand, led_suit(trick), self.broken, void_bomb)

    def allows(self, hand: int) -> bool:
        return bool(self.played.card._bit & self.legal(hand))

    def forbids_any(self, held: int, unseen: int, room: int) -> bool:
        """Whether the card is illegal from every hand of `held` and `room` more unseen cards.

        Under a built-in reading, one more card in hand never frees a forbidden one, so `held`
        decides. A user's `legal` need not be so, and is also asked about some whole hands.
        """
        if self.allows(held):
            return False
        rng, cards = random.Random(0), _bits(unseen & ~held)
        tries = _SAMPLED_HANDS if self.reading.legal else 0
        return not any(self.allows(held | sum(rng.sample(cards, room))) for _ in range(tries))

    def refusal(self, hand: int) -> Refusal:
        card, trick = self.played.card, self.played.trick
        refusal = refuse_card(
            card, hand & ~self.played.gone, led_suit(trick), self.stage, self.legal(hand)
        )
        assert refusal
        return refusal

    def fault(self, kind: str, refusal: Refusal | None = None, **facts: object) -> FormatError:
        if self.reading.legal:  # no clause says why
            kind, refusal = "own-reading", None
        return self.played.step.word().fault(kind, refusal, seat=self.played.seat, **facts)


def first_forbidden(
    reading: Reading, plays: list[PlayedCard], hands: list[int], unseen: int, broken: bool
) -> tuple[Step, FormatError] | None:
    """The first card that can't have been legal if those before it were, however `unseen` lies.

    `hands` has what each seat is known to have started with; `unseen` fills them evenly.
    """
    turns = list(_turns(reading, plays, broken))
    size = (sum(hands) | unseen).bit_count() // len(hands)
    rooms = [size - hand.bit_count() for hand in hands]
    if reading.legal and unseen.bit_count() <= _FEW_UNSEEN:
        faults = _by_trying_all(turns, hands, unseen, rooms)
    else:
        faults = _by_counting(turns, hands, unseen, rooms)
    return next(((turn.played.step, fault) for turn, fault in faults), None)


def _turns(reading: Reading, plays: list[PlayedCard], broken: bool) -> Iterator[_Turn]:
    stages = break_stages([each.card for each in plays], broken, reading.rules)
    return map(_Turn, plays, repeat(reading), stages)


def _by_counting(
    turns: list[_Turn], hands: list[int], unseen: int, rooms: list[int]
) -> Iterator[tuple[_Turn, FormatError]]:
    """Each card rules some unseen cards out of its hand, until the rest can't be dealt."""
    possible = [unseen if room else 0 for room in rooms]
    for turn in turns:
        seat = turn.played.seat
        hand, room = hands[seat], rooms[seat]
        if turn.forbids_any(hand, unseen, room):
            refusal = turn.refusal(hand)
            yield (
                turn,
                turn.fault("later-card" if unseen else "play", refusal, held=refusal.allowed),
            )
        # The led suit first, so that the clause named is the first that can't be kept.
        led = led_suit(turn.played.trick)
        for card in _bits(possible[seat] & led) + _bits(possible[seat] & ~led):
            if turn.forbids_any(hand | card, unseen, room - 1):
                possible[seat] ^= card
                if not _can_deal(possible, rooms):
                    clause = turn.refusal(hand | card).clause
                    yield turn, turn.fault("by-counting", Refusal(clause, turn.played.card))


def _can_deal(possible: list[int], rooms: list[int]) -> bool:
    """Hall's theorem: it can if every group of seats has as many cards to choose from as room."""
    seats = range(len(rooms))
    return all(
        reduce(or_, [possible[seat] for seat in group]).bit_count()
        >= sum(rooms[seat] for seat in group)
        for count in seats
        for group in combinations(seats, count + 1)
    )


def _by_trying_all(
    turns: list[_Turn], hands: list[int], unseen: int, rooms: list[int]
) -> Iterator[tuple[_Turn, FormatError]]:
    @cache
    def legal_until(seat: int, extra: int) -> int:
        own = ((at, turn) for at, turn in enumerate(turns) if turn.played.seat == seat)
        return next((at for at, turn in own if not turn.allows(hands[seat] | extra)), len(turns))

    @cache
    def furthest(seat: int, left: int) -> int:
        """How many turns can be legal, at best, when `left` is dealt to the seats from `seat`."""
        if seat == len(hands):
            return len(turns)
        extras = map(sum, combinations(_bits(left), rooms[seat]))
        return max(min(legal_until(seat, x), furthest(seat + 1, left ^ x)) for x in extras)

    for turn in turns[furthest(0, unseen) :]:
        yield turn, turn.fault("own-reading")


def _bits(mask: int) -> list[int]:
    return [1 << index for index in indexes_in(mask)]
