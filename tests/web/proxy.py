"""A reverse proxy on loopback, as a site has: HTTPS, a path of its own and `Host` changed."""

import re
import socket
import socketserver
import ssl
import subprocess
import threading
from contextlib import contextmanager, suppress
from select import select

from tests.web.tabs import FRIENDS_HOST

PREFIX = b"/games/jantrick"
BAD_GATEWAY = b"HTTP/1.1 502 Bad Gateway\r\nContent-Type: text/html\r\nConnection: close\r\n\r\n<p>"
NOT_FOUND = b"HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n"


@contextmanager
def proxy_to(port, folder):
    """Gives the address that the page has behind it."""
    key, certificate = folder / "key.pem", folder / "certificate.pem"
    command = ["openssl", "req", "-x509", "-nodes", "-subj", f"/CN={FRIENDS_HOST}", "-newkey", "ec"]
    command += ["-pkeyopt", "ec_paramgen_curve:P-256", "-keyout", key, "-out", certificate]
    subprocess.run(command, check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(certificate, key)

    def serve(connection, *_):
        with suppress(OSError), tls.wrap_socket(connection, server_side=True) as browser:
            _forward(browser, port)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), serve) as proxy:
        proxy.daemon_threads = True
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        try:
            yield f"https://{FRIENDS_HOST}:{proxy.server_address[1]}{PREFIX.decode()}/"
        finally:
            proxy.shutdown()


def _forward(browser, port):
    """One request, or one WebSocket."""
    request = b""
    while b"\r\n\r\n" not in request:
        if not (received := browser.recv(65536)):
            return
        request += received
    method, _, rest = request.partition(b" ")
    if not rest.startswith(PREFIX + b"/"):
        browser.sendall(NOT_FOUND)
        return
    rest = re.sub(rb"\nHost: \S+", b"\nHost: 127.0.0.1:%d" % port, rest.removeprefix(PREFIX))
    rest = rest.replace(b"Connection: keep-alive", b"Connection: close")
    try:
        server = socket.create_connection(("127.0.0.1", port))
    except ConnectionRefusedError:
        browser.sendall(BAD_GATEWAY)
        return
    with server:
        server.sendall(method + b" " + rest)
        while True:
            source = select([browser, server], [], [])[0][0]
            if not (data := source.recv(65536)):
                return
            (server if source is browser else browser).sendall(data)
