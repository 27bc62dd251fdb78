"""The lines that explain a difference: the question, and then each reading's ruling."""

from collections.abc import Sequence
from functools import reduce

from ..._old import (
    OPEN_POINTS,
    Card,
    CardSet,
    Clause,
    Phrase,
    Reading,
    check_card,
    function_names,
    judge_trick,
)
from ...simulation import _SharedPlay as SharedPlay


class _Row(tuple[Card, ...]):
    """Cards in the order played, which show as a hand does."""

    def __str__(self) -> str:
        return " ".join(map(str, self))


def cards(
    pair: Sequence[Reading], table: SharedPlay, hand: CardSet, answers: Sequence[CardSet]
) -> list[Phrase]:
    trick, broken, rulings = table.trick, table.broken(), []
    for reading, allowed, other, free in zip(pair, answers, answers[::-1], broken, strict=True):
        ruling = Phrase("difference.may" if allowed == hand else "difference.must", cards=allowed)
        if broken[0] != broken[1]:
            ruling = Phrase("difference.free" if free else "difference.not-free", ruling=ruling)
        refusal = None
        if reading.legal is None and (refused := other - allowed):
            refusal = check_card(min(refused), hand, trick, broken=free, rules=reading.rules)
        rulings.append(_citing(ruling, refusal and refusal.clause))
    key = "difference.to-follow" if trick else "difference.to-lead"
    return _together(Phrase(key, seat=table.seat, hand=hand, trick=_Row(trick)), pair, rulings)


def winners(pair: Sequence[Reading], trick: tuple[Card, ...], seats: Sequence[int]) -> list[Phrase]:
    rulings = [
        _citing(
            Phrase("difference.takes", seat=seat, card=trick[seat]),
            None if reading.judge else judge_trick(trick).clause,
        )
        for reading, seat in zip(pair, seats, strict=True)
    ]
    return _together(Phrase("difference.trick", trick=_Row(trick)), pair, rulings)


def leaders(
    pair: Sequence[Reading], last_winner: int, answers: Sequence[tuple[int, ...]]
) -> list[Phrase]:
    rulings = [
        Phrase("difference.drawn")
        if others
        else _citing(Phrase("difference.leads", seat=seat), Clause.LEAD_FIRST)
        for seat, *others in answers
    ]
    return _together(Phrase("difference.first-deal", seat=last_winner), pair, rulings)


def scores(
    pair: Sequence[Reading], pile: CardSet, answers: Sequence[tuple[int, ...]]
) -> list[Phrase]:
    rulings = [
        _citing(
            Phrase("difference.scores", points=points[0], others=points[1]),
            None if reading.score else Clause.SCORE_CARDS,
        )
        for reading, points in zip(pair, answers, strict=True)
    ]
    return _together(Phrase("difference.pile", pile=pile), pair, rulings)


def _citing(ruling: Phrase, clause: Clause | None) -> Phrase:
    return Phrase("difference.citing", ruling=ruling, clause=clause) if clause else ruling


def _together(question: Phrase, pair: Sequence[Reading], rulings: Sequence[Phrase]) -> list[Phrase]:
    lines = [question]
    for letter, reading, other, ruling in zip("AB", pair, pair[::-1], rulings, strict=True):
        labels = _labels(reading, other)
        key = "difference.ruling/labelled" if labels else "difference.ruling"
        lines.append(Phrase(key, letter=letter, labels=labels, ruling=ruling))
    return lines


def _labels(reading: Reading, other: Reading) -> Phrase | None:
    """What sets this reading apart from the other."""
    points = [
        Phrase("difference.choice", point=point, choice=getattr(reading.rules, point))
        for point in OPEN_POINTS
        if getattr(reading.rules, point) != getattr(other.rules, point)
    ]
    functions = [each.partition("=") for each in function_names(reading)]
    labels = points + [Phrase(f"difference.own.{role}", name=name) for role, _, name in functions]
    return reduce(_joined, labels) if labels else None


def _joined(first: Phrase, second: Phrase) -> Phrase:
    return Phrase("difference.labels", first=first, second=second)
