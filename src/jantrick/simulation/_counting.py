"""The three ways to play and count a chunk: compiled, by a user's own functions, and by bots.

Random play has no pass: a random pass of a random deal leaves a deal that is just as random.
"""

import struct
from collections import Counter
from collections.abc import Iterator, Sequence

from attrs import evolve

from .. import Card, DealResult, Rules
from .._reading import Reading, Table
from .._support import CARDS, bit_of, cards_in, kernel, mask_of, options_of
from ..bots import Bot, play_match
from . import _tally
from ._chunks import digest
from ._compiled import compiled
from ._playout import HANDS, Generator, below, deal_hands, new_work, play_deals
from ._tally import Counts


def count_random(rules: Rules, seed: int, chunk: range) -> Counts:
    options, play = options_of(rules), compiled() or play_deals
    tally = _tally.new_tally(options)
    play(len(chunk), options, _generator(seed, chunk), new_work(), tally)
    return _tally.counts_of(tally)


def count_reading(reading: Reading, seed: int, chunk: range) -> Counts:
    """Random play that asks the reading's own functions. It draws just as `play_deals` does."""
    players, generator, work = reading.rules.players, _generator(seed, chunk), new_work()
    counts: Counts = Counter()
    for _ in chunk:
        generator, leader = below(deal_hands(generator, players, work), players)
        table, tricks = Table(reading, leader), []
        for _ in CARDS:
            choices = cards_in(table.allowed(work[HANDS + table.seat]))
            generator, choice = below(generator, len(choices))
            work[HANDS + table.seat] ^= bit_of(choices[choice])
            if trick := table.play(choices[choice]):
                tricks.append(trick)
        counts.update(_facts(reading.rules, leader, tricks, table.scores()))
    return counts


def count_bots(bots: Sequence[Bot], rules: Rules, seed: int, chunk: range) -> Counts:
    counts: Counts = Counter()
    for number in chunk:
        result = bots_deal(bots, rules, seed, number)
        tricks = [trick.cards for trick in result.tricks]
        counts.update(_facts(rules, result.tricks[0].leader, tricks, result.scores))
    return counts


def bots_deal(bots: Sequence[Bot], rules: Rules, seed: int, number: int) -> DealResult:
    """The run's deal of that number, played as a match of its own."""
    match = play_match(bots, evolve(rules, deals=1), seed=int.from_bytes(digest(seed, number)))
    return match.results[0]


def _generator(seed: int, chunk: range) -> Generator:
    return struct.unpack_from("<4I", digest(seed, chunk.start))


def _facts(
    rules: Rules, leader: int, tricks: Sequence[tuple[Card, ...]], scores: Sequence[int]
) -> Iterator[tuple[int, int]]:
    """Each row's value for a deal, as `play_deals` counts its own."""
    for position in range(rules.players):
        seat = kernel.seat_after(options_of(rules), leader, position)
        yield _tally.BY_SEAT + seat, scores[seat]
        yield _tally.BY_POSITION + position, scores[seat]
    kinds = [kernel.trick_rule(mask_of(trick)) for trick in tricks]
    for rule in range(_tally.TRICK_RULES):
        yield _tally.TRICK_KINDS + rule, kinds.count(rule)
    if rules.breaking:
        yield from _break_facts(Table(rules), tricks)


def _break_facts(table: Table, tricks: Sequence[tuple[Card, ...]]) -> Iterator[tuple[int, int]]:
    for number, trick in enumerate(tricks, 1):
        for card in trick:
            lead = mask_of(table.trick[:1])
            table.play(card)
            if table.stage != kernel.UNBROKEN:
                yield _tally.BREAK_TRICK, number
                yield _tally.BREAK_CAUSE, _tally.break_cause(bit_of(card), lead)
                return
