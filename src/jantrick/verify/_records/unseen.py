"""The cards of a deal that a reading forbids, whether or not the hands are known."""

import random
from collections.abc import Iterator
from functools import cache, reduce
from itertools import combinations, repeat
from operator import or_

from attrs import frozen

from ..._formats import FormatError
from ..._formats.record import Step
from ..._old import (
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
from .games import PlayedCard, PlayedDeal

_FEW_UNSEEN = 10  # at most 25,200 layouts
_SAMPLED_HANDS = 50


@frozen
class Breach:
    """A move that a reading forbids. `kind` picks the words that say why."""

    deal: PlayedDeal
    step: Step
    seat: int
    kind: str
    refusal: Refusal | None

    def fault(self) -> FormatError:
        """As an error. A hand that isn't written is known by the cards played from it later."""
        held = self.refusal.allowed if self.refusal else ()
        later = (each for each in self.deal.plays if each.card in held)
        facts = next(({"card": each.card, "later": each.step.trick} for each in later), {})
        return self.step.word().fault(self.kind, self.refusal, seat=self.seat, held=held, **facts)


@frozen
class _Turn:
    """A played card under one reading."""

    deal: PlayedDeal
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

    def breach(self, kind: str, refusal: Refusal | None = None) -> Breach:
        if self.reading.legal:  # no clause says why
            kind, refusal = "own-reading", None
        return Breach(self.deal, self.played.step, self.played.seat, kind, refusal)


def forbidden_cards(reading: Reading, deal: PlayedDeal, broken: bool) -> Iterator[Breach]:
    """Each card that can't have been legal, however the unseen cards lie.

    The cards before it are taken to be legal, but for those already given.
    """
    stages = break_stages([each.card for each in deal.plays], broken, reading.rules)
    turns = list(map(_Turn, repeat(deal), deal.plays, repeat(reading), stages))
    rooms = [deal.size - hand.bit_count() for hand in deal.hands]
    if reading.legal and deal.unseen.bit_count() <= _FEW_UNSEEN:
        return _by_trying_all(turns, deal.hands, deal.unseen, rooms)
    return _by_counting(turns, deal.hands, deal.unseen, rooms)


def _by_counting(
    turns: list[_Turn], hands: list[int], unseen: int, rooms: list[int]
) -> Iterator[Breach]:
    """Each card rules some unseen cards out of its hand, until the rest can't be dealt."""
    possible = [unseen if room else 0 for room in rooms]
    for turn in turns:
        seat = turn.played.seat
        hand, room, before = hands[seat], rooms[seat], possible[seat]
        if turn.forbids_any(hand, unseen, room):
            inferred = unseen and seat not in turn.deal.written.hands
            yield turn.breach("later-card" if inferred else "play", turn.refusal(hand))
            continue
        # The led suit first, so that the clause named is the first that can't be kept.
        led = led_suit(turn.played.trick)
        for card in _bits(before & led) + _bits(before & ~led):
            if turn.forbids_any(hand | card, unseen, room - 1):
                possible[seat] ^= card
                if not _can_deal(possible, rooms):
                    clause = turn.refusal(hand | card).clause
                    yield turn.breach("by-counting", Refusal(clause, turn.played.card))
                    possible[seat] = before  # an illegal card shows nothing of its hand
                    break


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
) -> Iterator[Breach]:
    while (count := _most_legal(turns, hands, unseen, rooms)) < len(turns):
        yield turns.pop(count).breach("own-reading")


def _most_legal(turns: list[_Turn], hands: list[int], unseen: int, rooms: list[int]) -> int:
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

    return furthest(0, unseen)


def _bits(mask: int) -> list[int]:
    return [1 << index for index in indexes_in(mask)]
