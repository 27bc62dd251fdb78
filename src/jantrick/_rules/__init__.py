"""All that needs no match: cards, the kernel, rules, clauses, moves, tricks and scores."""

from .._words import InvalidValue, JantrickError, Language
from .cards import (
    CARDS,
    DECK,
    KINDS,
    NO_CARDS,
    Card,
    CardSet,
    Suit,
    as_card,
    as_hand,
    as_hands,
    card_set,
    cards_in,
    indexes_in,
    lookup_tables,
    mask_of,
)
from .clauses import Clause
from .closed import Reopened, made
from .inputs import (
    OMITTED,
    Omitted,
    as_bool,
    as_int,
    as_names,
    as_seat,
    as_viewer,
    in_order,
    int_between,
    one_of,
    tell,
    wrong_type,
)
from .legal import check_card, legal_cards, refuse_card, turn_after
from .moves import ChooseLeader, Deal, Move, Pass, Phase, Play, Score, gifts, neighbours
from .refusals import IllegalMove, Refusal, illegal_move
from .rules import (
    ALL_BOMBS,
    BOMB_POINTS,
    DEFAULT_RULES,
    HOUSE_RULES,
    MAX_DEALS,
    OPEN_POINTS,
    BreakOn,
    BreakTiming,
    FirstLeader,
    Rules,
    Tie,
    VoidBomb,
    as_rules,
    next_first_leader,
    stated_rules,
)
from .scoring import DealResult, bonuses, points_by_seat, winners_of
from .spelling import as_text, in_our_spelling, parse_card, parse_cards, scan_cards
from .tricks import (
    Trick,
    Verdict,
    judge_trick,
    played_trick,
    trick_rules,
    why_it_wins,
)

__all__ = [
    "ALL_BOMBS", "BOMB_POINTS", "CARDS", "DECK", "DEFAULT_RULES", "HOUSE_RULES", "KINDS",
    "MAX_DEALS", "NO_CARDS", "OMITTED", "OPEN_POINTS", "BreakOn", "BreakTiming",
    "Card", "CardSet", "ChooseLeader", "Clause", "Deal", "DealResult", "FirstLeader", "IllegalMove",
    "InvalidValue", "JantrickError", "Language", "Move", "Omitted", "Pass", "Phase", "Play",
    "Refusal", "Reopened", "Rules", "Score", "Suit", "Tie", "Trick", "Verdict", "VoidBomb",
    "as_bool", "as_card", "as_hand", "as_hands", "as_int", "as_names", "as_rules", "as_seat",
    "as_text", "as_viewer", "bonuses", "card_set", "cards_in", "check_card", "gifts",
    "illegal_move", "in_order", "in_our_spelling", "indexes_in", "int_between", "judge_trick",
    "legal_cards", "lookup_tables", "made", "mask_of", "neighbours", "next_first_leader", "one_of",
    "parse_card", "parse_cards", "played_trick", "points_by_seat", "refuse_card", "scan_cards",
    "stated_rules", "tell", "trick_rules", "turn_after", "why_it_wins", "winners_of", "wrong_type",
]  # fmt: skip
