"""The smallest case that tells two readings apart."""

import logging
import random
from collections.abc import Iterable, Sequence
from itertools import count, permutations
from operator import itemgetter
from typing import Literal, NamedTuple, Never, final

from attrs import evolve, field, frozen

from ..._engine import State, apply, apply_all, check, dealing, position, to_act
from ..._old import (
    CARDS,
    LANGUAGES,
    Card,
    CardSet,
    ChooseLeader,
    Deal,
    Phrase,
    Play,
    Reading,
    Rules,
    Score,
    as_language,
    as_pair,
    card_set,
    kernel_options,
    made,
    say,
    winner_under,
)
from ..._records import write_record
from ...simulation import _SharedPlay as SharedPlay
from . import explanations as explain
from .impacts import random_hands, random_play
from .piles import PileSearch
from .search import Search, table_at, with_built_ins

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

    For built-in readings this is exact, and a `judge` is compared on every trick. A `legal` is
    tried on every hand of one or two cards with at most one card played, and on a fixed sample
    beyond that, up to full hands. A `score` is tried on no cards, on those of every trick, and on
    a fixed sample of larger piles. With either, `None` means only that none was found: how far the
    search went is logged as a warning, or else told in the case's `message`.

    `deals` and `passing` are not readings, and are not compared.

    Raises:
        InvalidValue: The two are for different tables, or a function of a `Reading` failed.
    """
    a, b = as_pair(a, b)
    case, sampled = _smallest(a, b)
    if case is None:
        for search in sampled:
            warning = say("en", "difference.none-found", search=search)
            logging.getLogger("jantrick.verify").warning(warning)
        return None
    exact = not sampled or case.size <= 2  # no search samples the cases of one card
    doubts = [] if exact else [Phrase("difference.not-exact", search=each) for each in sampled]
    lines = case.lines + doubts
    return made(
        Difference,
        record=_record(case.state, own_scoring=bool(a.score or b.score)),
        about=case.about,
        a=case.answers[0],
        b=case.answers[1],
        cards_per_hand=case.size,
        exact=exact,
        words=tuple("\n".join(line.text(lang) for line in lines) for lang in LANGUAGES),
    )


def _record(state: State, own_scoring: bool) -> str:
    """A `score:` line holds the built-in points, which a reading that scores would refuse."""
    lines = write_record(state).splitlines(keepends=True)
    return "".join(line for line in lines if not (own_scoring and line.startswith("score:")))


def _smallest(a: Reading, b: Reading) -> tuple[_Case | None, list[Phrase]]:
    """The smallest case found, and how far each search went that was only a sample."""
    if (a.judge or b.judge) and (case := _in_winner(a, b)):
        return case, []
    sampled = []
    if a.legal or b.legal:
        search = Search(a, b)
        case = _in_cards(search)
        sampled.append(Phrase("difference.hands-tried", tried=search.tried, size=search.largest))
    else:
        case = _in_built_in_cards(a, b)
    case = case or _in_leader(a, b)
    if a.score != b.score:
        piles = PileSearch(a, b, case.size - 1 if case else len(CARDS) // a.rules.players)
        case = _in_score(piles) or case
        sampled.append(Phrase("difference.piles-tried", tried=piles.tried, size=piles.largest))
    return case, sampled


def _in_winner(a: Reading, b: Reading) -> _Case | None:
    for trick in permutations(CARDS, a.rules.players):
        seats = winner_under(a, trick), winner_under(b, trick)
        if seats[0] != seats[1]:
            state = _after(position([[card] for card in trick], rules=a.rules), trick)
            answers = [(seat,) for seat in seats]
            return _Case("winner", state, answers, 1, explain.winners((a, b), trick, seats))
    return None


def _in_built_in_cards(a: Reading, b: Reading) -> _Case | None:
    if kernel_options(a.rules) == kernel_options(b.rules):
        return None
    # The second search is for judges that leave no trick that a record could hold.
    return _in_cards(Search(a, b)) or _in_cards(Search(Reading(a.rules), Reading(b.rules)))


def _in_cards(search: Search) -> _Case | None:
    if not (found := search.run()):
        return None
    situation, hands = found
    table = table_at(search.pair, situation)
    answers = [card_set(mask) for mask in table.allowed(situation.hand)]
    start = position(map(card_set, hands), broken=situation.broken, rules=search.pair[0].rules)
    lines = explain.cards(search.pair, table, card_set(situation.hand), answers)
    return _Case("cards", _after(start, situation.line), answers, hands[0].bit_count(), lines)


def _in_score(search: PileSearch) -> _Case | None:
    if not (found := search.run()):
        return None
    table, line, broken = found
    hands = [line[seat :: table.players] for seat in range(table.players)]
    start = position(hands, broken=broken, rules=search.pair[0].rules)
    answers = [table.scores(reading) for reading in search.pair]
    lines = explain.scores(search.pair, CardSet(line), answers)
    return _Case("score", _after(start, line), answers, len(hands[0]), lines)


def _in_leader(a: Reading, b: Reading) -> _Case | None:
    """A first leader is chosen only between whole deals, so no case can be smaller than one."""
    if a.rules.first_leader == b.rules.first_leader or 1 in (a.rules.deals, b.rules.deals):
        return None
    rng, seats = random.Random(0), range(a.rules.players)
    for attempt in count():
        # In the end the rules alone will do, for functions that leave no deal a record could hold.
        readings = with_built_ins(a, b) if attempt < _LEADER_TRIES else [Reading(a.rules)]
        hands = random_hands(len(seats), rng)
        line = list(filter(None, random_play(SharedPlay(readings), hands, rng)))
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
    first = apply_all(dealing(evolve(rules, passing=False), None), [deals[0], ChooseLeader(0)])
    return apply_all(_after(first, line), [Score(), deals[1]])


def _after(state: State, line: Iterable[Card]) -> State:
    for card in line:
        state = apply(state, Play(to_act(state)[0], card))
    return state
