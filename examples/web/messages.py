"""What the server and the page say to each other, besides the library's screens."""

import json
from typing import Any

import jantrick as jt

from .table import Player
from .words import WORDS, say

_HOW_TO_PLAY = {
    "rules.cards": ["cards.deck", "cards.bombs"],
    "rules.start": ["deal.hands", "pass.exchange", "lead.first"],
    "rules.playing": ["play.follow-suit", "trick.winner-leads"],
    "rules.breaking": [
        "break.trigger",
        "play.no-bomb-lead",
        "play.no-bomb-follow",
        "play.void-bomb",
    ],
    "rules.winning": ["trick.one-suit", "trick.two-suits", "trick.three-suits", "trick.tie"],
    "rules.scoring": ["score.cards", "match.length", "match.winner"],
}


def deck() -> dict[str, Any]:
    """Each card's picture and names, so that the page needn't know the deck."""
    return {
        str(card): {
            "svg": jt.svg.card(card),
            "names": {lang: card.name(lang) for lang in WORDS},
            "rank": card.rank,
            "bomb": card.is_bomb,
        }
        for card in jt.DECK
    }


def how_to_play(rules: jt.Rules, lang: str) -> dict[str, list[str]]:
    return {
        say(lang, heading): [jt.Clause(clause).text(lang, rules=rules) for clause in clauses]
        for heading, clauses in _HOW_TO_PLAY.items()
    }


def players(seated: list[Player]) -> dict[str, Any]:
    return {"type": "players", "players": [{"name": each.name, "bot": each.bot} for each in seated]}


def sheet(view: jt.View) -> dict[str, Any]:
    """The scored deals, which spares a page that arrives late the events of the whole match."""
    rows = [{"scores": row.scores, "safe": row.safe, "bombs": row.bombs} for row in view.results]
    return {"type": "sheet", "deals": rows}


def read_move(text: str | bytes) -> tuple[jt.Move, str]:
    """A move and its turn token. Like `read_setup`, it raises `ValueError` for anything else."""
    match _json(text):
        case {"move": move, "turn": str(turn)}:
            return jt.from_data(move, jt.Move), turn
    raise ValueError('expected {"move": ..., "turn": "..."}')


def read_setup(text: bytes) -> tuple[jt.Rules, list[Player]]:
    match _json(text):
        case {"rules": rules, "players": list(players)}:
            return jt.from_data(rules, jt.Rules), [_player(each) for each in players]
    raise ValueError('expected {"rules": {...}, "players": [...]}')


def _player(data: object) -> Player:
    match data:
        case {"name": name, "bot": bot}:
            return Player(name, bot)
    raise ValueError('expected {"name": "...", "bot": ...} for each player')


def _json(text: str | bytes) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise ValueError("the message is not JSON") from None
