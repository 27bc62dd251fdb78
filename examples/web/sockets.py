"""The socket of one open page: a screen out after every move, and the page's own moves in."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketDisconnected

import jantrick as jt

from . import messages
from .lobby import Lobby
from .table import rematch_key
from .words import UNKNOWN_LANGUAGE, WORDS, Refused, say

MAX_PAGES_PER_LINK = 20
TURNED_AWAY = 4000  # the page stops reconnecting when a socket closes with this code
# Told to a page that has just arrived. In a deal's first trick they reach back to the exchange.
RECENT_EVENTS = 10

log = logging.getLogger(__name__)


async def sit_down(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        await socket.accept()
        key, lang = socket.path_params["key"], socket.query_params.get("lang", "en")
        if lang not in WORDS:
            await _turn_away(socket, UNKNOWN_LANGUAGE)
            return
        try:
            await Visit(socket, key, lang).run()
        except Refused as refusal:
            await _turn_away(socket, refusal.messages[lang])


async def _turn_away(socket: WebSocket, reason: str) -> None:
    # A closing frame holds only 123 bytes, too few for a sentence in Japanese.
    await socket.send_json({"type": "turned-away", "reason": reason})
    await socket.close(TURNED_AWAY)


class Visit:
    """Each has its own queue of states and its own sender, so a slow page holds up nobody."""

    def __init__(self, socket: WebSocket, key: str, lang: str) -> None:
        self.socket, self.key, self.lang = socket, key, lang
        lobby: Lobby = socket.app.state.lobby
        self.table = lobby.find(key)
        self.came_after_rematch = lobby.has_rematch(self.table)
        self.seat, self.names = self.table.seats[key], self.table.names(lang)
        self.states: asyncio.Queue[jt.State] = asyncio.Queue()

    async def run(self) -> None:
        if list(self.table.watchers.values()).count(self.seat) >= MAX_PAGES_PER_LINK:
            raise Refused(503, "trouble.crowded")
        self.table.watchers[self.states] = self.seat
        sender = asyncio.create_task(self._send(self.table.state))
        self.table.wake()
        try:
            await self._take_moves()
        finally:
            del self.table.watchers[self.states]
            sender.cancel()

    async def _send(self, state: jt.State) -> None:
        with suppress(WebSocketDisconnect, WebSocketDisconnected):
            await self.socket.send_json(messages.players(self.table, self.lang))
            await self._send_screens(state)
            await self._send_rematch()

    async def _send_screens(self, state: jt.State) -> None:
        view = jt.view(state, self.seat)
        await self.socket.send_json(messages.sheet(view))
        cursor = max(0, view.cursor - RECENT_EVENTS)
        while True:
            screen = jt.screen(state, self.seat, since=cursor, lang=self.lang, names=self.names)
            await self.socket.send_json({"type": "screen", "screen": screen})
            if isinstance(state, jt.Finished):
                return
            cursor, state = screen["cursor"], await self.states.get()

    async def _send_rematch(self) -> None:
        if not self.came_after_rematch:
            await self.table.rematched.wait()
        rematch = {"key": rematch_key(self.key), "earlier": self.came_after_rematch}
        await self.socket.send_json({"type": "rematch", **rematch})

    async def _take_moves(self) -> None:
        while (received := await self.socket.receive())["type"] == "websocket.receive":
            try:
                move, turn = messages.read_move(received.get("text") or "")
                await self.table.play(move, by=self.seat, turn=turn, lang=self.lang)
                continue
            except jt.JantrickError as error:
                clause = error.refusal.clause if isinstance(error, jt.IllegalMove) else None
                reason = error.message(self.lang, names=self.names)
            except ValueError as error:
                clause, reason = None, f"That is not a move: {error}"
            except OSError as error:
                log.error("Can't save %s: %s", self.table.path, error)
                clause, reason = None, say(self.lang, "trouble.unsaved-move")
            await self.socket.send_json({"type": "refused", "clause": clause, "reason": reason})
