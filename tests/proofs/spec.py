"""The rules as logic, a card at a time. It shares no code with the engine and uses no masks.

A card is a `Card` of a suit and a rank, each a number or a Z3 term. A hand maps each of the 36
cards to whether it is held. `led` is the led suit, or `None` for the seat that leads.
"""

from typing import Any, NamedTuple

from z3 import And, AtLeast, If, Implies, Not, Or, PbEq

ROCK, SCISSORS, PAPER = SUITS = range(3)


class Card(NamedTuple):
    suit: Any
    rank: Any


DECK = [Card(suit, rank) for suit in SUITS for rank in range(1, 13)]


def beats(suit, other):
    pairs = [(ROCK, SCISSORS), (SCISSORS, PAPER), (PAPER, ROCK)]
    return Or([And(suit == strong, other == weak) for strong, weak in pairs])


def is_bomb(card):
    return Or(card.rank == 3, card.rank == 6, card.rank == 9)


def points(safe, bombs, bomb_points):
    """For taking that many safe cards and that many bombs."""
    return safe + bomb_points * bombs


def has_every_bomb(pile):
    return And([Implies(is_bomb(card), taken) for card, taken in pile.items()])


def bonus(pile_before, pile_after, all_bombs):
    """What a trick earns besides its points: the bonus, if it brings the ninth bomb."""
    return If(And(has_every_bomb(pile_after), Not(has_every_bomb(pile_before))), all_bombs, 0)


def seat_after(seat, places, players):
    return (seat + places) % players


def holds_any(hand, wanted):
    return Or([And(held, wanted(card)) for card, held in hand.items()])


def may_play(hand, led, broken, void_bomb):
    """For each card, whether it may be played."""
    has_led = holds_any(hand, lambda card: card.suit == led)
    has_bomb = holds_any(hand, is_bomb)
    has_safe = holds_any(hand, lambda card: Not(is_bomb(card)))
    has_safe_led = holds_any(hand, lambda card: And(card.suit == led, Not(is_bomb(card))))
    leading, void = led is None, And(led is not None, Not(has_led))

    def allowed(card):
        bomb = is_bomb(card)
        discard = {
            "optional": True,
            "last-resort": Implies(bomb, Not(has_safe)),
            "forced": Implies(has_bomb, bomb),
        }[void_bomb]
        return And(
            hand[card],  # play.from-hand
            Implies(has_led, card.suit == led),  # play.follow-suit
            Implies(And(Not(broken), leading, bomb), Not(has_safe)),  # play.no-bomb-lead
            Implies(And(Not(broken), has_led, bomb), Not(has_safe_led)),  # play.no-bomb-follow
            Implies(And(Not(broken), void), discard),  # play.void-bomb
        )

    return {card: allowed(card) for card in DECK}


def causes_break(card, hand, led, break_on):
    """Whether playing `card` from `hand` is the break, if there has been none."""
    void = And(led is not None, Not(holds_any(hand, lambda held: held.suit == led)))
    return Or(is_bomb(card), And(break_on == "void", void))


def bombs_free(free_at_start, break_in_trick, trick_is_over, break_timing):
    """Whether bombs are free for the next card."""
    return Or(free_at_start, And(break_in_trick, Or(break_timing == "immediate", trick_is_over)))


def suits_in(trick, count):
    present = [Or([card.suit == suit for card in trick]) for suit in SUITS]
    return PbEq([(each, 1) for each in present], count)


def wins(trick, index, tie):
    """Whether the card at `index` takes the trick."""
    card, earlier, later = trick[index], trick[:index], trick[index + 1 :]
    others = earlier + later
    highest = And([card.rank > other.rank for other in others])
    top_of_stronger_suit = And(
        [
            If(other.suit == card.suit, card.rank > other.rank, beats(card.suit, other.suit))
            for other in others
        ]
    )
    ahead, behind = (earlier, later) if tie == "first" else (later, earlier)
    lowest = And(
        [card.rank < other.rank for other in ahead] + [card.rank <= other.rank for other in behind]
    )
    return And(
        Implies(suits_in(trick, 1), highest),  # trick.one-suit
        Implies(suits_in(trick, 2), top_of_stronger_suit),  # trick.two-suits
        Implies(suits_in(trick, 3), lowest),  # trick.three-suits, trick.tie
    )


def would_win_if_first(trick, index):
    return wins([trick[index], *trick[:index], *trick[index + 1 :]], 0, "first")


def lowest_rank_is_shared(trick):
    lowest = [And([card.rank <= other.rank for other in trick]) for card in trick]
    return AtLeast(*lowest, 2)
