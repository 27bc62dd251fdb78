"""Questions another engine, and judges its answers."""

import json
from collections.abc import Callable, Iterator, Sequence

from attrs import evolve, frozen

from .. import _reference as reference
from .._old import (
    CardSet,
    Clause,
    Phrase,
    Reading,
    Rules,
    as_reading,
    check_card,
    judge_trick,
    legal_under,
    parse_card,
    points_under,
    say,
    winner_under,
)
from .asking import (
    PROTOCOL,
    FinishedTrick,
    Pile,
    Question,
    Reply,
    card_count,
    question_data,
    questions,
    right_answer,
)
from .positions import Decision
from .process import Engine, EngineFailure, quoted

Ask = Callable[[Sequence[Question]], list[Reply]]

_FORMS = {"cards": '{"cards": ["S5", "S8"]}', "index": '{"index": 2}', "points": '{"points": -2}'}
_LARGEST_NUMBER = 10**6


@frozen
class Mistake:
    """A wrong answer."""

    question: Question
    given: Reply
    expected: Reply
    reading: Reading

    def explain(self, lang: str = "en") -> tuple[str, str]:
        """The clause or the house rule that the answer goes against, and how."""
        rules = self.reading.rules
        match self.question:
            case Decision() if self.reading.legal:
                return "house.legal", say(lang, "audit.house-legal")
            case FinishedTrick() if self.reading.judge:
                return "house.judge", say(lang, "audit.house-judge")
            case Pile() if self.reading.score:
                return "house.score", say(lang, "audit.house-score")
            case Decision():
                assert isinstance(self.given, frozenset)
                return _about_cards(self.question, self.given, rules, lang)
            case FinishedTrick(trick):
                verdict = judge_trick(map(parse_card, trick))
                return verdict.clause, verdict.message(lang)
            case Pile():
                return Clause.SCORE_CARDS, Clause.SCORE_CARDS.text(lang, rules=rules)


@frozen
class Findings:
    """What an audit found.

    Attributes:
        asked: How many questions there were.
        mistakes: The wrong answers, from the question with the fewest cards.
        follows: The reading whose audit the engine passes, if any.
    """

    asked: int
    mistakes: tuple[Mistake, ...]
    follows: Reading | None


def audit(ask: Ask, rules: Rules | Reading, tables: Sequence[int] = (3, 4)) -> Findings:
    """Audits an engine under a reading, at tables of these sizes."""
    reading = as_reading(rules)
    asked, answers = _examine(ask, reading, tables)
    if not (mistakes := tuple(_mistakes(asked, answers, reading))):
        return Findings(len(asked), (), reading)
    # A reading that fits these answers may yet fail on the positions that only it allows, so it is
    # named only after an audit of its own.
    fitting = (
        other
        for other in _alternatives(reading)
        if not any(_mistakes(asked, answers, other))
        and not any(_mistakes(*_examine(ask, other, tables), other))
    )
    return Findings(len(asked), mistakes, next(fitting, None))


def _alternatives(reading: Reading) -> list[Reading]:
    """The built-in readings, alone and with these house rules. No question shows who leads."""
    leader = reading.rules.first_leader
    built_in = [rules for rules in reading.rules.readings() if rules.first_leader == leader]
    with_house_rules = [evolve(reading, rules=rules) for rules in built_in]
    return list(dict.fromkeys([*map(Reading, built_in), *with_house_rules]))


def _examine(
    ask: Ask, reading: Reading, tables: Sequence[int]
) -> tuple[list[Question], list[Reply]]:
    sized = [reference.Rules.like(evolve(reading.rules, players=size)) for size in tables]
    asked = sorted((question for rules in sized for question in questions(rules)), key=card_count)
    return asked, ask(asked)


def _mistakes(asked: list[Question], answers: list[Reply], reading: Reading) -> Iterator[Mistake]:
    plain = reference.Rules.like(reading.rules)
    for question, given in zip(asked, answers, strict=True):
        if given != (expected := _expected(question, reading, plain)):
            yield Mistake(question, given, expected, reading)


def _expected(question: Question, reading: Reading, plain: reference.Rules) -> Reply:
    """The answer of the house rule that covers the question, or else the reference model's."""
    match question:
        case Decision(hand=hand, trick=trick) if reading.legal:
            held, played = CardSet(map(parse_card, hand)), tuple(map(parse_card, trick))
            return frozenset(map(str, legal_under(reading, held, played, question.broken(plain))))
        case FinishedTrick(trick) if reading.judge:
            return winner_under(reading, tuple(map(parse_card, trick)))
        case Pile(cards) if reading.score:
            return points_under(reading, CardSet(map(parse_card, cards)))
    return right_answer(question, plain)


def ask_command(
    command: Sequence[str],
    asked: Sequence[Question],
    *,
    timeout: float,
    advance: Callable[[int], None] = lambda steps: None,
) -> list[Reply]:
    """Runs the command once and gives its answers, or raises `EngineFailure`."""
    lines, answers = [json.dumps(question_data(question)) for question in asked], []
    with Engine(command, lines, timeout) as engine:
        for question, line in zip(asked, lines, strict=True):
            try:
                answers.append(read_answer(question, engine.next_line()))
            except EngineFailure as failure:
                failure.question = line
                raise
            advance(1)
        engine.expect_no_more()
    return answers


def read_answer(question: Question, line: bytes) -> Reply:
    key = PROTOCOL[type(question)][1]
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise EngineFailure(Phrase("audit.not-json", line=quoted(line))) from None
    match data.get(key) if isinstance(data, dict) else None:
        case list(cards) if key == "cards" and all(card in reference.DECK for card in cards):
            if len(set(cards)) == len(cards):
                return frozenset(cards)
        case bool():
            pass
        # Some languages write every number as a float.
        case int(number) | float(number) if key != "cards" and abs(number) <= _LARGEST_NUMBER:
            if number == int(number):
                return int(number)
    sentence = "audit.wrong-form/cards" if key == "cards" else "audit.wrong-form"
    raise EngineFailure(Phrase(sentence, line=quoted(line), form=_FORMS[key]))


def _about_cards(
    position: Decision, given: frozenset[str], rules: Rules, lang: str
) -> tuple[Clause, str]:
    plain, hand, trick = reference.Rules.like(rules), position.hand, position.trick
    broken = position.broken(plain)
    legal = reference.legal_cards(hand, trick, broken, plain)
    # The earliest break of any reading: without even that, the fault isn't in seeing the break.
    could_be_broken = position.broken(reference.Rules(break_on="void"))
    if could_be_broken and given == set(reference.legal_cards(hand, trick, not broken, plain)):
        return Clause.BREAK_TRIGGER, say(lang, "audit.free" if broken else "audit.not-free")
    if extra := given - set(legal):
        # A card of the wrong suit says more about the fault than a bomb of the right one.
        card = min(extra, key=lambda card: (reference.is_bomb(card), reference.DECK.index(card)))
        held, played = map(parse_card, hand), map(parse_card, trick)
        table = evolve(rules, players=position.players)
        refusal = check_card(parse_card(card), held, played, broken=broken, rules=table)
        assert refusal is not None
        return refusal.clause, refusal.message(lang)
    card = next(card for card in legal if card not in given)
    words = say(lang, "audit.may-play", card=parse_card(card))
    return _permitting_clause(card, position, broken), words


def _permitting_clause(card: str, position: Decision, broken: bool) -> Clause:
    """The clause that says why a legal card is legal."""
    bomb, trick = reference.is_bomb(card), position.trick
    if bomb and broken:
        return Clause.BREAK_TRIGGER
    if not trick:
        return Clause.PLAY_NO_BOMB_LEAD if bomb else Clause.PLAY_FROM_HAND
    if not bomb:
        return Clause.PLAY_FOLLOW_SUIT
    follows = reference.suit(card) == reference.suit(trick[0])
    return Clause.PLAY_NO_BOMB_FOLLOW if follows else Clause.PLAY_VOID_BOMB
