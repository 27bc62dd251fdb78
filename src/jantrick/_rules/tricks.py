"""Finished tricks: who wins one, and why."""

from collections.abc import Iterable
from functools import cache
from typing import SupportsIndex, final

from attrs import field, frozen

from .._words import InvalidValue, Language, Phrase
from . import kernel
from .cards import Card, as_trick, mask_of
from .clauses import Clause
from .closed import Reopened
from .inputs import as_int, as_seat, tell
from .rules import DEFAULT_RULES, Rules, as_rules

TRICK_CLAUSES = {
    kernel.ONE_SUIT: Clause.TRICK_ONE_SUIT,
    kernel.TWO_SUITS: Clause.TRICK_TWO_SUITS,
    kernel.THREE_SUITS: Clause.TRICK_THREE_SUITS,
    kernel.TIE: Clause.TRICK_TIE,
}


def _as_full_trick(cards: Iterable[Card]) -> tuple[Card, ...]:
    trick = as_trick(cards)
    if len(trick) not in (3, 4):
        raise InvalidValue(f"a finished trick has 3 or 4 cards, not {len(trick)}")
    return trick


def _as_leader(leader: SupportsIndex) -> int:
    return as_int(leader, "leader")


def _winning_index(cards: tuple[Card, ...], rules: Rules) -> int:
    return kernel.trick_winner(rules._options, *[card._bit for card in cards])


_shared_rules = cache(Rules)  # so that a trick costs no `Rules` of its own


def trick_rules(rules: Rules, players: int) -> Rules:
    """What a `Trick` keeps of the rules."""
    return _shared_rules(
        players, tie=rules.tie, bomb_points=rules.bomb_points, all_bombs=rules.all_bombs
    )


@final
@frozen(getstate_setstate=False)
class Verdict(Reopened):
    """Which card wins a trick, and why.

    Attributes:
        cards: The trick, in the order played.
        rules: Of the rules given, it keeps only `tie`.
    """

    cards: tuple[Card, ...] = field(converter=_as_full_trick)
    rules: Rules = field(default=DEFAULT_RULES, kw_only=True, converter=as_rules)

    def __attrs_post_init__(self) -> None:
        object.__setattr__(self, "rules", _shared_rules(len(self.cards), tie=self.rules.tie))

    @property
    def index(self) -> int:
        """The winning card's place in the order played, from 0."""
        return _winning_index(self.cards, self.rules)

    @property
    def card(self) -> Card:
        """The winning card."""
        return self.cards[self.index]

    @property
    def clause(self) -> Clause:
        """The clause that decides the trick."""
        return TRICK_CLAUSES[kernel.trick_rule(mask_of(self.cards))]

    def message(self, lang: str | Language = "en") -> str:
        """Why the card wins."""
        reason = why_it_wins(self)
        return tell(lang, None, reason.key, **reason.facts)

    def __repr__(self) -> str:
        return f"<Verdict {self.clause}: {self.message()}>"


def why_it_wins(verdict: Verdict) -> Phrase:
    card = verdict.card
    others = [each for each in verdict.cards if each != card]
    match verdict.clause:
        case Clause.TRICK_ONE_SUIT:
            return Phrase("verdict.one-suit", card=card, suit=card.suit)
        case Clause.TRICK_TWO_SUITS:
            beaten = [each.suit for each in others if each.suit != card.suit]
            key = "verdict.lone-card" if len(beaten) == len(others) else "verdict.two-suits"
            return Phrase(key, card=card, suit=card.suit, beaten=beaten[0])
        case Clause.TRICK_THREE_SUITS:
            return Phrase("verdict.three-suits", card=card)
    key = "verdict.tie/last" if verdict.rules.tie == "last" else "verdict.tie"
    return Phrase(key, card=card, tied=[each for each in others if each.rank == card.rank])


def judge_trick(trick: Iterable[Card], *, rules: Rules = DEFAULT_RULES) -> Verdict:
    """Who wins three or four cards, given in the order played. Of the rules, only `tie` counts."""
    return Verdict(trick, rules=rules)


@final
@frozen(getstate_setstate=False)
class Trick(Reopened):
    """A finished trick. In a notebook it draws itself.

    Attributes:
        leader: The seat that played the first card.
        cards: One card from each seat, in the order played.
        rules: Of the rules given, it keeps only `tie`, `bomb_points` and `all_bombs`.
    """

    leader: int = field(converter=_as_leader)
    cards: tuple[Card, ...] = field(converter=_as_full_trick)
    rules: Rules = field(default=DEFAULT_RULES, kw_only=True, converter=as_rules)

    def __attrs_post_init__(self) -> None:
        as_seat(self.leader, len(self.cards), "leader")
        _set_rules(self, trick_rules(self.rules, len(self.cards)))

    @property
    def winner(self) -> int:
        """The seat that takes it."""
        place = _winning_index(self.cards, self.rules)
        return kernel.seat_after(self.rules._options, self.leader, place)

    @property
    def verdict(self) -> Verdict:
        """Which card wins, and why."""
        return Verdict(self.cards, rules=self.rules)

    @property
    def points(self) -> int:
        """What it scores for the winner, without any bonus."""
        return kernel.points_of(self.rules._options, mask_of(self.cards))

    def __repr__(self) -> str:
        house = "" if self.rules == Rules(len(self.cards)) else f", rules={self.rules}"
        return f"Trick(leader={self.leader}, cards={self.cards}{house})"

    def _repr_svg_(self) -> str:
        from .. import svg

        return svg.trick(self)


_set_leader, _set_cards, _set_rules = (
    vars(Trick)[name].__set__ for name in ("leader", "cards", "rules")
)


def played_trick(leader: int, cards: tuple[Card, ...], rules: Rules) -> Trick:
    """A `Trick` that the engine played, which needs no check. `rules` come from `trick_rules`."""
    trick = object.__new__(Trick)
    _set_leader(trick, leader)
    _set_cards(trick, cards)
    _set_rules(trick, rules)
    return trick
