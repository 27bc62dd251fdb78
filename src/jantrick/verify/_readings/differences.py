"""The smallest case that tells two readings apart."""

import logging
from collections.abc import Iterable, Sequence
from itertools import permutations
from operator import itemgetter
from random import Random
from typing import Literal, NamedTuple, Never, final

from attrs import evolve, field, frozen

from ... import (
    Card,
    CardSet,
    ChooseLeader,
    Deal,
    Rules,
    State,
    apply,
    position,
    write_record,
)
from ..._reading import Reading, as_pair, points_under, winner_under
from ..._support import (
    CARDS,
    LANGUAGES,
    Phrase,
    as_language,
    card_set,
    dealing,
    made,
    next_first_leader,
)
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
    record: str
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
        record=case.record,
        about=case.about,
        a=case.answers[0],
        b=case.answers[1],
        cards_per_hand=case.size,
        exact=exact,
        words=tuple("\n".join(line.text(lang) for line in lines) for lang in LANGUAGES),
    )


def _alike(a: Reading, b: Reading, *fields: str) -> bool:
    return all(getattr(a.rules, name) == getattr(b.rules, name) for name in fields)


def _record(start: State, line: Sequence[Card]) -> str:
    """The tricks are added as text, since no state can follow a user's `legal` or `judge`."""
    players = start.rules.players
    tricks = [_line("trick", line[at : at + players]) for at in range(0, len(line), players)]
    return write_record(start) + "".join(tricks)


def _line(key: str, values: Iterable[object]) -> str:
    return f"{key}: {' '.join(map(str, values))}\n"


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
            record = _record(position([[card] for card in trick], rules=a.rules), trick)
            answers = [(seat,) for seat in seats]
            return _Case("winner", record, answers, 1, explain.winners((a, b), trick, seats))
    return None


def _in_built_in_cards(a: Reading, b: Reading) -> _Case | None:
    if _alike(a, b, "break_on", "void_bomb", "break_timing", "breaking"):
        return None
    return _in_cards(built_in_search(with_built_ins(a, b)) or built_in_search([a, b]), a, b)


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
    return _Case("cards", _record(start, situation.line), answers, hands[0].bit_count(), lines)


def _in_score(line: list[Card] | None, a: Reading, b: Reading) -> _Case | None:
    if not line:
        return None
    hands = [line[seat :: a.rules.players] for seat in range(a.rules.players)]
    record = _record(position(hands, rules=a.rules), line)
    piles = [CardSet(line), *[CardSet()] * (a.rules.players - 1)]
    answers = [tuple(points_under(each, pile) for pile in piles) for each in (a, b)]
    lines = explain.scores((a, b), piles[0], answers)
    return _Case("score", record, answers, len(hands[0]), lines)


def _in_leader(a: Reading, b: Reading) -> _Case | None:
    """A first leader is chosen only between whole deals, so no case can be smaller than one."""
    if a.rules.first_leader == b.rules.first_leader or 1 in (a.rules.deals, b.rules.deals):
        return None
    rng, seats = Random(0), range(a.rules.players)
    for readings in [with_built_ins(a, b)] * _LEADER_TRIES + [[a, b]] * _LEADER_TRIES:
        hands, tables = random_hands(len(seats), rng), Tables(readings)
        line = list(filter(None, random_play(tables, hands, rng)))
        if len(line) < len(CARDS):
            continue
        fixed = [next_first_leader(each.rules, 0, tables.seat) for each in (a, b)]
        answers = [tuple(seats) if seat is None else (seat,) for seat in fixed]
        record = _two_deals(tables, hands, line, random_hands(len(seats), rng))
        if answers[0] != answers[1]:
            lines = explain.leaders((a, b), tables.seat, answers)
            return _Case("leader", record, answers, len(CARDS) // len(seats), lines)
    return None


def _two_deals(tables: Tables, hands: list[int], line: list[Card], next_hands: list[int]) -> str:
    """A `score:` line is left out where the readings, or the rules beneath them, may refuse it."""
    start = dealing(evolve(tables[0].reading.rules, passing=False), None)
    dealt = apply(apply(start, Deal(map(card_set, hands))), ChooseLeader(0))
    scores = {table.scores() for table in tables}
    is_agreed = len(scores) == 1 and not any(table.reading.score for table in tables)
    score = _line("score", scores.pop()) if is_agreed else ""
    second = [_line(f"hand {seat}", card_set(hand)) for seat, hand in enumerate(next_hands)]
    return f"{_record(dealt, line)}{score}\ndeal 2\n{''.join(second)}"
