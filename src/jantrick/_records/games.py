"""The one pass over a record, which reading, fitting and judging share."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from copy import copy
from itertools import takewhile

from attrs import Factory, define, evolve

from .. import ChooseLeader, Deal, FormatError, IllegalMove, Rules, State, apply, position
from .._reading import Reading
from .._support import dealing
from .breaches import Breach, breaches, first_leaders
from .deals import FollowedDeal
from .faults import Word
from .parser import parse
from .written import Record


@define
class Game:
    """A record as far as it makes sense under a reading, and the `fault` where it stops."""

    record: Record
    reading: Reading
    deals: list[FollowedDeal] = Factory(list)
    fault: FormatError | None = None

    @property
    def totals(self) -> tuple[int, ...]:
        seats = range(self.reading.rules.players)
        return tuple(sum(deal.scores[seat] for deal in self.deals) for seat in seats)

    @property
    def first_leader(self) -> int | None:
        """Who leads first in the last deal, if it is written or the rules fix it."""
        if lead := self.deals[-1].lead:
            return lead[0]
        *_, leaders = first_leaders(self.deals, self.reading.rules)
        return min(leaders) if len(leaders) == 1 else None

    def breaches(self) -> Iterator[Breach]:
        return breaches(self.deals, self.reading)

    def under(self, reading: Reading) -> "Game":
        """The same game, under a reading that differs only in what is legal."""
        return evolve(self, reading=evolve(reading, rules=_as_played(self.record, reading.rules)))

    def state(self, before: Word | None = None, seed: int | None = None) -> State | None:
        """The last that the engine reaches, which is never within a deal without hands."""
        dealt = takewhile(lambda deal: deal.is_dealt, self.deals)
        steps = takewhile(lambda step: step[1] is not before, (s for d in dealt for s in d.steps))
        moves = [move for move, _ in steps]
        rules, broken = self.reading.rules, self.record.opening
        state: State
        match moves:
            case _ if broken is None:
                state = dealing(rules, seed)
            case [Deal(hands), ChooseLeader(leader), *moves]:
                state = position(hands, leader=leader, broken=broken, rules=rules)
            case _:
                return None
        with suppress(IllegalMove):
            for move in moves:
                state = apply(state, move)
        return state

    def first_error(self, seed: int | None = None) -> FormatError | None:
        """The first breach or else the fault, with the last good state."""
        breach = next(self.breaches(), None)
        error = breach.fault() if breach else copy(self.fault)  # which other readings may share
        if error:
            error.state = self.state(breach and breach.word, seed)
        return error

    def conflicts_by_seat(self) -> int | None:
        """How many breaches there are if the tricks are read by seat, where they could be."""
        if self.record.by_seat is None:
            game = follow(evolve(self.record, by_seat=True), self.reading)
            with suppress(FormatError):
                return None if game.fault else len(list(game.breaches()))
        return None

    def explained(self, error: FormatError) -> FormatError:
        """The error, or advice in its place if reading the tricks by seat mends everything."""
        if self.conflicts_by_seat() != 0:
            return error
        advice = Word("", error.line or 1, error.column or 1).fault("seat-order", error.refusal)
        advice.state = error.state
        return advice

    def check_written(self) -> None:
        """Raises any slip in writing, which no reading explains."""
        if self.fault:
            self.fault.state = self.state()
            raise self.explained(self.fault)


def as_headed(record: Record) -> Reading:
    if record.opening is not None:
        for name, value in ("deals", 1), ("passing", False):
            if name in record.stated and getattr(record.rules, name) != value:
                raise record.stated[name].fault("position-rule")
    return Reading(record.rules)


def game_in(
    data: str | bytes, encoding: str | None, reading_of: Callable[[Record], Reading] = as_headed
) -> Game:
    record = parse(data, encoding, reading_of)
    return follow(record, reading_of(record))


def follow(record: Record, reading: Reading) -> Game:
    game = Game(record, reading).under(reading)
    names, players = record.names or (), reading.rules.players
    try:
        if names and len(names) != players:
            raise record.stated["names"].fault("name-count", count=len(names), players=players)
        for number in range(1, len(record.deals) + 1):
            game.deals.append(deal := FollowedDeal(record, game.reading, number, game.totals))
            deal.follow()
            deal.check_total(game.totals)
        game.fault = record.fault
    except FormatError as fault:
        game.fault = fault
        if game.deals and not game.deals[-1].is_dealt:  # a slip leaves in doubt who held what
            game.deals.pop()
    return game


def _as_played(record: Record, rules: Rules) -> Rules:
    """A position is one deal, and a match with leaders but no passes was played without them."""
    if record.opening is not None:
        return evolve(rules, deals=1, passing=False)
    written = {key for deal in record.deals for key, entries in deal.entries.items() if entries}
    insists = "passing" in record.stated and record.rules.passing
    is_without = "leader" in written and "pass" not in written and not insists
    return evolve(rules, passing=False) if is_without else rules
