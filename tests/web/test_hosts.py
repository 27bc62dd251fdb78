"""Who may call the server, and what it does when a caller misbehaves."""

import signal
import socket

import pytest
from websockets.exceptions import InvalidStatus

from tests.web.server import PATIENCE, Server, setup

HALF_A_REQUEST = (
    b"POST /tables HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
    b"Content-Length: 99\r\nExpect: 100-continue\r\n\r\n{"
)


@pytest.fixture(scope="module")
def behind_a_proxy(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("web"), options=["--allow-host=Cards.test"])
    yield server
    server.kill()
    assert server.log() == ""


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:8000", "Origin": "http://localhost:8000"}, 201),
        ({"Host": "192.0.2.7:8000", "Origin": "http://192.0.2.7:8000"}, 201),
        ({"Host": "[::1]:8000"}, 201),
        ({"Host": socket.gethostname()}, 201),
        ({"Host": "cards.test", "Origin": "https://cards.test"}, 201),
        ({"Origin": "https://cards.test"}, 201),
        ({"Host": "other.test"}, 400),
        ({"Host": "other.test", "Origin": "http://other.test"}, 400),
        ({"Host": "127.0.0.1.other.test"}, 400),
        ({"Host": "[oops"}, 400),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
    ],
    ids=str,
)
def test_only_the_servers_own_site_creates_tables(behind_a_proxy, headers, status):
    before = len(list(behind_a_proxy.data.iterdir()))
    assert behind_a_proxy.request("tables", setup(), **headers)[0] == status
    assert len(list(behind_a_proxy.data.iterdir())) == before + (status == 201)


def test_another_site_gets_no_page_and_no_socket(server):
    assert server.request("", Host="other.test")[0] == 400
    key = server.create()[0]
    with pytest.raises(InvalidStatus, match="403"), server.join(key, origin="http://other.test"):
        pass


@pytest.mark.parametrize("kind", ["Application/JSON", "application/json ; charset=UTF-8"])
def test_the_type_of_a_request_may_be_spelled_in_any_way(server, kind):
    assert server.request("tables", setup(), kind)[0] == 201


def start_a_request(server):
    """A connection whose request the server has begun to read."""
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(HALF_A_REQUEST)
    assert b"100 Continue" in connection.recv(100)
    return connection


def test_a_dropped_request_logs_nothing(start_server):
    server = start_server()
    start_a_request(server).close()
    server.process.terminate()
    server.process.wait(PATIENCE)
    assert server.log() == ""


@pytest.mark.parametrize("stops", ["reading", "sending"])
def test_a_caller_that_stops_does_not_block_shutdown(start_server, stops):
    server = start_server("""
import signal
from examples.web import __main__, messages
signal.signal(signal.SIGINT, signal.default_int_handler)
__main__.SHUTDOWN_SECONDS = 0.2
messages.sheet = lambda view: {"more than any buffer holds": "x" * 20_000_000}
""")
    caller = start_a_request(server) if stops == "sending" else stop_reading(server)
    with caller:
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0


def stop_reading(server):
    """A page's socket, read only until the long message has begun."""
    connection = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    connection.sendall(
        f"GET /socket/{server.create()[0]}?lang=en HTTP/1.1\r\nHost: localhost\r\n"
        "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
        f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
    )
    while b"xxxxxxxx" not in (received := connection.recv(1000)):
        assert received
    return connection
