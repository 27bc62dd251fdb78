"""Whether written scores are right: by the tricks, or by arithmetic where there are none."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import product
from typing import TypeAlias

from ..._old import CARDS, winners_of
from ..errors import FormatError
from .written import Entry

Fault: TypeAlias = Callable[..., FormatError]  # of a word, a kind and its facts

_BOMBS = [card.points for card in CARDS if card.is_bomb]
_SAFE = [card.points for card in CARDS if not card.is_bomb]
_DEAL_SUM = sum(_BOMBS + _SAFE)


def check_against(entry: Entry, scores: Sequence[int], fault: Fault, kind: str = "score") -> None:
    """Holds a deal's written scores, or the totals, to the right ones."""
    _check_count(entry, len(scores), fault)
    if entry.numbers != list(scores):
        if kind == "score" and sum(entry.numbers) != sum(scores):
            kind = "score-sum"
        # In a spreadsheet, the first cell that is wrong.
        pairs = zip(entry.cells, entry.numbers, scores, strict=False)
        wrong = next((cell for cell, written, right in pairs if written != right), entry.value)
        facts = {"written": entry.numbers, "sum": sum(entry.numbers), "total": sum(scores)}
        raise fault(wrong, kind, scores=scores, **facts)


def check_alone(entry: Entry, players: int, fault: Fault, *, own_scoring: bool) -> None:
    """Holds scores without tricks to what the deck can give, unless a house rule scores it."""
    _check_count(entry, players, fault)
    if not own_scoring:
        if sum(entry.numbers) != _DEAL_SUM:
            raise fault(entry.value, "sum", sum=sum(entry.numbers), total=_DEAL_SUM)
        if not _is_possible(entry.numbers):
            raise fault(entry.value, "impossible-score")
    if "winner" in entry.claims:
        word, seat = entry.claims["winner"]
        if seat not in (best := winners_of(tuple(entry.numbers))):
            raise fault(word, "deal-winner", seat=best[0])


def _check_count(entry: Entry, players: int, fault: Fault) -> None:
    if len(entry.numbers) != players:
        raise fault(entry.value, "score-count", count=len(entry.numbers))


def _is_possible(scores: Sequence[int]) -> bool:
    """Whether the deck can be shared out in whole tricks so as to give these scores."""
    piles = _piles(len(scores))
    return any(
        tuple(map(sum, zip(*taken, strict=True))) == (len(_BOMBS), len(_SAFE))
        for taken in product(*[piles.get(score, []) for score in scores])
    )


@cache
def _piles(players: int) -> dict[int, list[tuple[int, int]]]:
    """For each score, the counts of bombs and safe cards that give it and make whole tricks."""
    piles: dict[int, list[tuple[int, int]]] = {}
    for bombs, safe in product(range(len(_BOMBS) + 1), range(len(_SAFE) + 1)):
        if (bombs + safe) % players == 0:
            piles.setdefault(sum(_BOMBS[:bombs] + _SAFE[:safe]), []).append((bombs, safe))
    return piles
