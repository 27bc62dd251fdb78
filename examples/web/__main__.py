"""Serves a Jantrick table for friends. Example: python -m examples.web --port 8080"""

import argparse
import asyncio
import logging
import re
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn
from filelock import Timeout

from .app import MAX_MESSAGE_BYTES, create_app
from .lobby import Lobby

SHUTDOWN_SECONDS = 2  # then a page that has stopped reading or sending is cut off


def main() -> None:
    parser = argparse.ArgumentParser("python -m examples.web", description=__doc__)
    option = parser.add_argument
    option("--host", default="127.0.0.1", help="where to listen (default: this computer only)")
    option("--port", type=int, default=8000, help="0 for any free port (default: 8000)")
    option("--data", type=Path, default=".tables", help="folder of saves (default: .tables)")
    option(
        "--allow-host",
        action="append",
        default=[],
        type=_host_name,
        metavar="NAME",
        help="a further name that the page is opened by, such as a proxy's (may be repeated)",
    )
    options = parser.parse_args()
    logging.basicConfig(format="%(levelname)s: %(message)s")

    try:
        lobby = Lobby(options.data)
    except Timeout:
        parser.exit(1, f"Can't keep tables in {options.data}: another server is using it\n")
    except OSError as error:
        parser.exit(1, f"Can't keep tables in {options.data}: {error.strerror}\n")
    try:
        listener = _listen(options.host, options.port)
    except (OSError, OverflowError) as error:
        parser.exit(1, f"Can't listen on {options.host}, port {options.port}: {error}\n")

    host = f"[{options.host}]" if listener.family == socket.AF_INET6 else options.host
    print(f"Jantrick is at http://{host}:{listener.getsockname()[1]}/ (Ctrl-C stops)", flush=True)
    config = uvicorn.Config(
        create_app(lobby, hosts=[options.host], sites=options.allow_host),
        ws_max_size=MAX_MESSAGE_BYTES,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        log_level="warning",  # a chattier one would print the paths asked for, and so the keys
    )
    logging.getLogger("uvicorn.error").addFilter(_is_no_cancellation)
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    bound = socket.create_server((host, port), family=family)
    # asyncio turns Nagle's delay off only on a socket that names its protocol.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, bound.detach())


def _host_name(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+", text, re.ASCII):
        raise argparse.ArgumentTypeError("give a name alone, such as cards.example.org")
    return text


def _is_no_cancellation(record: logging.LogRecord) -> bool:
    """A request cut off at shutdown needs no traceback."""
    return not (record.exc_info and isinstance(record.exc_info[1], asyncio.CancelledError))


if __name__ == "__main__":
    main()
