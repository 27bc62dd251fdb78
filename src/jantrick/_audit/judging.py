"""Questions another engine, and judges its answers."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from attrs import evolve, frozen

from .. import CardSet, Clause, Finished, Rules, judge_trick
from .._reading import Reading, as_reading, legal_under, points_under, winner_under
from .._support import HOUSE_RULES
from .asking import FinishedTrick, Pile, Question, card_count, questions
from .clauses import about_cards
from .matches import matches
from .partings import Parting, first_parting
from .positions import Decision
from .process import words
from .protocol import Reply

# Gives a `Reply` for each single question, and a `MatchReply` for each match.
Ask = Callable[[Sequence[Question | Finished]], list[Any]]


@frozen
class Mistake:
    """A wrong answer to a single question."""

    question: Question
    given: Reply
    expected: Reply
    reading: Reading

    def explain(self, lang: str = "en") -> tuple[str, str]:
        """The clause or the user's function that the answer goes against, and how."""
        rules = self.reading.rules
        match self.question:
            case Decision() if self.reading.legal:
                return "house.legal", words.say(lang, "audit.house-legal")
            case FinishedTrick() if self.reading.judge:
                return "house.judge", words.say(lang, "audit.house-judge")
            case Pile() if self.reading.score:
                return "house.score", words.say(lang, "audit.house-score")
            case Decision():
                assert isinstance(self.given, CardSet)
                return about_cards(self.question, self.given, rules, lang)
            case FinishedTrick(trick):
                verdict = judge_trick(trick, rules=rules)
                return verdict.clause, verdict.message(lang)
            case Pile():
                return Clause.SCORE_CARDS, Clause.SCORE_CARDS.text(lang, rules=rules)


@frozen
class Findings:
    """What an audit found.

    Attributes:
        asked: How many single questions there were.
        mistakes: The wrong answers to those, from the question with the fewest cards.
        matches: How many whole matches were asked about.
        partings: Where each wrong answer about a match first goes wrong, from the earliest.
        follows: The reading whose audit the engine passes, if any.
    """

    asked: int
    mistakes: tuple[Mistake, ...]
    matches: int
    partings: tuple[Parting, ...]
    follows: Reading | None

    @property
    def agrees(self) -> bool:
        return not self.mistakes and not self.partings


def audit(
    ask: Ask, rules: Rules | Reading, tables: Sequence[int] = (3, 4), *, whole: bool = False
) -> Findings:
    """Audits an engine under a reading at tables of these sizes, and if `whole` in matches too."""
    reading = as_reading(rules)
    found, answers = _examine(ask, reading, tables, whole)
    if not found.mistakes:
        return found
    # A reading that fits these answers may yet fail on the positions that only it allows, so it is
    # named only after an audit of its own.
    fitting = (
        other
        for other in _alternatives(reading)
        if not any(_mistakes(answers, other)) and _examine(ask, other, tables, whole)[0].agrees
    )
    return evolve(found, follows=next(fitting, None))


def _alternatives(reading: Reading) -> list[Reading]:
    """The readings of card play: plain, then with these house rules and these functions."""
    leader = reading.rules.first_leader
    housed = [rules for rules in reading.rules.readings() if rules.first_leader == leader]
    standard = {name: getattr(Rules(), name) for name in HOUSE_RULES}
    plain = [Reading(evolve(rules, **standard)) for rules in housed]
    return list(dict.fromkeys([*plain, *[evolve(reading, rules=rules) for rules in housed]]))


def _examine(
    ask: Ask, reading: Reading, tables: Sequence[int], whole: bool
) -> tuple[Findings, dict[Question, Reply]]:
    sized = [evolve(reading.rules, players=size) for size in tables]
    single = sorted((question for rules in sized for question in questions(rules)), key=card_count)
    played = [match for rules in sized if whole for match in matches(rules)]
    replies = ask([*single, *played])
    answers = dict(zip(single, replies, strict=False))
    partings = filter(None, map(first_parting, played, replies[len(single) :]))
    earliest = sorted(partings, key=lambda parting: parting.agreed)
    found = Findings(
        len(single), tuple(_mistakes(answers, reading)), len(played), tuple(earliest), None
    )
    return evolve(found, follows=reading) if found.agrees else found, answers


def _mistakes(answers: dict[Question, Reply], reading: Reading) -> Iterator[Mistake]:
    sized = {size: evolve(reading, rules=evolve(reading.rules, players=size)) for size in (3, 4)}
    for question, given in answers.items():
        at_table = sized[question.players] if isinstance(question, Decision) else reading
        if given != (expected := _expected(question, at_table)):
            yield Mistake(question, given, expected, at_table)


def _expected(question: Question, reading: Reading) -> Reply:
    match question:
        case Decision(hand=hand, trick=trick):
            return legal_under(reading, CardSet(hand), trick, question.broken(reading.rules))
        case FinishedTrick(trick):
            return winner_under(reading, trick)
        case Pile(cards):
            return points_under(reading, CardSet(cards))
