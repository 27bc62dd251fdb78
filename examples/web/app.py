"""The routes: the page, what it needs to know, new tables and the record."""

import logging
from collections.abc import Sequence
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, PlainTextResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

import jantrick as jt

from . import messages, views
from .hosts import OwnSiteOnly
from .lobby import Lobby, LobbyFull
from .sockets import sit_down
from .words import UNKNOWN_LANGUAGE, WORDS, SetupError, say

MAX_MESSAGE_BYTES = 2048
STATIC = Path(__file__).parent / "static"
ASK_AGAIN = {"Cache-Control": "no-cache"}

log = logging.getLogger(__name__)


class FreshFiles(StaticFiles):
    """Has browsers check their copies, so that an upgrade leaves no mix of old and new scripts."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(ASK_AGAIN)
        return response


def create_app(lobby: Lobby, hosts: Sequence[str] = (), sites: Sequence[str] = ()) -> Starlette:
    """The app. Its server has to limit WebSocket messages, as `__main__.py` does."""
    routes = [
        Route("/", page),
        Route("/deck", deck),
        Route("/rules", how_to_play),
        Route("/game", about_game),
        Route("/tables", new_table, methods=["POST"]),
        Route("/record/{key}", record),
        WebSocketRoute("/socket/{key}", sit_down),
        # The page uses the first. Under the second, browsers may still hold release 1.0's files.
        Mount("/files", FreshFiles(directory=STATIC)),
        Mount("/static", StaticFiles(directory=STATIC)),
    ]
    guard = Middleware(OwnSiteOnly, hosts, sites)
    app = Starlette(routes=routes, middleware=[guard], max_body_size=MAX_MESSAGE_BYTES)
    app.state.lobby = lobby
    return app


async def page(request: Request) -> Response:
    policy = {"Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'"}
    return FileResponse(STATIC / "index.html", headers=policy | ASK_AGAIN)


async def deck(request: Request) -> Response:
    return JSONResponse(messages.deck())


async def how_to_play(request: Request) -> Response:
    text = request.query_params.get("rules")
    try:
        rules = jt.loads(text, jt.Rules) if text else jt.Rules()
    except ValueError as error:
        return PlainTextResponse(str(error), 400)
    return JSONResponse(messages.how_to_play(rules, _language(request)))


async def about_game(request: Request) -> Response:
    return JSONResponse(views.about_game())


async def new_table(request: Request) -> Response:
    lang = _language(request)
    # Browsers don't let other sites send this type, so those can't fill the lobby.
    kind = request.headers.get("content-type", "").partition(";")[0]
    if kind.strip().lower() != "application/json":
        return PlainTextResponse("send application/json", 415)
    try:
        table = request.app.state.lobby.create(*messages.read_setup(await request.body()))
    except ClientDisconnect:
        return PlainTextResponse("the request was cut short", 400)
    except SetupError as error:
        return PlainTextResponse(error.messages[lang], 503 if isinstance(error, LobbyFull) else 400)
    except ValueError as error:
        return PlainTextResponse(str(error), 400)
    except OSError as error:
        log.error("Can't save a new table: %s", error)
        return PlainTextResponse(say(lang, "setup.unsaved"), 503)
    seats = [{"name": each.name, "key": None if each.bot else each.key} for each in table.players]
    return JSONResponse({"seats": seats, "spectator": table.spectator}, 201)


async def record(request: Request) -> Response:
    table = request.app.state.lobby.find(request.path_params["key"])
    if table is None:
        return PlainTextResponse("no table has this link", 404)
    if not table.finished:
        return PlainTextResponse("the record shows every hand, so it waits for the end", 409)
    download = {"Content-Disposition": 'attachment; filename="jantrick-match.txt"'}
    return PlainTextResponse(jt.write_record(table.state), headers=download)


def _language(request: Request) -> str:
    lang = request.query_params.get("lang", "en")
    if lang not in WORDS:
        raise HTTPException(400, UNKNOWN_LANGUAGE)
    return lang
