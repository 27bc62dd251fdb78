"""The smallest case that tells two readings apart."""

import logging
from collections.abc import Iterable, Sequence
from itertools import count, permutations
from operator import itemgetter
from random import Random
from typing import Literal, NamedTuple, Never, final

from attrs import evolve, field, frozen

from ... import (
    Card,
    CardSet,
    ChooseLeader,
    Deal,
    Play,
    Rules,
    Score,
    State,
    apply,
    check,
    position,
    to_act,
    write_record,
)
from ..._reading import Reading, as_pair, points_under, winner_under
from ..._support import CARDS, LANGUAGES, Phrase, as_language, card_set, dealing, made
from . import explanations as explain
from .chance import random_hands, random_play
from .explanations import words
from .piles import PileSearch
from .search import Search
from .situations import Found, built_in_search
from .tables import Tables, with_built_ins

_LEADER_TRIES = 1000


@final
@frozen(init=False)
class Difference:
    """A case in which two readings rule differently. `difference` makes it.

    Attributes:
        record: A text record that both readings accept, and that stops where they part.
        about: What they part on: the `"cards"` that the seat to act may play, the `"winner"` of
            the record's last trick, the first `"leader"` of its last deal, or the `"score"`.
        a: The first reading's answer: a `CardSet`, the seats that win or may lead, or each
            seat's points.
        b: The second reading's answer.
        cards_per_hand: How many cards each seat starts with.
        exact: Whether it is certain that no case has fewer.
    """

    record: str
    about: Literal["cards", "winner", "leader", "score"]
    a: CardSet | tuple[int, ...]
    b: CardSet | tuple[int, ...]
    cards_per_hand: int
    exact: bool
    # By language. Only the English is compared, so that a stored case outlives a translation.
    _words: tuple[str, ...] = field(eq=itemgetter(0))

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only verify.difference makes a Difference")

    def message(self, lang: str = "en") -> str:
        """What each reading allows or decides, in English (`"en"`) or Japanese (`"ja"`)."""
        return self._words[LANGUAGES.index(as_language(lang))]

    def __repr__(self) -> str:
        return f"<Difference in the {self.about}: {self.a} or {self.b}>"


class _Case(NamedTuple):
    about: str
    state: State
    answers: Sequence[CardSet | tuple[int, ...]]
    size: int
    lines: list[Phrase]


def difference(a: Rules | Reading, b: Rules | Reading) -> Difference | None:
    """A case with the fewest cards per hand that tells two readings apart, or `None`.

    For two `Rules` this is exact, and a `judge` is compared on every trick. A `legal` is tried on
    every hand of one or two cards with at most one card played, and on a fixed sample beyond that,
    up to full hands; a case counts only if a whole deal is found that reaches it. A `score` is
    tried on no cards, on those of every trick, and on a fixed sample of larger piles. With either,
    `None` means only that none was found: how far the search went is logged as a warning, or else
    told in the case's `message`.

    `deals` and `passing` are not readings, and are not compared.

    Raises:
        InvalidValue: The two are for different tables, or a function of a `Reading` failed.
    """
    a, b = as_pair(a, b)
    case, sampled = _smallest(a, b)
    if case is None:
        for search in sampled:
            warning = words.say("en", "difference.none-found", search=search)
            logging.getLogger("jantrick.verify").warning(warning)
        return None
    exact = not sampled or case.size <= 2  # no search samples the cases of one card
    doubts = [words.phrase("difference.not-exact", search=each) for each in sampled]
    lines = case.lines if exact else case.lines + doubts
    return made(
        Difference,
        record=_record(case.state, a, b),
        about=case.about,
        a=case.answers[0],
        b=case.answers[1],
        cards_per_hand=case.size,
        exact=exact,
        words=tuple("\n".join(line.text(lang) for line in lines) for lang in LANGUAGES),
    )


def _alike(a: Reading, b: Reading, *fields: str) -> bool:
    return all(getattr(a.rules, name) == getattr(b.rules, name) for name in fields)


def _record(state: State, a: Reading, b: Reading) -> str:
    """A `score:` line holds one set of built-in points, which the other reading might refuse."""
    own_functions = a.judge or b.judge or a.score or b.score
    agreed = not own_functions and _alike(a, b, "tie", "bomb_points", "all_bombs")
    lines = write_record(state).splitlines(keepends=True)
    return "".join(line for line in lines if agreed or not line.startswith("score:"))


def _smallest(a: Reading, b: Reading) -> tuple[_Case | None, list[Phrase]]:
    """The smallest case found, and how far each search went that was only a sample."""
    if (a.judge or b.judge or not _alike(a, b, "tie")) and (case := _in_winner(a, b)):
        return case, []
    sampled = []
    if a.legal or b.legal:
        search = Search(a, b)
        case = _in_cards(search.run(), a, b)
        sampled.append(_extent("difference.hands-tried", search))
    else:
        case = _in_built_in_cards(a, b)
    case = case or _in_leader(a, b)
    if a.score != b.score or not (a.score or _alike(a, b, "bomb_points", "all_bombs")):
        piles = PileSearch(a, b, case.size - 1 if case else len(CARDS) // a.rules.players)
        case = _in_score(piles.run(), a, b) or case
        if not piles.exact:
            sampled.append(_extent("difference.piles-tried", piles))
    return case, sampled


def _extent(key: str, search: Search | PileSearch) -> Phrase:
    return words.phrase(key, tried=search.tried, size=search.largest)


def _in_winner(a: Reading, b: Reading) -> _Case | None:
    for trick in permutations(CARDS, a.rules.players):
        seats = winner_under(a, trick), winner_under(b, trick)
        if seats[0] != seats[1]:
            state = _after(position([[card] for card in trick], rules=a.rules), trick)
            answers = [(seat,) for seat in seats]
            return _Case("winner", state, answers, 1, explain.winners((a, b), trick, seats))
    return None


def _in_built_in_cards(a: Reading, b: Reading) -> _Case | None:
    if _alike(a, b, "break_on", "void_bomb", "break_timing", "breaking"):
        return None
    found = built_in_search(a, b)
    if not found and (a.judge or b.judge):  # which may leave no trick that a record could hold
        return _in_built_in_cards(Reading(a.rules), Reading(b.rules))
    return _in_cards(found, a, b)


def _in_cards(found: Found | None, a: Reading, b: Reading) -> _Case | None:
    if not found:
        return None
    situation, hands = found
    tables = situation.tables((a, b))
    answers = [card_set(mask) for mask in tables.allowed(situation.hand)]
    # Rules with no break have no way to say that it has come.
    rules = b.rules if situation.broken and not a.rules.breaking else a.rules
    start = position(map(card_set, hands), broken=situation.broken, rules=rules)
    lines = explain.cards(tables, card_set(situation.hand), answers)
    return _Case("cards", _after(start, situation.line), answers, hands[0].bit_count(), lines)


def _in_score(line: list[Card] | None, a: Reading, b: Reading) -> _Case | None:
    if not line:
        return None
    hands = [line[seat :: a.rules.players] for seat in range(a.rules.players)]
    state = _after(position(hands, rules=a.rules), line)
    piles = [CardSet(line), *[CardSet()] * (a.rules.players - 1)]
    answers = [tuple(points_under(each, pile) for pile in piles) for each in (a, b)]
    lines = explain.scores((a, b), piles[0], answers)
    return _Case("score", state, answers, len(hands[0]), lines)


def _in_leader(a: Reading, b: Reading) -> _Case | None:
    """A first leader is chosen only between whole deals, so no case can be smaller than one."""
    if a.rules.first_leader == b.rules.first_leader or 1 in (a.rules.deals, b.rules.deals):
        return None
    rng, seats = Random(0), range(a.rules.players)
    for attempt in count():
        # In the end the rules alone will do, for functions that leave no deal a record could hold.
        readings = with_built_ins(a, b) if attempt < _LEADER_TRIES else [Reading(a.rules)]
        hands = random_hands(len(seats), rng)
        line = list(filter(None, random_play(Tables(readings), hands, rng)))
        if len(line) < len(CARDS):
            continue
        deals = [Deal(map(card_set, each)) for each in (hands, random_hands(len(seats), rng))]
        states = [
            _second_deal(evolve(a.rules, first_leader=each.rules.first_leader), deals, line)
            for each in (a, b)
        ]
        answers = [tuple(s for s in seats if not check(state, ChooseLeader(s))) for state in states]
        if answers[0] != answers[1]:
            break
    last_winner = states[0].results[0].tricks[-1].winner
    lines = explain.leaders((a, b), last_winner, answers)
    return _Case("leader", states[0], answers, len(CARDS) // len(seats), lines)


def _second_deal(rules: Rules, deals: Sequence[Deal], line: Iterable[Card]) -> State:
    dealt = apply(dealing(evolve(rules, passing=False), None), deals[0])
    played = _after(apply(dealt, ChooseLeader(0)), line)
    return apply(apply(played, Score()), deals[1])


def _after(state: State, line: Iterable[Card]) -> State:
    for card in line:
        state = apply(state, Play(to_act(state)[0], card))
    return state
