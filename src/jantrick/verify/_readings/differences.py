"""The smallest case that tells two readings apart."""

import logging
import random
from collections.abc import Iterable, Sequence
from itertools import count, permutations
from typing import Literal, Never, final

from attrs import evolve, frozen

from ..._engine import State, apply, apply_all, check, dealing, position, to_act
from ..._formats.record import write_record
from ..._rules import (
    CARDS,
    Card,
    CardSet,
    ChooseLeader,
    Deal,
    Play,
    Reading,
    Rules,
    Score,
    as_pair,
    card_set,
    in_language,
    kernel_options,
    made,
    winner_under,
)
from . import explanations as explain
from .impacts import random_hands, random_play
from .search import Search, table_at
from .shared_play import SharedPlay, with_built_ins

_LEADER_TRIES = 1000


@final
@frozen(init=False)
class Difference:
    """A case in which two readings rule differently. `difference` makes it.

    Attributes:
        record: A text record that both readings accept, and that stops where they part.
        about: What they part on: the `"cards"` that the seat to act may play, the `"winner"` of
            the record's last trick, or the first `"leader"` of its last deal.
        a: The first reading's answer: a `CardSet`, or else the seats that win or may lead.
        b: The second reading's answer.
        cards_per_hand: How many cards each seat starts with.
        exact: Whether it is certain that no case has fewer.
    """

    record: str
    about: Literal["cards", "winner", "leader"]
    a: CardSet | tuple[int, ...]
    b: CardSet | tuple[int, ...]
    cards_per_hand: int
    exact: bool
    _words: tuple[str, str]

    def __init__(self, *args: Never, **kwargs: Never) -> None:
        raise TypeError("only verify.difference makes a Difference")

    def message(self, lang: str = "en") -> str:
        """What each reading allows or decides, in English (`"en"`) or Japanese (`"ja"`)."""
        return in_language(lang, *self._words)

    def __repr__(self) -> str:
        return f"<Difference in the {self.about}: {self.a} or {self.b}>"


def difference(a: Rules | Reading, b: Rules | Reading) -> Difference | None:
    """A case with the fewest cards per hand that tells two readings apart, or `None`.

    For built-in readings this is exact, and a `judge` is compared on every trick. A `legal` is
    tried on every hand of one or two cards with at most one card played, and on a fixed sample
    beyond that, up to full hands. Then `None` means only that none was found: how far the search
    went is logged as a warning, or else told in the case's `message`.

    `deals` and `passing` are not readings, and are not compared.

    Raises:
        InvalidValue: The two are for different tables, or a function of a `Reading` failed.
    """
    a, b = as_pair(a, b)
    if (a.judge or b.judge) and (case := _in_winner(a, b)):
        return case
    if not (a.legal or b.legal):
        return _in_built_in_cards(a, b) or _in_leader(a, b, None)
    search = Search(a, b)
    case = _in_cards(search) or _in_leader(a, b, search)
    if case is None:
        logging.getLogger("jantrick.verify").warning(explain.nothing_found(search))
    return case


def _in_winner(a: Reading, b: Reading) -> Difference | None:
    for trick in permutations(CARDS, a.rules.players):
        under_a, under_b = winner_under(a, trick), winner_under(b, trick)
        if under_a != under_b:
            start = position([[card] for card in trick], rules=a.rules)
            return made(
                Difference,
                record=write_record(_after(start, trick)),
                about="winner",
                a=(under_a,),
                b=(under_b,),
                cards_per_hand=1,
                exact=True,
                words=explain.winners((a, b), trick, (under_a, under_b)),
            )
    return None


def _in_built_in_cards(a: Reading, b: Reading) -> Difference | None:
    if kernel_options(a.rules) == kernel_options(b.rules):
        return None
    # The second search is for judges that leave no trick that a record could hold.
    return _in_cards(Search(a, b)) or _in_cards(Search(Reading(a.rules), Reading(b.rules)))


def _in_cards(search: Search) -> Difference | None:
    if not (found := search.run()):
        return None
    situation, hands = found
    table, size = table_at(search.pair, situation), hands[0].bit_count()
    answers = [card_set(mask) for mask in table.allowed(situation.hand)]
    start = position(map(card_set, hands), broken=situation.broken, rules=search.pair[0].rules)
    exact = search.exact or size == 2  # one card leaves no choice
    return made(
        Difference,
        record=write_record(_after(start, situation.line)),
        about="cards",
        a=answers[0],
        b=answers[1],
        cards_per_hand=size,
        exact=exact,
        words=explain.cards(search, table, card_set(situation.hand), answers, exact),
    )


def _in_leader(a: Reading, b: Reading, search: Search | None) -> Difference | None:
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
    return made(
        Difference,
        record=write_record(states[0]),
        about="leader",
        a=answers[0],
        b=answers[1],
        cards_per_hand=len(CARDS) // len(seats),
        exact=search is None,
        words=explain.leaders((a, b), last_winner, answers, search),
    )


def _second_deal(rules: Rules, deals: Sequence[Deal], line: Iterable[Card]) -> State:
    first = apply_all(dealing(evolve(rules, passing=False), None), [deals[0], ChooseLeader(0)])
    return apply_all(_after(first, line), [Score(), deals[1]])


def _after(state: State, line: Iterable[Card]) -> State:
    for card in line:
        state = apply(state, Play(to_act(state)[0], card))
    return state
