"""The lines that explain a difference: the question, and then each reading's ruling."""

from collections.abc import Sequence

from ... import Card, CardSet, Clause, check_card, judge_trick
from ..._reading import Reading, reading_name
from ..._support import Catalogue, Phrase
from .tables import Tables

words = Catalogue("jantrick.verify._readings")


def cards(tables: Tables, hand: CardSet, answers: Sequence[CardSet]) -> list[Phrase]:
    trick, rulings = tables[0].trick, []
    for table, allowed, other in zip(tables, answers, answers[::-1], strict=True):
        key = "difference.may" if allowed == hand else "difference.must"
        ruling = words.phrase(key, cards=allowed)
        if tables[0].broken != tables[1].broken:
            key = "difference.free" if table.broken else "difference.not-free"
            ruling = words.phrase(key, ruling=ruling)
        refusal, rules = None, table.reading.rules
        if table.reading.legal is None and (refused := other - allowed):
            refusal = check_card(min(refused), hand, trick, broken=table.broken, rules=rules)
        rulings.append(_citing(ruling, refusal and refusal.clause))
    key = "difference.to-follow" if trick else "difference.to-lead"
    question = words.phrase(key, seat=tables.seat, hand=hand, trick=trick)
    return _together(question, [table.reading for table in tables], rulings)


def winners(pair: Sequence[Reading], trick: tuple[Card, ...], seats: Sequence[int]) -> list[Phrase]:
    rulings = [
        _citing(
            words.phrase("difference.takes", seat=seat, card=trick[seat]),
            None if reading.judge else judge_trick(trick, rules=reading.rules).clause,
        )
        for reading, seat in zip(pair, seats, strict=True)
    ]
    return _together(words.phrase("difference.trick", trick=trick), pair, rulings)


def leaders(
    pair: Sequence[Reading], last_winner: int, answers: Sequence[tuple[int, ...]]
) -> list[Phrase]:
    rulings = [
        words.phrase("difference.drawn")
        if others
        else _citing(words.phrase("difference.leads", seat=seat), Clause.LEAD_FIRST)
        for seat, *others in answers
    ]
    return _together(words.phrase("difference.first-deal", seat=last_winner), pair, rulings)


def scores(
    pair: Sequence[Reading], pile: CardSet, answers: Sequence[tuple[int, ...]]
) -> list[Phrase]:
    rulings = [
        _citing(
            words.phrase("difference.scores", points=points[0], others=points[1]),
            None if reading.score else Clause.SCORE_CARDS,
        )
        for reading, points in zip(pair, answers, strict=True)
    ]
    return _together(words.phrase("difference.pile", pile=pile), pair, rulings)


def _citing(ruling: Phrase, clause: Clause | None) -> Phrase:
    return words.phrase("difference.citing", ruling=ruling, clause=clause) if clause else ruling


def _together(question: Phrase, pair: Sequence[Reading], rulings: Sequence[Phrase]) -> list[Phrase]:
    answers = [
        words.phrase("difference.ruling", letter=letter, name=reading_name(reading), ruling=ruling)
        for letter, reading, ruling in zip("AB", pair, rulings, strict=True)
    ]
    return [question, *answers]
