"""The rulebook: each clause's ID, and which sentences state it under a reading."""

from enum import StrEnum

from .._words import Language, say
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

    def text(self, lang: str | Language = "en", *, rules: Rules = DEFAULT_RULES) -> str:
        """The rule as it stands under those rules."""
        facts = {
            "deals": as_rules(rules).deals,
            "cost": -rules.bomb_points,
            "bonus": rules.all_bombs,
        }
        keys = [f"clause.{self}{variant}" for variant in _variants(self, rules)]
        return say(lang, "join.sentences").join(
            [say(lang, key, names=None, **facts) for key in keys]
        )


_ABOUT_THE_BREAK = {
    Clause.PLAY_FOLLOW_SUIT,
    Clause.PLAY_NO_BOMB_LEAD,
    Clause.PLAY_NO_BOMB_FOLLOW,
    Clause.PLAY_VOID_BOMB,
    Clause.BREAK_TRIGGER,
}


def _variants(clause: Clause, rules: Rules) -> list[str]:
    """The endings of the keys of the sentences that state the clause."""
    narrowed = rules.breaking and rules.void_bomb != "optional"
    match clause:
        case Clause.PASS_EXCHANGE if not rules.passing:
            return ["/none"]
        case Clause.LEAD_FIRST if rules.first_leader != "draw" or not rules.passing:
            return [f"/{rules.first_leader}"]
        case Clause.PLAY_FOLLOW_SUIT if narrowed:
            return ["/narrowed"]
        case Clause.PLAY_VOID_BOMB if narrowed:
            return [f"/{rules.void_bomb}"]
        case _ if clause in _ABOUT_THE_BREAK and not rules.breaking:
            return ["/no-break"]
        case Clause.BREAK_TRIGGER:
            return [f"/{rules.break_on}", f"/{rules.break_timing}"]
        case Clause.TRICK_TIE if rules.tie == "last":
            return ["/last"]
        case Clause.SCORE_CARDS if rules.all_bombs:
            return ["", "/bonus"]
        case Clause.MATCH_LENGTH if rules.deals:
            return ["/fixed"]
    return [""]
