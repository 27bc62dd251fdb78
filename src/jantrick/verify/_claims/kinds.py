"""The types of a claim's values. They know enough to tell that nothing can raise."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeAlias

from attrs import field, frozen

from ... import DECK, Rules, Suit
from ..._support import Phrase
from .points import BOMBS, SAFE, pile, to_a_seat, to_a_trick
from .sentences import words


@frozen
class Int:
    """An int from `low` to `high`."""

    low: int
    high: int
    is_bool: bool = False


@frozen
class Set:
    """A set of `low` to `high` cards."""

    low: int
    high: int


@frozen
class Named:
    """A suit, a clause, a card, a trick or a play, and what can follow it after a dot."""

    name: str
    facts: Mapping[str, "Kind"] = field(factory=dict)


@frozen
class Tuple:
    items: tuple["Kind", ...]


Kind: TypeAlias = Int | Set | Named | Tuple


def spanning(values: Iterable[int]) -> Int:
    in_order = sorted(values)
    return Int(in_order[0], in_order[-1])


_RANK, _POINTS = spanning(card.rank for card in DECK), spanning(card.points for card in DECK)
BOOL, SUIT, CLAUSE = Int(0, 1, is_bool=True), Named("suit"), Named("clause")
CARD = Named("card", {"suit": SUIT, "rank": _RANK, "is_bomb": BOOL, "points": _POINTS})


def exactly(value: int) -> Int:
    return Int(int(value), int(value), isinstance(value, bool))


@lru_cache(maxsize=8)
def names_for(rules: Rules) -> Mapping[str, Kind]:
    """The type of every fact and constant that there is under the rules."""
    players = rules.players
    length, seat = len(DECK) // players, Int(0, players - 1)
    tricks = [pile(players - bombs, bombs) for bombs in range(players + 1)]
    piles = [pile(safe, bombs) for safe in range(SAFE + 1) for bombs in range(BOMBS + 1)]
    points, score = spanning(map(to_a_trick(rules), tricks)), spanning(map(to_a_seat(rules), piles))

    def trick(number: int) -> Named:
        facts: dict[str, Kind] = {
            "number": exactly(number),
            "leader": seat,
            "winner": seat,
            "cards": Tuple((CARD,) * players),
            "suits": Int(1, len(Suit)),
            "bombs": Int(0, players),
            "points": points,
            "broken": BOOL,
            "clause": CLAUSE,
        }
        return Named("trick", facts)

    def play(number: int, place: int) -> Named:
        held = length + 1 - number
        facts: dict[str, Kind] = {
            "seat": seat,
            "card": CARD,
            "trick": exactly(number),
            "place": exactly(place),
            "led": SUIT,
            "hand": Set(held, held),
            "legal": Set(1, held),
            "broken": BOOL,
        }
        return Named("play", facts)

    numbers = range(1, length + 1)
    return {
        "players": exactly(players),
        "seats": Tuple(tuple(map(exactly, range(players)))),
        "tricks": Tuple(tuple(map(trick, numbers))),
        "plays": Tuple(tuple(play(each, place) for each in numbers for place in range(players))),
        **({"break_trick": Int(1, length)} if rules.breaking else {}),
        **({"passes": Tuple((Tuple((CARD, CARD)),) * players)} if rules.passing else {}),
        "dealt": Tuple((Set(length, length),) * players),
        "hands": Tuple((Set(length, length),) * players),
        "scores": Tuple((score,) * players),
        "bombs": Tuple((Int(0, BOMBS),) * players),
        "tricks_won": Tuple((Int(0, length),) * players),
        "DECK": Set(len(DECK), len(DECK)),
        **{str(card): CARD for card in DECK},
        **{suit.name: SUIT for suit in Suit},
    }


class Mismatch(Exception):
    """Two types that have no place side by side."""


def join(a: Kind, b: Kind) -> Kind:
    """The type of a value that is one or the other."""
    match a, b:
        case _ if a is b:
            return a
        case Int(), Int():
            return Int(min(a.low, b.low), max(a.high, b.high), a.is_bool and b.is_bool)
        case Set(), Set():
            return Set(min(a.low, b.low), max(a.high, b.high))
        case Named(), Named() if a.name == b.name:
            return Named(a.name, {name: join(a.facts[name], b.facts[name]) for name in a.facts})
        case Tuple(), Tuple() if len(a.items) == len(b.items):
            return Tuple(tuple(map(join, a.items, b.items)))
    raise Mismatch(describe(a), describe(b))


def match_up(a: Kind, b: Kind) -> None:
    """Checks that the two can be equal, or would be if tuples were cut to one length."""
    if isinstance(a, Tuple) and isinstance(b, Tuple):
        for x, y in zip(a.items, b.items, strict=False):
            match_up(x, y)
    else:
        join(a, b)


def is_ordered(kind: Kind, sets: bool) -> bool:
    """Whether `<` has a use. On sets it is inclusion, which is no order for `min` and `max`."""
    if isinstance(kind, Tuple):
        return all(is_ordered(item, sets) for item in kind.items)
    return isinstance(kind, Int) or kind == CARD or (sets and isinstance(kind, Set))


def size(kind: Kind) -> int:
    """How many items a tuple has, with those of the tuples in it."""
    return 1 + sum(map(size, kind.items)) if isinstance(kind, Tuple) else 1


def product(a: Int, b: Int) -> Int:
    return spanning(x * y for x in (a.low, a.high) for y in (b.low, b.high))


def describe(kind: Kind) -> Phrase:
    match kind:
        case Int():
            return words.phrase("kind.bool" if kind.is_bool else "kind.number")
        case Set():
            return words.phrase("kind.set")
        case Named():
            return words.phrase(f"kind.{kind.name}")
    return words.phrase("kind.tuple", length=len(kind.items))
