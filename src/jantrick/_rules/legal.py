"""Which cards may be played, and why not: questions that need no match."""

from collections.abc import Iterable

from .._words import InvalidValue
from . import kernel
from .cards import Card, CardSet, as_card, as_hand, as_trick, card_set
from .clauses import Clause
from .inputs import as_bool
from .refusals import Refusal
from .rules import DEFAULT_RULES, Rules, as_rules


def legal_cards(
    hand: Iterable[Card],
    trick: Iterable[Card] = (),
    *,
    broken: bool = False,
    rules: Rules = DEFAULT_RULES,
) -> CardSet:
    """The cards of `hand` that may be played next.

    Args:
        hand: The cards that the seat holds.
        trick: The cards already in the trick, in the order played. Empty for the leader.
        broken: Whether bombs are already free. Where the rules make the break immediate, one
            within `trick` is seen without this.
        rules: The rules to apply.
    """
    *_, legal = _situation(hand, trick, broken, rules)
    return card_set(legal)


def check_card(
    card: Card,
    hand: Iterable[Card],
    trick: Iterable[Card] = (),
    *,
    broken: bool = False,
    rules: Rules = DEFAULT_RULES,
) -> Refusal | None:
    """`None` if `card` is among the `legal_cards`, or else why it isn't."""
    return refuse_card(as_card(card), *_situation(hand, trick, broken, rules))


def refuse_card(card: Card, hand: int, turn: kernel.Turn, legal: int) -> Refusal | None:
    """Names the clause that keeps a card out of `legal`. The kernel alone decides that it is."""
    if card._bit & legal:
        return None
    _, stage, lead, _, _ = turn
    led = kernel.suit_of(lead)
    if not card._bit & hand:
        clause = Clause.PLAY_FROM_HAND
    elif not led:
        clause = Clause.PLAY_NO_BOMB_LEAD
    elif not hand & led:
        clause = Clause.PLAY_VOID_BOMB
    elif card._bit & led:
        clause = Clause.PLAY_NO_BOMB_FOLLOW
    else:
        clause = Clause.PLAY_FOLLOW_SUIT
    refusal = Refusal(clause, card, card_set(legal))
    object.__setattr__(refusal, "_pending", stage == kernel.PENDING)
    return refusal


def turn_after(cards: Iterable[Card], broken: bool, rules: Rules, leader: int = 0) -> kernel.Turn:
    """Where play stands after these cards, the first of which is a lead."""
    turn = kernel.first_turn(rules._options, leader, broken)
    for card in cards:
        turn, _ = kernel.step(rules._options, turn, card._bit)
    return turn


def _situation(
    hand: Iterable[Card], trick: Iterable[Card], broken: bool, rules: Rules
) -> tuple[int, kernel.Turn, int]:
    """The hand, the turn and the legal cards, as the kernel has them."""
    held, played = as_hand(hand), as_trick(trick)
    options = as_rules(rules)._options
    if len(played) >= rules.players:
        raise InvalidValue(
            f"with {rules.players} players, at most {rules.players - 1} cards of a trick come "
            f"before one's own, not {len(played)}"
        )
    turn = turn_after(played, as_bool(broken, "broken"), rules)
    for card in played:
        if card in held:
            raise InvalidValue(f"{card} is both in the hand and in the trick")
    return held._mask, turn, kernel.playable(options, turn, held._mask)
