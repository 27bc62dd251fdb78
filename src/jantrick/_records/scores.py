"""What the game says of a deal's scores, whatever the tricks were."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from .. import DECK, CardSet, Rules
from .._reading import Reading, points_under

_BOMBS = [card for card in DECK if card.is_bomb]
_SAFE = [card for card in DECK if not card.is_bomb]


@lru_cache(maxsize=16)
def deal_sums(rules: Rules) -> tuple[int, ...]:
    """What a deal's scores add up to: with the bombs shared out, and with any bonus for all."""
    shared = sum(points_under(rules, CardSet([card])) for card in DECK)
    return tuple({shared: None, points_under(rules, DECK): None})


def differences(totals: Sequence[Sequence[int]]) -> list[list[int]]:
    """Each deal's own scores, from running totals."""
    pairs = pairwise([[0] * len(totals[0]), *totals]) if totals else []
    return [[b - a for a, b in zip(before, after, strict=False)] for before, after in pairs]


def slips(scores: Sequence[Sequence[int]], reading: Reading, running: bool) -> int:
    """How many rows are off in their sum. A `score` of one's own may give any sum."""
    sums = deal_sums(reading.rules)
    off = [at for at, each in enumerate(scores) if sum(each) not in sums and not reading.score]
    if running and len(off) == 2 and off[1] == off[0] + 1:  # one wrong total spoils two deals
        return 1 if sum(scores[off[0]]) + sum(scores[off[1]]) == 2 * sums[0] else 2
    return len(off)


def is_possible(scores: Sequence[int], rules: Rules) -> bool:
    """Whether the deck can be shared out in whole tricks so as to give these scores."""
    ways = product(*[_piles(rules, len(scores)).get(score, []) for score in scores])
    return [len(_BOMBS), len(_SAFE)] in ([*map(sum, zip(*way, strict=True))] for way in ways)


@lru_cache(maxsize=16)
def _piles(rules: Rules, players: int) -> dict[int, list[tuple[int, int]]]:
    """For each score, the counts of bombs and safe cards that give it and make whole tricks."""
    piles: dict[int, list[tuple[int, int]]] = {}
    for bombs, safe in product(range(len(_BOMBS) + 1), range(len(_SAFE) + 1)):
        if (bombs + safe) % players == 0:
            score = points_under(rules, CardSet(_BOMBS[:bombs] + _SAFE[:safe]))
            piles.setdefault(score, []).append((bombs, safe))
    return piles
