"""Serves a Jantrick table for friends. Example: python -m examples.web --port 8080"""

import argparse
import logging
import socket
from contextlib import suppress
from pathlib import Path

import uvicorn

from .app import MAX_MESSAGE_BYTES, create_app
from .lobby import Lobby


def main() -> None:
    parser = argparse.ArgumentParser("python -m examples.web", description=__doc__)
    option = parser.add_argument
    option("--host", default="127.0.0.1", help="where to listen (default: this computer only)")
    option("--port", type=int, default=8000, help="0 for any free port (default: 8000)")
    option("--data", type=Path, default=".tables", help="folder of saves (default: .tables)")
    options = parser.parse_args()
    logging.basicConfig(format="%(levelname)s: %(message)s")

    ipv6 = ":" in options.host
    try:
        lobby = Lobby(options.data)
    except OSError as error:
        parser.exit(1, f"Can't keep tables in {options.data}: {error.strerror}\n")
    try:
        family = socket.AF_INET6 if ipv6 else socket.AF_INET
        listener = socket.create_server((options.host, options.port), family=family)
    except (OSError, OverflowError) as error:
        parser.exit(1, f"Can't listen on {options.host}, port {options.port}: {error}\n")

    host = f"[{options.host}]" if ipv6 else options.host
    print(f"Jantrick is at http://{host}:{listener.getsockname()[1]}/ (Ctrl-C stops)", flush=True)
    # A chattier log level would print the addresses asked for, and so the seats' keys.
    config = uvicorn.Config(create_app(lobby), ws_max_size=MAX_MESSAGE_BYTES, log_level="warning")
    with suppress(KeyboardInterrupt):
        uvicorn.Server(config).run([listener])


if __name__ == "__main__":
    main()
