"""Questions another engine, and judges its answers."""

import json
from collections.abc import Callable, Sequence

from attrs import evolve, frozen

from .. import _reference as reference
from .._rules import Clause, Rules, check_card, in_language, judge_trick, parse_card
from .asking import (
    PROTOCOL,
    FinishedTrick,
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
    rules: Rules

    def explain(self, lang: str = "en") -> tuple[Clause, str]:
        """The clause that the answer goes against, and how."""
        if isinstance(self.question, FinishedTrick):
            verdict = judge_trick(map(parse_card, self.question.trick))
            return verdict.clause, verdict.message(lang)
        if isinstance(self.question, Decision):
            assert isinstance(self.given, frozenset)
            return _about_cards(self.question, self.given, self.rules, lang)
        return Clause.SCORE_CARDS, Clause.SCORE_CARDS.text(lang)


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
    follows: Rules | None


def audit(ask: Ask, rules: Rules, tables: Sequence[int] = (3, 4)) -> Findings:
    """Audits an engine under a reading, at tables of these sizes."""
    asked, answers = _examine(ask, rules, tables)
    plain = reference.Rules.like(rules)
    mistakes = [
        Mistake(question, given, expected, rules)
        for question, given in zip(asked, answers, strict=True)
        if given != (expected := right_answer(question, plain))
    ]
    if not mistakes:
        return Findings(len(asked), (), rules)
    # No question shows who leads first. A reading that fits these answers may yet fail on the
    # positions that only it allows, so it is named only after an audit of its own.
    fitting = (
        other
        for other in rules.readings()
        if other.first_leader == rules.first_leader
        and _all_right(asked, answers, other)
        and _all_right(*_examine(ask, other, tables), other)
    )
    return Findings(len(asked), tuple(mistakes), next(fitting, None))


def _examine(ask: Ask, rules: Rules, tables: Sequence[int]) -> tuple[list[Question], list[Reply]]:
    each_table = [questions(reference.Rules.like(evolve(rules, players=size))) for size in tables]
    asked = sorted((question for table in each_table for question in table), key=card_count)
    return asked, ask(asked)


def _all_right(asked: list[Question], answers: list[Reply], rules: Rules) -> bool:
    plain = reference.Rules.like(rules)
    pairs = zip(asked, answers, strict=True)
    return all(answer == right_answer(question, plain) for question, answer in pairs)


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
        raise EngineFailure(
            f"the engine wrote {quoted(line)}, which is not JSON. Each answer is one line, and "
            f"anything else belongs on standard error.",
            f"エンジンの出力{quoted(line)}はJSONとして読めません。"
            f"回答は1行に1つとし、それ以外は標準エラー出力に書いてください。",
        ) from None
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
    once = (", with no card twice", "（同じ札は1回だけ）") if key == "cards" else ("", "")
    raise EngineFailure(
        f"the engine answered {quoted(line)}, but it must look like {_FORMS[key]}{once[0]}.",
        f"エンジンの回答は{quoted(line)}でした。{_FORMS[key]}の形で答えてください{once[1]}。",
    )


def _about_cards(
    position: Decision, given: frozenset[str], rules: Rules, lang: str
) -> tuple[Clause, str]:
    plain, hand, trick = reference.Rules.like(rules), position.hand, position.trick
    broken = position.broken(plain)
    legal = reference.legal_cards(hand, trick, broken, plain)
    # The earliest break of any reading: without even that, the fault isn't in seeing the break.
    could_be_broken = position.broken(reference.Rules(break_on="void"))
    if could_be_broken and given == set(reference.legal_cards(hand, trick, not broken, plain)):
        return Clause.BREAK_TRIGGER, in_language(lang, *_BREAK_MISSED[broken])
    if extra := given - set(legal):
        # A card of the wrong suit says more about the fault than a bomb of the right one.
        card = min(extra, key=lambda card: (reference.is_bomb(card), reference.DECK.index(card)))
        held, played = map(parse_card, hand), map(parse_card, trick)
        table = evolve(rules, players=position.players)
        refusal = check_card(parse_card(card), held, played, broken=broken, rules=table)
        assert refusal is not None
        return refusal.clause, refusal.message(lang)
    card = next(card for card in legal if card not in given)
    words = in_language(lang, f"{card} may be played here.", f"ここでは{card}を出せます。")
    return _permitting_clause(card, position, broken), words


_BREAK_MISSED = {
    True: (
        "Bombs are free here, but the engine answers as if they weren't.",
        "ここでは爆弾の制限はもうありませんが、エンジンは制限があるものとして答えています。",
    ),
    False: (
        "Bombs aren't free yet, but the engine answers as if they were.",
        "ここではまだ爆弾に制限がありますが、エンジンは制限がないものとして答えています。",
    ),
}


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
