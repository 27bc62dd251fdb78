"""The routes: the page, what it needs to know, new tables and finished ones."""

import mimetypes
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

from . import messages
from .hosts import OwnSiteOnly
from .lobby import Lobby
from .sockets import sit_down
from .table import Table, new_key, rematch_key
from .words import UNKNOWN_LANGUAGE, WORDS, Refused

MAX_MESSAGE_BYTES = 2048
STATIC = Path(__file__).parent / "static"
ASK_AGAIN = {"Cache-Control": "no-cache"}
# Python takes these from the system, and Windows may call a script plain text, which won't run.
MEDIA_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}


class FreshFiles(StaticFiles):
    """Has browsers check their copies, so that an upgrade leaves no mix of old and new scripts."""

    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(ASK_AGAIN)
        return response


def create_app(lobby: Lobby, hosts: Sequence[str] = (), sites: Sequence[str] = ()) -> Starlette:
    """The app. Its server has to limit WebSocket messages, as `__main__.py` does."""
    for suffix, media_type in MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    routes = [
        Route("/", page),
        Route("/deck", deck),
        Route("/rules", how_to_play),
        Route("/tables", new_table, methods=["POST"]),
        Route("/record/{key}", record),
        Route("/tricks/{key}", tricks),
        Route("/rematch/{key}", rematch, methods=["POST"]),
        WebSocketRoute("/socket/{key}", sit_down),
        Mount("/files", FreshFiles(directory=STATIC)),
    ]
    guard = Middleware(OwnSiteOnly, hosts, sites)
    app = Starlette(routes=routes, middleware=[guard], max_body_size=MAX_MESSAGE_BYTES)
    app.add_exception_handler(Refused, refuse)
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


async def new_table(request: Request) -> Response:
    _language(request)  # refused now, before a table is made
    # Browsers don't let other sites send this type, so those can't fill the lobby.
    kind = request.headers.get("content-type", "").partition(";")[0]
    if kind.strip().lower() != "application/json":
        return PlainTextResponse("send application/json", 415)
    try:
        rules, players = messages.read_setup(await request.body())
        table = request.app.state.lobby.create(rules, players, spectator=new_key())
    except ClientDisconnect:
        return PlainTextResponse("the request was cut short", 400)
    except ValueError as error:
        return PlainTextResponse(str(error), 400)
    seats = [{"name": each.name, "key": None if each.bot else each.key} for each in players]
    return JSONResponse({"seats": seats, "spectator": table.spectator}, 201)


async def record(request: Request) -> Response:
    name, text = messages.record(_finished_table(request), _language(request))
    download = {"Content-Disposition": f'attachment; filename="{name}"'}
    return PlainTextResponse(text, headers=download)


async def tricks(request: Request) -> Response:
    return JSONResponse(messages.tricks(_finished_table(request), _language(request)))


async def rematch(request: Request) -> Response:
    table, key = _finished_table(request), request.path_params["key"]
    if table.seats[key] is None:
        raise Refused(403, "trouble.only-watching")
    request.app.state.lobby.rematch(table)
    return JSONResponse({"key": rematch_key(key)})


async def refuse(request: Request, refusal: Exception) -> Response:
    assert isinstance(refusal, Refused)
    return PlainTextResponse(refusal.messages[_language(request)], refusal.status)


def _finished_table(request: Request) -> Table:
    table: Table = request.app.state.lobby.find(request.path_params["key"])
    if not table.finished:
        raise Refused(409, "trouble.unfinished")
    return table


def _language(request: Request) -> str:
    lang = request.query_params.get("lang", "en")
    if lang not in WORDS:
        raise HTTPException(400, UNKNOWN_LANGUAGE)
    return lang
