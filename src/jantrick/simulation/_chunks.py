"""One chunk of a simulation: all that a worker needs to count it, wherever it runs."""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence
from hashlib import sha256

from attrs import frozen

from .._old import (
    CARDS,
    Card,
    DealResult,
    Reading,
    break_stages,
    card_set,
    function_names,
    indexes_in,
    kernel,
    kernel_options,
    led_suit,
    mask_of,
    points_under,
)
from ..bots import Bot, play_match
from . import _tally
from ._compiled import compiled
from ._playout import HANDS, Generator, below, deal_hands, new_work, play_deals
from ._shared_play import SharedPlay

# Deals to a chunk. Each chunk of random play has its own seed, so its size is part of the result.
RANDOM_DEALS, HOUSE_DEALS, BOT_DEALS = 50_000, 1000, 4


@frozen
class Job:
    reading: Reading  # of a match of one deal
    deals: int
    seed: int
    bots: tuple[Bot, ...] | None
    run: bytes  # unique, or Dask would merge two runs' chunks, and cancelling one would end both

    @property
    def compilable(self) -> bool:
        return not (self.bots or function_names(self.reading))

    def chunks(self) -> range:
        """The number of the first deal of each."""
        slow = BOT_DEALS if self.bots else HOUSE_DEALS
        return range(0, self.deals, RANDOM_DEALS if self.compilable else slow)

    def size(self, start: int) -> int:
        return min(self.chunks().step, self.deals - start)


def count_chunk(job: Job, start: int) -> _tally.Counts:
    # Random play has no pass: a random pass of a random deal leaves a deal that is just as random.
    rules, generator = job.reading.rules, struct.unpack_from("<4I", _digest(job.seed, start))
    if job.compilable:
        play, tally = compiled() or play_deals, _tally.new_tally()
        play(job.size(start), rules.players, kernel_options(rules), generator, new_work(), tally)
        return _tally.counts_of(tally)
    if job.bots:
        deals = _bots_deals(job, job.bots, start)
    else:
        deals = _house_deals(job.reading, job.size(start), generator)
    return Counter(fact for deal in deals for fact in facts_of(deal, job.reading))


def _digest(seed: int, number: int) -> bytes:
    return sha256(f"jantrick:simulate:{seed}:{number}".encode()).digest()


@frozen
class PlayedDeal:
    leader: int
    cards: Sequence[Card]  # in the order played
    taken: Sequence[int]  # by seat


def _bots_deals(job: Job, bots: Sequence[Bot], start: int) -> Iterator[PlayedDeal]:
    for number in range(start, start + job.size(start)):
        match = play_match(bots, job.reading.rules, seed=int.from_bytes(_digest(job.seed, number)))
        yield played_deal(match.results[0])


def played_deal(result: DealResult) -> PlayedDeal:
    taken = [0] * len(result.scores)
    for trick in result.tricks:
        taken[trick.winner] |= mask_of(trick.cards)
    cards = [card for trick in result.tricks for card in trick.cards]
    return PlayedDeal(result.tricks[0].leader, cards, taken)


def _house_deals(reading: Reading, deals: int, generator: Generator) -> Iterator[PlayedDeal]:
    """Random play that asks the reading's own functions. It draws just as `play_deals` does."""
    players, work = reading.rules.players, new_work()
    for _ in range(deals):
        generator, leader = below(deal_hands(generator, players, work), players)
        table, cards = SharedPlay([reading], seat=leader), []
        for _ in CARDS:
            choices = indexes_in(*table.allowed(work[HANDS + table.seat]))
            generator, choice = below(generator, len(choices))
            cards.append(CARDS[choices[choice]])
            work[HANDS + table.seat] ^= cards[-1]._bit
            table.play(cards[-1])
        yield PlayedDeal(leader, cards, table.taken)


def facts_of(deal: PlayedDeal, reading: Reading) -> Iterator[tuple[int, int]]:
    """Each row's value for a deal, as `play_deals` counts its own."""
    players, cards = reading.rules.players, deal.cards
    for seat, pile in enumerate(deal.taken):
        score = points_under(reading, card_set(pile))
        yield _tally.BY_SEAT + seat, score
        yield _tally.BY_POSITION + (seat - deal.leader) % players, score
    tricks = [tuple(cards[at : at + players]) for at in range(0, len(cards), players)]
    kinds = [kernel.trick_rule(mask_of(trick)) for trick in tricks]
    for rule in range(4):
        yield _tally.TRICK_KINDS + rule, kinds.count(rule)
    cause = break_stages(cards, False, reading.rules).count(kernel.UNBROKEN) - 1
    number, place = divmod(cause, players)
    yield _tally.BREAK_TRICK, number + 1
    yield _tally.BREAK_CAUSE, _tally.break_cause(place, cards[cause]._bit, led_suit(tricks[number]))
