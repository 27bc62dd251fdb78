"""The moves of a record that a reading forbids, whether or not the hands are known."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import combinations, islice, product
from operator import or_
from typing import NamedTuple

from .. import Card, Clause, FormatError, Refusal, Rules, check_card
from .._reading import Reading, Table
from .._support import bit_of, card_set, cards_in, kernel, next_first_leader
from .deals import FollowedDeal
from .faults import Word

_MOST_LAYOUTS = 2520  # as many as eight unseen cards can have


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
        later = [{"card": c, "later": word.trick} for _, c, word in self.deal.plays if c in held]
        facts = later[0] if later else {}
        return self.word.fault(self.kind, self.refusal, seat=self.seat, held=held, **facts)


def breaches(deals: Sequence[FollowedDeal], reading: Reading) -> Iterator[Breach]:
    """In the order played."""
    for deal, leaders in zip(deals, first_leaders(deals, reading.rules), strict=True):
        if deal.lead and deal.lead[0] not in leaders:
            seat, word = deal.lead
            refusal = Refusal(Clause.LEAD_FIRST, seat=min(leaders))
            yield Breach(deal, seat, None, word, "leader", refusal)
        yield from _by_trying_all(deal, reading) if reading.legal else _by_counting(deal, reading)


def first_leaders(deals: Sequence[FollowedDeal], rules: Rules) -> Iterator[set[int]]:
    """Who may lead first in each deal. What a deal leaves unsaid may have gone any way."""
    leaders = seats = set(range(rules.players))
    for deal in deals:
        yield leaders
        endings = product(deal.lead[:1] if deal.lead else leaders, deal.winners[-1:] or seats)
        fixed = {next_first_leader(rules, first, winner) for first, winner in endings}
        leaders = {seat for seat in seats if fixed & {seat, None}}


def _turns(deal: FollowedDeal, reading: Reading) -> Iterator[tuple[int, Card, Word, Table, int]]:
    """Each card, with the table as it finds it and what is known of the hand that it leaves."""
    table = Table(reading, deal.lead[0] if deal.lead else 0, broken=bool(deal.record.opening))
    hands = list(deal.hands)
    for seat, card, word in deal.plays:
        yield seat, card, word, table, hands[seat]
        hands[seat] ^= bit_of(card)
        table.play(card)


def _by_counting(deal: FollowedDeal, reading: Reading) -> Iterator[Breach]:
    """Each card rules some unseen cards out of its hand, until the rest can't be dealt.

    That is exact because, under any `Rules`, one more card in hand never frees a forbidden one.
    """
    rooms = [deal.size - hand.bit_count() for hand in deal.hands]
    possible = [deal.unseen if room else 0 for room in rooms]
    for seat, card, word, table, hand in _turns(deal, reading):
        if not bit_of(card) & table.allowed(hand):
            kind = "later-card" if deal.unseen and seat not in deal.written.hands else "play"
            yield Breach(deal, seat, card, word, kind, _refusal(card, hand, table))
            continue
        # The led suit first, so that the clause named is the first that can't be kept.
        before, led = possible[seat], kernel.suit_of(bit_of((*table.trick, card)[0]))
        for extra in map(bit_of, [*cards_in(before & led), *cards_in(before & ~led)]):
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
    seats = {seat for seat, _, _ in deal.plays}  # the others' cards don't matter
    rooms = {seat: deal.size - deal.hands[seat].bit_count() for seat in seats}
    layouts = list(islice(_layouts(deal.unseen, rooms), _MOST_LAYOUTS + 1))
    if len(layouts) > _MOST_LAYOUTS:
        raise deal.written.start.fault("own-legal", number=deal.number)
    for seat, card, word, table, hand in _turns(deal, reading):
        extras = {layout[seat] for layout in layouts}
        if legal := {extra for extra in extras if bit_of(card) & table.allowed(hand | extra)}:
            layouts = [layout for layout in layouts if layout[seat] in legal]
        else:
            yield Breach(deal, seat, card, word, "own-reading")


def _layouts(unseen: int, rooms: dict[int, int]) -> Iterator[dict[int, int]]:
    """Each way to fill the room in these seats' hands."""
    if not rooms:
        yield {}
        return
    (seat, room), *others = rooms.items()
    for extra in map(sum, combinations(map(bit_of, cards_in(unseen)), room)):
        yield from ({seat: extra} | rest for rest in _layouts(unseen ^ extra, dict(others)))
