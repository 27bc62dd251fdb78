"""The socket of one open page: a screen out after every move, and the page's own moves in."""

import asyncio
import logging
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketDisconnected

import jantrick as jt

from . import messages, views
from .table import Table
from .words import UNKNOWN_LANGUAGE, WORDS, say

MAX_PAGES_PER_LINK = 20
# The page shows the reason and stops reconnecting when a socket closes with this code.
TURNED_AWAY = 4000
# Told to a page that has just arrived. In a deal's first trick they reach back to the exchange.
RECENT_EVENTS = 10

log = logging.getLogger(__name__)


async def sit_down(socket: WebSocket) -> None:
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        await socket.accept()
        key, lang = socket.path_params["key"], socket.query_params.get("lang", "en")
        table: Table | None = socket.app.state.lobby.find(key)
        if lang not in WORDS:
            await socket.close(TURNED_AWAY, UNKNOWN_LANGUAGE)
        elif table is None:
            await socket.close(TURNED_AWAY, say(lang, "trouble.no-table"))
        elif list(table.watchers.values()).count(table.seats[key]) >= MAX_PAGES_PER_LINK:
            await socket.close(TURNED_AWAY, say(lang, "trouble.crowded"))
        else:
            await Visit(socket, table, table.seats[key], lang).run()


class Visit:
    """Each has its own queue of states and its own sender, so a slow page holds up nobody."""

    def __init__(self, socket: WebSocket, table: Table, seat: int | None, lang: str) -> None:
        self.socket, self.table, self.seat, self.lang = socket, table, seat, lang
        self.wants_screens = "lang" in socket.query_params
        self.names = [player.name for player in table.players] if self.wants_screens else None
        self.states: asyncio.Queue[jt.State] = asyncio.Queue()

    async def run(self) -> None:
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
            await self.socket.send_json(messages.players(self.table.players))
            await (self._send_screens(state) if self.wants_screens else self._send_views(state))

    async def _send_screens(self, state: jt.State) -> None:
        view = jt.view(state, self.seat)
        await self.socket.send_json(messages.sheet(view))
        cursor = max(0, view.cursor - RECENT_EVENTS)
        while True:
            screen = jt.screen(state, self.seat, since=cursor, lang=self.lang, names=self.names)
            await self.socket.send_json({"type": "screen", "screen": screen})
            cursor, state = screen["cursor"], await self.states.get()

    async def _send_views(self, state: jt.State) -> None:
        cursor = jt.view(state, self.seat).cursor
        while True:
            view, events = jt.view(state, self.seat), jt.events(state, self.seat, since=cursor)
            await self.socket.send_json(views.update(view, events))
            cursor, state = view.cursor, await self.states.get()

    async def _take_moves(self) -> None:
        while (received := await self.socket.receive())["type"] == "websocket.receive":
            try:
                move, turn = messages.read_move(received.get("text") or "")
                await self.table.play(move, by=self.seat, turn=turn)
                continue
            except jt.IllegalMove as error:
                clause = error.refusal.clause
                reason = error.refusal.message(self.lang, names=self.names)
            except ValueError as error:
                clause, reason = None, f"That is not a move: {error}"
            except OSError as error:
                log.error("Can't save %s: %s", self.table.path, error)
                clause, reason = None, say(self.lang, "trouble.unsaved-move")
            await self.socket.send_json({"type": "refused", "clause": clause, "reason": reason})
