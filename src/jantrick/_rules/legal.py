"""Which cards may be played, and why not: questions that need no match."""

from collections.abc import Iterable

from . import kernel
from .cards import Card, CardSet, as_card, as_hand, as_trick, card_set
from .clauses import Clause
from .inputs import InvalidValue, as_bool
from .refusals import Refusal
from .rules import DEFAULT_RULES, Rules, as_rules, kernel_options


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
        rules: The reading to apply.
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


def refuse_card(card: Card, hand: int, led: int, stage: int, legal: int) -> Refusal | None:
    """Names the clause that keeps a card out of `legal`. The kernel alone decides that it is."""
    if card._bit & legal:
        return None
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


def led_suit(trick: tuple[Card, ...]) -> int:
    return kernel.suit_of(trick[0]._bit) if trick else 0


def break_stages(cards: Iterable[Card], broken: bool, rules: Rules) -> list[int]:
    """How far the break has come before each card and after the last. The first is a lead."""
    _, void_breaks, immediate = kernel_options(rules)
    stages, last = [kernel.BROKEN if broken else kernel.UNBROKEN], rules.players - 1
    for count, card in enumerate(cards):
        place = count % rules.players
        if not place:
            led = kernel.suit_of(card._bit)
        stages.append(
            kernel.stage_after(stages[-1], card._bit, led, place == last, void_breaks, immediate)
        )
    return stages


def stage_within(trick: tuple[Card, ...], broken: bool, rules: Rules) -> int:
    """How far the break has come. `broken` alone misses one that waits for the trick's end."""
    return break_stages(trick, broken, rules)[-1]


def _situation(
    hand: Iterable[Card], trick: Iterable[Card], broken: bool, rules: Rules
) -> tuple[int, int, int, int]:
    """The hand, the led suit, the stage of the break and the legal cards, as the kernel's ints."""
    held, played = as_hand(hand), as_trick(trick)
    void_bomb, _, _ = kernel_options(as_rules(rules))
    if len(played) >= rules.players:
        raise InvalidValue(
            f"with {rules.players} players, at most {rules.players - 1} cards of a trick come "
            f"before one's own, not {len(played)}"
        )
    led, stage = led_suit(played), stage_within(played, as_bool(broken, "broken"), rules)
    for card in played:
        if card in held:
            raise InvalidValue(f"{card} is both in the hand and in the trick")
    legal = kernel.legal_cards(held._mask, led, stage == kernel.BROKEN, void_bomb)
    return held._mask, led, stage, legal
