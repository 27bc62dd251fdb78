"""Who played what in a record, legally or not."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby

from attrs import Factory, define, evolve, frozen

from ..._engine import ChoosingLeader, Passing
from ..._formats import FormatError
from ..._formats.record import Record, Step, WrittenDeal, rules_of, states_along, steps
from ..._old import (
    Card,
    ChooseLeader,
    Clause,
    Deal,
    Pass,
    Play,
    Reading,
    Refusal,
    Rules,
    card_set,
    kernel,
    points_under,
    winner_under,
)


@frozen
class PlayedCard:
    """A card as it was played: `trick` holds the cards before it, `gone` all played earlier."""

    step: Step
    seat: int
    card: Card
    trick: tuple[Card, ...]
    gone: int


@define
class PlayedDeal:
    written: WrittenDeal
    size: int  # of a hand
    hands: list[int]  # what each seat is known to have held at the first lead
    unseen: int  # the cards in none of those
    taken: list[int]
    lead: Step | None = None
    plays: list[PlayedCard] = Factory(list)
    winners: list[int] = Factory(list)

    @property
    def complete(self) -> bool:
        return self.written.only_scored or len(self.winners) == self.size

    def scores(self, reading: Reading) -> tuple[int, ...]:
        if self.written.only_scored:
            return tuple(self.written.entries["score"][0].numbers)
        return tuple(points_under(reading, card_set(pile)) for pile in self.taken)


@define
class Game:
    """A record as far as it makes sense, and the `fault` at which it stops doing so."""

    steps: list[Step] = Factory(list)
    deals: list[PlayedDeal] = Factory(list)
    fault: FormatError | None = None


def follow(record: Record, reading: Reading) -> Game:
    reading, game = evolve(reading, rules=rules_of(record, reading.rules)), Game()
    players = reading.rules.players
    try:
        for number, moves in groupby(steps(record, reading, gaps=True), lambda step: step.deal):
            written, size = record.deals[number - 1], record.trick_count(players)
            hands = [sum(c._bit for c in written.hands.get(seat, [])) for seat in range(players)]
            deal = PlayedDeal(written, size, hands, kernel.DECK - sum(hands), [0] * players)
            game.deals.append(deal)
            game.steps += _follow_deal(deal, moves, reading)
    except FormatError as fault:
        game.fault = fault
    return game


def _follow_deal(deal: PlayedDeal, moves: Iterable[Step], reading: Reading) -> Iterator[Step]:
    trick: tuple[Card, ...] = ()
    gone, before_play, players = 0, [], reading.rules.players
    for step in moves:
        match step.move:
            case Deal(hands):
                deal.hands, deal.unseen, before_play = [hand._mask for hand in hands], 0, [step]
            case Pass():
                before_play.append(step)
                *_, state = states_along(Record(), reading.rules, before_play)
                assert isinstance(state, Passing | ChoosingLeader)
                deal.hands = [hand._mask for hand in state.hands]
            case ChooseLeader():
                deal.lead = step
            case Play(seat, card):
                deal.hands[seat] |= card._bit & deal.unseen
                deal.unseen &= ~card._bit
                if not card._bit & deal.hands[seat] & ~gone:
                    raise step.refused(Refusal(Clause.PLAY_FROM_HAND, card))
                deal.plays.append(PlayedCard(step, seat, card, trick, gone))
                trick, gone = (*trick, card), gone | card._bit
                if len(trick) == players:
                    winner = deal.plays[winner_under(reading, trick) - players].seat
                    deal.winners.append(winner)
                    deal.taken[winner] |= sum(each._bit for each in trick)
                    trick = ()
        yield step


def with_state(fault: FormatError, record: Record, rules: Rules, good: list[Step]) -> FormatError:
    """Adds the last state that the engine reaches, which is never within a deal without hands."""
    # A position needs its hands and its leader.
    if record.opening is None or (len(good) > 1 and isinstance(good[0].move, Deal)):
        with suppress(FormatError):
            for state in states_along(record, rules_of(record, rules), good):
                fault.state = state
    return fault
