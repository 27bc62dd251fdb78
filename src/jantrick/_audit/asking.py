"""The single questions. Each corner of card play is listed here, and gets a question."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product
from random import Random
from typing import TypeAlias

from attrs import frozen

from .. import Card, Playing, Rules, Suit, apply, legal_moves, position, to_act
from .._support import CARDS
from .positions import BOMBS, SAFE, Decision, Group, Script, build, build_sized, of_suits

_SUITS = tuple(Suit)
_WHOLE_DEALS = 10


@frozen
class FinishedTrick:
    trick: Group


@frozen
class Pile:
    cards: Group


Question: TypeAlias = Decision | FinishedTrick | Pile
_Order: TypeAlias = tuple[Script, Sequence[Group]]


def card_count(question: Question) -> int:
    match question:
        case Decision(players, hand, tricks, trick):
            return len(hand) + players * len(tricks) + len(trick)
        case FinishedTrick(cards) | Pile(cards):
            return len(cards)


@cache
def questions(rules: Rules) -> tuple[Question, ...]:
    """The questions for one table and reading. They are the same on every run."""
    rng, players = Random(0), rules.players
    orders = [*_hand_shapes(players), *_ways_to_break(players), *_single_cards(players)]
    built = [build(script, shape, rules, rng) for script, shape in orders]
    built += [build_sized(*order, size, rules, rng) for order, size in _trick_numbers(players)]
    deals = [turn for _ in range(_WHOLE_DEALS) for turn in _whole_deal(rules, rng)]
    asked: list[Question] = [decision for decision in built if decision]
    asked += [*deals, *_tricks(players, rng), *_piles(players, rng)]
    return tuple(dict.fromkeys(asked))


def _others(suit: Suit) -> tuple[Suit, ...]:
    return tuple(other for other in _SUITS if other is not suit)


def _plays(led: Suit, kinds: str) -> list[Group]:
    """A trick's cards by kind: s is safe and b a bomb, in capitals when it doesn't follow suit."""
    return [
        of_suits((led,) if kind.islower() else _others(led), BOMBS if kind in "bB" else SAFE)
        for kind in kinds
    ]


def _probes(led: Suit) -> list[list[Group]]:
    """Hands whose legal cards show whether bombs are free: one can follow, and one can't."""
    return [_plays(led, "sbS"), _plays(led, "SB")]


def _hand_shapes(players: int) -> Iterator[_Order]:
    """Every mix of safe cards and bombs by suit, to lead and after each suit, broken or not."""
    groups = [of_suits((suit,), kind) for suit in _SUITS for kind in (SAFE, BOMBS)]
    shapes = [shape for count in range(1, 7) for shape in combinations(groups, count)]
    for number, shape in enumerate(shapes):
        # The break spends a bomb that the hand doesn't need, if there is one.
        suit = min(_SUITS, key=lambda suit: of_suits((suit,), BOMBS) in shape)
        breaking = _plays(suit, "s" * (players - 1) + "b")
        tricks = [[], *[_plays(led, "s" * (1 + number % (players - 1))) for led in _SUITS]]
        if all(group[0] in BOMBS for group in shape):  # so late that few safe cards are left
            tricks += [_plays(led, lead) for led in _SUITS for lead in "sb"]
        for trick in tricks:
            yield [trick], shape
            yield [breaking, trick], shape


def _ways_to_break(players: int) -> Iterator[_Order]:
    """What may be taken for the break, from each seat: in this trick, the last or an older one."""
    for led in _SUITS:
        for before in range(players - 1):
            for lead, rest in product("sb", product("sbSB", repeat=before)):
                for shape in _probes(led):
                    yield [_plays(led, lead + "".join(rest))], shape
        now, between = _others(led)
        quiet = _plays(between, "s" * players)
        for place, kind in [(0, "b"), *product(range(1, players), "bSB")]:
            event = _plays(led, ("s" * place + kind).ljust(players, "s"))
            for past in ([event], [event, quiet], [quiet, event]):
                yield [*past, []], [SAFE, BOMBS]
                for shape in _probes(now):
                    yield [*past, _plays(now, "s")], shape


def _single_cards(players: int) -> Iterator[_Order]:
    """Each card held before the break, and played as a possible break."""
    for card in CARDS:
        suit = card.suit
        other = _others(suit)[0]
        yield [[]], [(card,), SAFE, BOMBS]
        yield [_plays(suit, "s")], [(card,), *_plays(suit, "sbS")]
        yield [_plays(other, "s")], [(card,), *_plays(other, "SB")]
        for led in _SUITS:
            opening = [*_plays(led, "s"), (card,)]
            yield [opening], _probes(led)[0]
            yield [opening + _plays(led, "s" * (players - 2)), []], [SAFE, BOMBS]


def _trick_numbers(players: int) -> Iterator[tuple[_Order, int]]:
    """Each hand size with and without the break, as an engine may free bombs by the count."""
    for led, size in product(_SUITS, range(2, len(CARDS) // players)):
        breaking = _plays(_others(led)[0], "s" * (players - 1) + "b")
        for past in ([], [breaking]):
            for safe in (SAFE, of_suits((led,), SAFE)):
                yield ([*past, []], [safe, BOMBS]), size
            for kinds in ("sb", "SB"):
                yield ([*past, _plays(led, "s")], _plays(led, kinds)), size


def _whole_deal(rules: Rules, rng: Random) -> Iterator[Decision]:
    """Every turn of a random deal, for the ordinary cases and the last tricks."""
    deck, players = rng.sample(CARDS, len(CARDS)), rules.players
    state = position([deck[seat::players] for seat in range(players)], rules=rules)
    while isinstance(state, Playing):
        yield decision_in(state)
        state = apply(state, rng.choice(legal_moves(state)))


def decision_in(state: Playing) -> Decision:
    [seat] = to_act(state)
    tricks = tuple(trick.cards for trick in state.tricks)
    return Decision(state.rules.players, tuple(state.hands[seat]), tricks, state.current_trick)


def _tricks(players: int, rng: Random) -> Iterator[FinishedTrick]:
    # Every sequence of suits with every ordering of ranks, ties included.
    for order in product(range(players), repeat=players):
        if len(set(order)) == max(order) + 1:
            for suits in product(_SUITS, repeat=players):
                ranks = sorted(rng.sample(range(1, 13), max(order) + 1))
                trick = [Card(suit, ranks[place]) for suit, place in zip(suits, order, strict=True)]
                if len(set(trick)) == players:
                    yield FinishedTrick(tuple(trick))
    # Every two ranks as the winner and the runner-up, with one suit, two and three.
    for low, high in combinations(range(1, 13), 2):
        for suit, weak, third in [_SUITS[turn:] + _SUITS[:turn] for turn in range(3)]:
            rivals = [Card(suit, low), Card(suit, high)]
            lower = [Card(suit, rank) for rank in range(1, low)]
            no_lower = [Card(third, rank) for rank in range(high, 13)]
            for pair, rest in [
                (rivals, lower),
                (rivals, of_suits((weak,), CARDS)),
                ([rivals[0], Card(weak, high)], no_lower),
            ]:
                if len(rest) >= players - 2:
                    trick = pair + rng.sample(rest, players - 2)
                    yield FinishedTrick(tuple(rng.sample(trick, players)))


def _piles(players: int, rng: Random) -> Iterator[Pile]:
    """Each card in a trick, and every count of bombs in every count of tricks, from none."""
    for card in CARDS:
        yield Pile((card, *rng.sample([other for other in SAFE if other != card], players - 1)))
    for size, bombs in product(range(0, len(CARDS) + 1, players), range(len(BOMBS) + 1)):
        if 0 <= size - bombs <= len(SAFE):
            pile = rng.sample(BOMBS, bombs) + rng.sample(SAFE, size - bombs)
            yield Pile(tuple(rng.sample(pile, size)))
