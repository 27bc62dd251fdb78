"""The moves of a record that a reading forbids, whether or not the hands are known."""

from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache, reduce
from itertools import combinations, product
from math import comb
from operator import or_
from typing import NamedTuple

from .. import Card, Clause, FormatError, Refusal, check_card
from .._reading import Reading, Table
from .._support import bit_of, card_set, cards_in, kernel, next_first_leader
from .deals import FollowedDeal, PlayedCard
from .faults import Word

_MOST_LAYOUTS = 25_200  # as many as ten unseen cards can have


class Breach(NamedTuple):
    """A card or a first leader that a reading forbids. `kind` picks the words that say why."""

    deal: FollowedDeal
    seat: int
    card: Card | None
    word: Word
    kind: str
    refusal: Refusal | None = None

    def fault(self) -> FormatError:
        """As an error. A hand that isn't written is known by the cards played from it later."""
        held = self.refusal.allowed if self.refusal else ()
        later = (each for each in self.deal.plays if each.card in held)
        facts = next(({"card": each.card, "later": each.word.trick} for each in later), {})
        return self.word.fault(self.kind, self.refusal, seat=self.seat, held=held, **facts)


def breaches(deals: Sequence[FollowedDeal], reading: Reading) -> Iterator[Breach]:
    """In the order played. What a deal with only a score leaves open may have gone any way."""
    seats = set(range(reading.rules.players))
    leaders = seats  # who may lead first in the next deal
    for deal in deals:
        if deal.lead:
            seat, word = deal.lead
            if seat not in leaders:
                refusal = Refusal(Clause.LEAD_FIRST, seat=min(leaders))
                yield Breach(deal, seat, None, word, "leader", refusal)
            leaders = {seat}
        yield from _by_trying_all(deal, reading) if reading.legal else _by_counting(deal, reading)
        endings = product(leaders, deal.winners[-1:] or seats)
        fixed = {next_first_leader(reading.rules, first, winner) for first, winner in endings}
        leaders = {seat for seat in seats if fixed & {seat, None}}


def _turns(deal: FollowedDeal, reading: Reading) -> Iterator[tuple[PlayedCard, Table, int]]:
    """Each card, with the table as it finds it and what is known of the hand that it leaves."""
    table = Table(reading, deal.lead[0] if deal.lead else 0, broken=bool(deal.record.opening))
    hands = list(deal.hands)
    for played in deal.plays:
        yield played, table, hands[played.seat]
        hands[played.seat] ^= bit_of(played.card)
        table.play(played.card)


def _by_counting(deal: FollowedDeal, reading: Reading) -> Iterator[Breach]:
    """Each card rules some unseen cards out of its hand, until the rest can't be dealt.

    That is exact because, under any `Rules`, one more card in hand never frees a forbidden one.
    """
    rooms = [deal.size - hand.bit_count() for hand in deal.hands]
    possible = [deal.unseen if room else 0 for room in rooms]
    for (seat, card, word), table, hand in _turns(deal, reading):
        if not bit_of(card) & table.allowed(hand):
            kind = "later-card" if deal.unseen and seat not in deal.written.hands else "play"
            yield Breach(deal, seat, card, word, kind, _refusal(card, hand, table))
            continue
        # The led suit first, so that the clause named is the first that can't be kept.
        before, led = possible[seat], kernel.suit_of(bit_of((*table.trick, card)[0]))
        for extra in _bits(before & led) + _bits(before & ~led) if before else []:
            if not bit_of(card) & table.allowed(hand | extra):
                possible[seat] ^= extra
                if not _can_deal(possible, rooms):
                    refusal = Refusal(_refusal(card, hand | extra, table).clause, card)
                    yield Breach(deal, seat, card, word, "by-counting", refusal)
                    possible[seat] = before  # an illegal card shows nothing of its hand
                    break


def _refusal(card: Card, hand: int, table: Table) -> Refusal:
    rules = table.reading.rules
    refusal = check_card(card, card_set(hand), table.trick, broken=table.broken, rules=rules)
    assert refusal
    return refusal


def _can_deal(possible: list[int], rooms: list[int]) -> bool:
    """Hall's theorem: it can if every group of seats has as many cards to choose from as room."""
    seats = range(len(rooms))
    return all(
        reduce(or_, [possible[seat] for seat in group]).bit_count()
        >= sum(rooms[seat] for seat in group)
        for count in seats
        for group in combinations(seats, count + 1)
    )


def _by_trying_all(deal: FollowedDeal, reading: Reading) -> Iterator[Breach]:
    """Nothing is known of a user's `legal`, so every way of dealing the unseen cards is tried."""
    turns = [(played, copy(table), hand) for played, table, hand in _turns(deal, reading)]
    seats = sorted({played.seat for played in deal.plays})  # the others' cards don't matter
    rooms = {seat: deal.size - deal.hands[seat].bit_count() for seat in seats}
    layouts, left = 1, deal.unseen.bit_count()
    for room in rooms.values():
        layouts, left = layouts * comb(left, room), left - room
    if layouts > _MOST_LAYOUTS:
        raise deal.written.start.fault("own-legal", number=deal.number)
    while (count := _most_legal(turns, deal.unseen, rooms)) < len(turns):
        played, _, _ = turns.pop(count)
        yield Breach(deal, *played, "own-reading")


def _most_legal(
    turns: list[tuple[PlayedCard, Table, int]], unseen: int, rooms: dict[int, int]
) -> int:
    @cache
    def legal_until(seat: int, extra: int) -> int:
        for at, (played, table, hand) in enumerate(turns):
            if played.seat == seat and not bit_of(played.card) & table.allowed(hand | extra):
                return at
        return len(turns)

    @cache
    def furthest(seats: tuple[int, ...], left: int) -> int:
        """How many turns can be legal, at best, when these seats are dealt cards from `left`."""
        if not seats:
            return len(turns)
        extras = map(sum, combinations(_bits(left), rooms[seats[0]]))
        return max(min(legal_until(seats[0], x), furthest(seats[1:], left ^ x)) for x in extras)

    return furthest(tuple(rooms), unseen)


def _bits(mask: int) -> list[int]:
    return [bit_of(card) for card in cards_in(mask)]
