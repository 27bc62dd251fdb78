"""Every move of a followed game that a reading forbids."""

from collections.abc import Iterator
from itertools import product

from ..._formats.record import Record
from ..._old import ChooseLeader, Clause, Reading, Refusal, next_first_leader
from .games import Game
from .unseen import Breach, forbidden_cards


def breaches(record: Record, reading: Reading, game: Game) -> Iterator[Breach]:
    """In the order played. What a deal with only a score leaves open may have gone any way."""
    seats = set(range(reading.rules.players))
    leaders = seats  # who may lead first in the next deal
    for deal in game.deals:
        if deal.lead and isinstance(deal.lead.move, ChooseLeader):
            seat = deal.lead.move.seat
            if seat not in leaders:
                refusal = Refusal(Clause.LEAD_FIRST, seat=min(leaders))
                yield Breach(deal, deal.lead, seat, "leader", refusal)
            leaders = {seat}
        yield from forbidden_cards(reading, deal, bool(record.opening))
        endings = product(leaders, deal.winners[-1:] or seats)
        fixed = {next_first_leader(reading.rules, first, winner) for first, winner in endings}
        leaders = {seat for seat in seats if fixed & {seat, None}}
