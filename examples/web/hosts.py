"""Keeps other sites' pages from using this server through a visitor's browser."""

import socket
from collections.abc import Sequence
from ipaddress import ip_address
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.middleware.trustedhost import TrustedHostMiddleware
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send


class OwnSiteOnly(TrustedHostMiddleware):
    """Starlette's check of `Host`, widened to any IP address, and a check of `Origin`.

    Another site can point a name of its own at this server, but it can't pose as an address. So
    friends may come by whichever address reaches this computer.
    """

    def __init__(self, app: ASGIApp, hosts: Sequence[str], sites: Sequence[str]) -> None:
        """Both are further names of this server. Pages of `sites` may also call it by another."""
        self.sites = [site.lower() for site in sites]
        computer = socket.gethostname()
        own = ["localhost", computer, f"{computer.partition('.')[0]}.local"]
        super().__init__(app, [*own, *hosts, *sites], www_redirect=False)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers(raw=scope.get("headers", []))
        host, origin = headers.get("host", ""), headers.get("origin")
        if origin and origin.partition("://")[2] != host and _hostname(origin) not in self.sites:
            refusal = PlainTextResponse("this page is another site's: see --allow-host", 403)
            await refusal(scope, receive, send)
        elif _is_address(_hostname(f"//{host}")):
            await self.app(scope, receive, send)
        else:
            await super().__call__(scope, receive, send)


def _hostname(url: str) -> str:
    try:
        return urlsplit(url).hostname or ""
    except ValueError:
        return ""


def _is_address(hostname: str) -> bool:
    try:
        ip_address(hostname)
    except ValueError:
        return False
    return True
