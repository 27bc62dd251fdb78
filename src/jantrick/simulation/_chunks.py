"""One chunk of a simulation: all that a worker needs to count it, wherever it runs."""

import struct
from array import array
from collections import Counter
from hashlib import sha256

from attrs import frozen

from .._rules import DealResult, Rules, break_stages, kernel, kernel_options, led_suit, mask_of
from ..bots import Bot, play_match
from ._compiled import compiled
from ._playout import new_work, play_deals
from ._tally import count_break, count_kind, count_score, new_tally

# Deals to a chunk. Each chunk of random play has its own seed, so that size is part of the result.
RANDOM_DEALS, BOT_DEALS = 50_000, 4


@frozen
class Job:
    rules: Rules  # of a match of one deal
    deals: int
    seed: int
    bots: tuple[Bot, ...] | None
    run: bytes  # unique, or Dask would merge two runs' chunks, and cancelling one would end both

    def chunks(self) -> range:
        """The number of the first deal of each."""
        return range(0, self.deals, BOT_DEALS if self.bots else RANDOM_DEALS)

    def size(self, start: int) -> int:
        return min(self.chunks().step, self.deals - start)


def count_chunk(job: Job, start: int) -> "array[int]":
    rules, tally = job.rules, new_tally()
    if job.bots:
        for number in range(start, start + job.size(start)):
            match = play_match(job.bots, rules, seed=int.from_bytes(_digest(job.seed, number)))
            count_deal(tally, match.results[0], rules)
    else:
        # No pass is played: a random pass of a random deal leaves a deal that is just as random.
        play = compiled() or play_deals
        generator = struct.unpack_from("<4I", _digest(job.seed, start))
        play(job.size(start), rules.players, kernel_options(rules), generator, new_work(), tally)
    return tally


def _digest(seed: int, number: int) -> bytes:
    return sha256(f"jantrick:simulate:{seed}:{number}".encode()).digest()


def count_deal(tally: "array[int]", result: DealResult, rules: Rules) -> None:
    """Counts a deal that the engine played, as `play_deals` counts its own."""
    for seat, score in enumerate(result.scores):
        count_score(tally, seat, (seat - result.tricks[0].leader) % rules.players, score)
    kinds = Counter(kernel.trick_rule(mask_of(trick.cards)) for trick in result.tricks)
    for rule in range(4):
        count_kind(tally, rule, kinds[rule])
    cards = [card for trick in result.tricks for card in trick.cards]
    cause = break_stages(cards, False, rules).count(kernel.UNBROKEN) - 1
    number, place = divmod(cause, rules.players)
    count_break(tally, number + 1, place, cards[cause]._bit, led_suit(result.tricks[number].cards))
