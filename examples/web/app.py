"""The routes: the page, new tables, a socket for each open page, and the record."""

import asyncio
import logging
from contextlib import suppress
from pathlib import Path

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect, WebSocketDisconnected

import jantrick as jt

from . import messages
from .lobby import Lobby, LobbyFull
from .table import Table

MAX_MESSAGE_BYTES = 2048
MAX_PAGES_PER_LINK = 20
STATIC = Path(__file__).parent / "static"
# The page shows the reason and stops reconnecting when a socket closes with this code.
TURNED_AWAY = 4000

log = logging.getLogger(__name__)


def create_app(lobby: Lobby) -> Starlette:
    """The app. Its server has to limit WebSocket messages, as `__main__.py` does."""
    routes = [
        Route("/", page),
        Route("/game", about_game),
        Route("/tables", new_table, methods=["POST"]),
        Route("/record/{key}", record),
        WebSocketRoute("/socket/{key}", sit_down),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    app = Starlette(routes=routes, max_body_size=MAX_MESSAGE_BYTES)
    app.state.lobby = lobby
    return app


async def page(request: Request) -> Response:
    policy = "default-src 'self'; frame-ancestors 'none'"
    return FileResponse(STATIC / "index.html", headers={"Content-Security-Policy": policy})


async def about_game(request: Request) -> Response:
    return JSONResponse(messages.about_game())


async def new_table(request: Request) -> Response:
    # Browsers don't let other sites send this type, so those can't fill the lobby.
    if request.headers.get("content-type", "").partition(";")[0] != "application/json":
        return PlainTextResponse("send application/json", 415)
    try:
        table = request.app.state.lobby.create(*messages.read_setup(await request.body()))
    except ValueError as error:
        return PlainTextResponse(str(error), 400)
    except LobbyFull as error:
        return PlainTextResponse(str(error), 503)
    except OSError as error:
        log.error("Can't save a new table: %s", error)
        return PlainTextResponse("the server couldn't save it", 503)
    seats = [{"name": each.name, "key": None if each.bot else each.key} for each in table.players]
    return JSONResponse({"seats": seats, "spectator": table.spectator}, 201)


async def record(request: Request) -> Response:
    table = request.app.state.lobby.find(request.path_params["key"])
    if table is None:
        return PlainTextResponse("no table has this link", 404)
    if not isinstance(table.state, jt.Finished):
        return PlainTextResponse("the record shows every hand, so it waits for the end", 409)
    download = {"Content-Disposition": 'attachment; filename="jantrick-match.txt"'}
    return PlainTextResponse(jt.write_record(table.state), headers=download)


async def sit_down(socket: WebSocket) -> None:
    await socket.accept()
    key = socket.path_params["key"]
    table: Table | None = socket.app.state.lobby.find(key)
    if table is None:
        return await socket.close(TURNED_AWAY, "No table has this link. Was all of it copied?")
    seat = table.seats[key]
    if list(table.watchers.values()).count(seat) >= MAX_PAGES_PER_LINK:
        return await socket.close(TURNED_AWAY, "This link is open in too many places.")

    # Each page has its own queue and sender, so a slow one holds up nobody else.
    states: asyncio.Queue[jt.State] = asyncio.Queue()
    states.put_nowait(table.state)
    table.watchers[states] = seat
    sender = asyncio.create_task(_send_updates(socket, table, seat, states))
    table.wake()
    try:
        with suppress(WebSocketDisconnect, WebSocketDisconnected):
            await _take_moves(socket, table, seat)
    finally:
        del table.watchers[states]
        sender.cancel()


async def _send_updates(
    socket: WebSocket, table: Table, seat: int | None, states: asyncio.Queue[jt.State]
) -> None:
    players = [{"name": each.name, "bot": each.bot} for each in table.players]
    cursor = None
    with suppress(WebSocketDisconnect, WebSocketDisconnected):
        await socket.send_json({"type": "players", "players": players})
        while True:
            state = await states.get()
            view = jt.view(state, seat)
            # A page that has just arrived needs no replay: the view is the whole table.
            events = () if cursor is None else jt.events(state, seat, since=cursor)
            cursor = view.cursor
            await socket.send_json(messages.update(view, events))


async def _take_moves(socket: WebSocket, table: Table, seat: int | None) -> None:
    while (received := await socket.receive())["type"] == "websocket.receive":
        try:
            move, turn = messages.read_move(received.get("text") or "")
            await table.play(move, by=seat, turn=turn)
            continue
        except jt.IllegalMove as error:
            clause, reason = error.refusal.clause, error.refusal.message()
        except ValueError as error:
            clause, reason = None, f"That is not a move: {error}"
        except OSError as error:
            log.error("Can't save %s: %s", table.path, error)
            clause, reason = None, "The server couldn't save that move. Try it again."
        await socket.send_json({"type": "refused", "clause": clause, "reason": reason})
