"""The facts of a deal that has been played, as a claim sees them."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple, TypeAlias

from ..._old import (
    CARDS,
    DECK,
    TRICK_CLAUSES,
    Card,
    CardSet,
    Rules,
    Suit,
    Trick,
    card_set,
    kernel,
    kernel_options,
    mask_of,
)

Facts: TypeAlias = dict[str, Any]

CONSTANTS: dict[str, Card | Suit | CardSet] = {
    **{str(card): card for card in DECK},
    **{suit.name: suit for suit in Suit},
    "DECK": DECK,
}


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


def facts_of(rules: Rules, tricks: Sequence[Trick]) -> Facts:
    """The facts of a whole deal."""
    hands = [0] * rules.players
    for trick in tricks:
        for seat, card in enumerate(trick.cards, trick.leader):
            hands[seat % rules.players] |= card._bit
    cards = (card for trick in tricks for card in trick.cards)
    return _play(rules, hands, tricks[0].leader, lambda legal: next(cards))


def random_facts(rules: Rules, rng: Random) -> Facts:
    """A deal of random play. A random pass leaves the hands as random as they were."""
    deck = rng.sample(CARDS, len(CARDS))
    hands = [mask_of(deck[seat :: rules.players]) for seat in range(rules.players)]
    return _play(rules, hands, rng.randrange(rules.players), lambda legal: rng.choice([*legal]))


def _play(rules: Rules, hands: list[int], leader: int, choose: Callable[[CardSet], Card]) -> Facts:
    void_bomb, void_breaks, immediate = kernel_options(rules)
    players, held, stage, break_trick = rules.players, list(hands), kernel.UNBROKEN, 0
    tricks: list[TrickFacts] = []
    plays: list[PlayFacts] = []
    for number in range(1, len(CARDS) // players + 1):
        cards: list[Card] = []
        led = 0
        for place in range(players):
            seat, broken = (leader + place) % players, stage == kernel.BROKEN
            hand = card_set(held[seat])
            legal = card_set(kernel.legal_cards(held[seat], led, broken, void_bomb))
            cards.append(card := choose(legal))
            plays.append(PlayFacts(seat, card, number, place, cards[0].suit, hand, legal, broken))
            held[seat] ^= card._bit
            led = led or kernel.suit_of(card._bit)
            ends_trick = place == players - 1
            stage = kernel.stage_after(stage, card._bit, led, ends_trick, void_breaks, immediate)
        if stage != kernel.UNBROKEN:
            break_trick = break_trick or number
        tricks.append(_trick(plays[-players], tuple(cards)))
        leader = tricks[-1].winner
    won = [[trick for trick in tricks if trick.winner == seat] for seat in range(players)]
    return {
        "players": players,
        "seats": tuple(range(players)),
        "tricks": tuple(tricks),
        "plays": tuple(plays),
        "break_trick": break_trick,
        "hands": tuple(map(card_set, hands)),
        "scores": tuple(sum(trick.points for trick in pile) for pile in won),
        "bombs": tuple(sum(trick.bombs for trick in pile) for pile in won),
        "tricks_won": tuple(map(len, won)),
    }


def _trick(lead: PlayFacts, cards: tuple[Card, ...]) -> TrickFacts:
    bits = [card._bit for card in cards]
    return TrickFacts(
        number=lead.trick,
        leader=lead.seat,
        winner=(lead.seat + kernel.trick_winner(*bits)) % len(cards),
        cards=cards,
        suits=len({card.suit for card in cards}),
        bombs=(sum(bits) & kernel.BOMBS).bit_count(),
        points=sum(map(kernel.card_points, bits)),
        broken=lead.broken,
        clause=TRICK_CLAUSES[kernel.trick_rule(sum(bits))],
    )
