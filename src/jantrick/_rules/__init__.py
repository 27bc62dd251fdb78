"""All that needs no match: cards, the kernel, readings, clauses, moves, tricks and scores."""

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
from .closed import made
from .inputs import (
    OMITTED,
    InvalidValue,
    JantrickError,
    Omitted,
    as_bool,
    as_int,
    as_language,
    as_names,
    as_seat,
    as_viewer,
    in_order,
    int_between,
    one_of,
    tell,
    worded,
    wrong_type,
)
from .legal import break_stages, check_card, led_suit, legal_cards, refuse_card, stage_within
from .moves import ChooseLeader, Deal, Move, Pass, Phase, Play, Score, gifts, neighbours
from .readings import (
    Reading,
    as_pair,
    as_reading,
    function_names,
    legal_under,
    points_under,
    winner_under,
)
from .refusals import IllegalMove, Refusal, illegal_move
from .rules import (
    DEFAULT_RULES,
    MAX_DEALS,
    OPEN_POINTS,
    BreakOn,
    BreakTiming,
    FirstLeader,
    Rules,
    VoidBomb,
    as_rules,
    kernel_options,
    next_first_leader,
    stated_rules,
)
from .scoring import DealResult, points_by_seat, winners_of
from .spelling import as_text, parse_card, parse_cards, scan_cards
from .tricks import TRICK_CLAUSES, Trick, Verdict, judge_trick, played_trick, why_it_wins

__all__ = [
    "CARDS", "DECK", "DEFAULT_RULES", "KINDS", "MAX_DEALS", "NO_CARDS", "OMITTED", "OPEN_POINTS",
    "TRICK_CLAUSES", "BreakOn", "BreakTiming", "Card", "CardSet", "ChooseLeader", "Clause", "Deal",
    "DealResult", "FirstLeader", "IllegalMove", "InvalidValue", "JantrickError", "Move", "Omitted",
    "Pass", "Phase", "Play", "Reading", "Refusal", "Rules", "Score", "Suit", "Trick", "Verdict",
    "VoidBomb", "as_bool", "as_card", "as_hand", "as_hands", "as_int", "as_language", "as_names",
    "as_pair", "as_reading", "as_rules", "as_seat", "as_text", "as_viewer", "break_stages",
    "card_set", "cards_in", "check_card", "function_names", "gifts", "illegal_move", "in_order",
    "indexes_in", "int_between", "judge_trick", "kernel_options", "led_suit", "legal_cards",
    "legal_under", "lookup_tables", "made", "mask_of", "neighbours", "next_first_leader", "one_of",
    "parse_card", "parse_cards", "played_trick", "points_by_seat", "points_under", "refuse_card",
    "scan_cards", "stage_within", "stated_rules", "tell", "why_it_wins", "winner_under",
    "winners_of", "worded", "wrong_type",
]  # fmt: skip
