"""All that a tool may use of the core, besides its public names."""

from ._engine import as_seed, as_state, dealing
from ._formats import MAX_BYTES, is_too_long
from ._perspective import (
    View,
    as_view,
    filled_hands,
    hand_sampler,
    opening_moves,
    possible_cards,
    turn_in,
)
from ._rules import (
    ALL_BOMBS,
    BOMB_POINTS,
    CARDS,
    HOUSE_RULES,
    KINDS,
    MAX_DEALS,
    OPEN_POINTS,
    Card,
    Pass,
    Reopened,
    Rules,
    as_hand,
    as_int,
    as_names,
    as_rules,
    as_seat,
    card_set,
    cards_in,
    illegal_move,
    in_order,
    int_between,
    kernel,
    made,
    mask_of,
    next_first_leader,
    one_of,
    scan_cards,
    stated_rules,
    winners_of,
    wrong_type,
)
from ._words import (
    ECHO_LIMIT,
    LANGUAGES,
    WORD,
    Catalogue,
    Phrase,
    as_language,
    echo,
    fold,
    one_line,
    printable,
)

__all__ = [  # noqa: RUF022
    # The kernel, and cards as its masks
    "CARDS",
    "KINDS",
    "bit_of",
    "card_set",
    "cards_in",
    "kernel",
    "mask_of",
    "options_of",
    "score_limits",
    "turn_in",
    # Checks of arguments
    "as_hand",
    "as_int",
    "as_language",
    "as_rules",
    "as_seat",
    "as_seed",
    "as_state",
    "as_view",
    "in_order",
    "int_between",
    "one_of",
    "wrong_type",
    "as_names",
    "MAX_BYTES",
    "is_too_long",
    # Results and errors
    "Reopened",
    "illegal_move",
    "made",
    # Sentences, and users' text
    "ECHO_LIMIT",
    "LANGUAGES",
    "WORD",
    "Catalogue",
    "Phrase",
    "echo",
    "fold",
    "one_line",
    "printable",
    "scan_cards",
    # The fields of the rules
    "ALL_BOMBS",
    "BOMB_POINTS",
    "HOUSE_RULES",
    "OPEN_POINTS",
    "stated_rules",
    "MAX_DEALS",
    "next_first_leader",
    "winners_of",
    # Matches that fit what is known
    "dealing",
    "filled_hands",
    "hand_sampler",
    "opening_moves",
    "possible_cards",
    "earlier_passes",
]


def bit_of(card: Card) -> int:
    return card._bit


def options_of(rules: Rules) -> kernel.Options:
    return rules._options


def earlier_passes(view: View) -> list[tuple[Pass | None, Card | None, Card | None]]:
    """For each scored deal, the seat's `passed`, `from_next` and `from_previous`."""
    return [(own.passed, own.from_next, own.from_previous) for own in view._earlier]


def score_limits(options: kernel.Options) -> tuple[int, int]:
    """No seat scores less or more in a deal: any number of bombs, with no other card or all."""
    bombs = [card._bit for card in cards_in(kernel.BOMBS)]
    piles = [sum(bombs[:count]) for count in range(len(bombs) + 1)]
    scores = [kernel.gain(options, 0, pile | safe) for pile in piles for safe in (0, kernel.SAFE)]
    return min(scores), max(scores)
