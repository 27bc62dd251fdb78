"""What the server and the page say to each other, besides the library's screens."""

import json
import time
import zlib
from typing import Any

import jantrick as jt

from .table import Player, Table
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
_NO_BREAK = {"rules.breaking": ["break.trigger"]}  # which then says that there is none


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
    sections = _HOW_TO_PLAY if rules.breaking else _HOW_TO_PLAY | _NO_BREAK
    return {
        say(lang, heading): [jt.Clause(clause).text(lang, rules=rules) for clause in clauses]
        for heading, clauses in sections.items()
    }


def players(table: Table, lang: str) -> dict[str, Any]:
    named = zip(table.names(lang), table.players, strict=True)
    return {"type": "players", "players": [{"name": name, "bot": each.bot} for name, each in named]}


def sheet(view: jt.View) -> dict[str, Any]:
    """The scored deals, which spares a page that arrives late the events of the whole match."""
    rows = [{"scores": row.scores, "safe": row.safe, "bombs": row.bombs} for row in view.results]
    return {"type": "sheet", "deals": rows}


def tricks(table: Table, lang: str) -> list[dict[str, Any]]:
    """Every `TrickWon` as a screen tells it, with its deal's number."""
    told, deal = [], 0
    for event in jt.screen(table.state, None, lang=lang, names=table.names(lang))["events"]:
        if event["type"] == "Dealt":
            deal = event["deal_number"]
        elif event["type"] == "TrickWon":
            told.append({**event, "deal_number": deal})
    return told


def record(table: Table, lang: str) -> tuple[str, str]:
    """A name for the file, from when the match ended and how it went, and the record."""
    text = jt.write_record(table.state, names=table.names(lang))
    ended = time.strftime("%Y-%m-%d-%H%M", time.localtime(table.file.written_at))
    return f"jantrick-{ended}-{zlib.crc32(text.encode()):08x}.txt", text


def read_move(text: str) -> tuple[Any, Any]:
    """A move and its turn token, both for the library to check."""
    match _json(text):
        case {"move": move, "turn": turn}:
            return move, turn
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
