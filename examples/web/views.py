"""Whole views, for programs that open the socket without `lang`. The page uses none of this."""

from typing import Any

import jantrick as jt

_HOW_TO_PLAY = {
    "Cards": ["cards.deck", "cards.bombs", "pass.exchange"],
    "Playing": ["play.follow-suit", "play.no-bomb-lead", "play.no-bomb-follow"],
    "The break": ["play.void-bomb", "break.trigger"],
    "Taking a trick": ["trick.one-suit", "trick.two-suits", "trick.three-suits", "trick.tie"],
    "Scoring": ["trick.winner-leads", "score.cards", "match.winner"],
}


def about_game() -> dict[str, Any]:
    """The deck and the default rules."""
    return {
        "cards": {
            str(card): {"suit": card.suit, "rank": card.rank, "bomb": card.is_bomb}
            for card in jt.DECK
        },
        "rules": {
            heading: [jt.Clause(clause).text() for clause in clauses]
            for heading, clauses in _HOW_TO_PLAY.items()
        },
    }


def update(view: jt.View, events: tuple[jt.Event, ...]) -> dict[str, Any]:
    """A view and the events that led to it, with the library's answers about that view."""
    message = {
        "type": "update",
        "view": jt.to_data(view),
        "events": [jt.to_data(event) for event in events],
        "deal_count": view.rules.deal_count,
        "why_not": _why_not(view),
    }
    if view.tricks:
        message["taken"] = jt.to_data(jt.DealResult(view.tricks))
        message["why_won"] = view.tricks[-1].verdict.message()
    return message


def _why_not(view: jt.View) -> dict[str, str]:
    """The reason for each greyed-out card."""
    if view.seat is None or not view.playable:
        return {}
    refusals = {card: view.check(jt.Play(view.seat, card)) for card in view.hand - view.playable}
    return {str(card): refusal.message() for card, refusal in refusals.items() if refusal}
