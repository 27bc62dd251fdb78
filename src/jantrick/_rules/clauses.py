"""The rulebook: each clause's ID, and which sentences state it under a reading."""

from enum import StrEnum

from .inputs import tell
from .rules import DEFAULT_RULES, Rules, as_rules


class Clause(StrEnum):
    """A clause of the rules. Its value is the ID that refusals, verdicts and the docs cite."""

    CARDS_DECK = "cards.deck"
    CARDS_BOMBS = "cards.bombs"
    DEAL_PLAYERS = "deal.players"
    DEAL_HANDS = "deal.hands"
    PASS_EXCHANGE = "pass.exchange"
    LEAD_FIRST = "lead.first"
    TURN_OWN_MOVE = "turn.own-move"
    TURN_PHASE = "turn.phase"
    TURN_STALE = "turn.stale"
    TURN_ORDER = "turn.order"
    PLAY_FROM_HAND = "play.from-hand"
    PLAY_FOLLOW_SUIT = "play.follow-suit"
    PLAY_NO_BOMB_LEAD = "play.no-bomb-lead"
    PLAY_NO_BOMB_FOLLOW = "play.no-bomb-follow"
    PLAY_VOID_BOMB = "play.void-bomb"
    BREAK_TRIGGER = "break.trigger"
    TRICK_ONE_SUIT = "trick.one-suit"
    TRICK_TWO_SUITS = "trick.two-suits"
    TRICK_THREE_SUITS = "trick.three-suits"
    TRICK_TIE = "trick.tie"
    TRICK_WINNER_LEADS = "trick.winner-leads"
    SCORE_CARDS = "score.cards"
    MATCH_LENGTH = "match.length"
    MATCH_WINNER = "match.winner"

    def text(self, lang: str = "en", *, rules: Rules = DEFAULT_RULES) -> str:
        """The rule as it stands under those rules, in English (`"en"`) or Japanese (`"ja"`)."""
        keys = [f"{self}/{variant}" for variant in _variants(self, as_rules(rules))] or [self]
        sentences = [tell(lang, None, key, deals=rules.deals) for key in keys]
        return tell(lang, None, "join.sentences").join(sentences)


def _variants(clause: Clause, rules: Rules) -> list[str]:
    """The sentences that take the place of a clause's usual one."""
    match clause:
        case Clause.PASS_EXCHANGE if not rules.passing:
            return ["none"]
        case Clause.LEAD_FIRST if rules.first_leader != "draw" or not rules.passing:
            return [rules.first_leader]
        case Clause.PLAY_FOLLOW_SUIT if rules.void_bomb != "optional":
            return ["narrowed"]
        case Clause.PLAY_VOID_BOMB if rules.void_bomb != "optional":
            return [rules.void_bomb]
        case Clause.BREAK_TRIGGER:
            return [rules.break_on, rules.break_timing]
        case Clause.MATCH_LENGTH if rules.deals:
            return ["fixed"]
    return []
