"""The facts of a deal that has been played, as a claim sees them."""

from collections.abc import Callable, Iterable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from ... import DECK, Card, CardSet, Clause, Deal, Move, Pass, Rules, Score, State, Suit, history
from ..._reading import Table
from ..._support import CARDS, bit_of, card_set, kernel, mask_of, opening_moves

Facts: TypeAlias = dict[str, Any]

CONSTANTS: dict[str, Card | Suit | CardSet] = {
    **{str(card): card for card in DECK},
    **{suit.name: suit for suit in Suit},
    "DECK": DECK,
}
# In the order of the kernel's `trick_rule`.
CLAUSES = Clause.TRICK_ONE_SUIT, Clause.TRICK_TWO_SUITS, Clause.TRICK_THREE_SUITS, Clause.TRICK_TIE


class TrickFacts(NamedTuple):
    number: int
    leader: int
    winner: int
    cards: tuple[Card, ...]
    suits: int
    bombs: int
    points: int
    broken: bool
    clause: str


class PlayFacts(NamedTuple):
    seat: int
    card: Card
    trick: int
    place: int
    led: Suit
    hand: CardSet
    legal: CardSet
    broken: bool


def facts_of(state: State) -> Facts:
    """The facts of the last scored deal, which must be a whole one."""
    rules, tricks = state.rules, state.results[-1].tricks
    leader, cards = tricks[0].leader, [card for trick in tricks for card in trick.cards]
    in_turn = iter(cards)
    facts = _play(rules, _hands_shown(rules, leader, cards), leader, lambda legal: next(in_turn))
    moves = list(history(state))
    while not isinstance(moves.pop(), Score):
        pass  # that move belongs to a later deal
    return facts | _before_play(moves, facts)


def random_facts(rules: Rules, rng: Random, with_pass: bool) -> Facts:
    """A deal of random play. A random pass leaves the hands as random as they were."""
    deck = rng.sample(CARDS, len(CARDS))
    hands = [mask_of(deck[seat :: rules.players]) for seat in range(rules.players)]
    facts = _play(rules, hands, rng.randrange(rules.players), lambda legal: rng.choice([*legal]))
    opening = opening_moves(rules, hands, None, None, rng) if with_pass else []
    return facts | _before_play(opening, facts)


def _hands_shown(rules: Rules, leader: int, cards: Iterable[Card]) -> list[int]:
    """By seat, the mask of the cards that it played."""
    table, hands = Table(rules, leader), [0] * rules.players
    for card in cards:
        hands[table.seat] |= bit_of(card)
        table.play(card)
    return hands


def _before_play(moves: Sequence[Move], facts: Facts) -> Facts:
    """From the last deal and the last passes among the moves. A position has neither."""
    deals = [move.hands for move in moves if isinstance(move, Deal)]
    passes = {m.seat: (m.to_next, m.to_previous) for m in moves if isinstance(m, Pass)}
    return {
        "dealt": deals[-1] if deals else facts["hands"],
        "passes": tuple(passes[seat] for seat in sorted(passes)),
    }


def _play(rules: Rules, hands: list[int], leader: int, choose: Callable[[CardSet], Card]) -> Facts:
    table, held, break_trick = Table(rules, leader), list(hands), 0
    tricks: list[TrickFacts] = []
    plays: list[PlayFacts] = []
    while hand := held[table.seat]:
        seat, number, place = table.seat, len(tricks) + 1, len(table.trick)
        legal = card_set(table.allowed(hand))
        card = choose(legal)
        led = table.trick[0].suit if place else card.suit
        plays.append(PlayFacts(seat, card, number, place, led, card_set(hand), legal, table.broken))
        held[seat] ^= bit_of(card)
        if cards := table.play(card):
            tricks.append(_trick(table, plays[-len(cards)], cards))
            if table.broken:
                break_trick = break_trick or number
    seats = tuple(range(rules.players))
    return {
        "players": rules.players,
        "seats": seats,
        "tricks": tuple(tricks),
        "plays": tuple(plays),
        "break_trick": break_trick,
        "hands": tuple(map(card_set, hands)),
        "scores": table.scores(),
        "bombs": tuple((pile & kernel.BOMBS).bit_count() for pile in table.taken),
        "tricks_won": tuple(sum(trick.winner == seat for trick in tricks) for seat in seats),
    }


def _trick(table: Table, lead: PlayFacts, cards: tuple[Card, ...]) -> TrickFacts:
    """The trick that has just ended at the table."""
    mask = mask_of(cards)
    return TrickFacts(
        number=lead.trick,
        leader=lead.seat,
        winner=table.seat,
        cards=cards,
        suits=len({card.suit for card in cards}),
        bombs=(mask & kernel.BOMBS).bit_count(),
        points=kernel.points_of(table.options, mask),
        broken=lead.broken,
        clause=CLAUSES[kernel.trick_rule(mask)],
    )
