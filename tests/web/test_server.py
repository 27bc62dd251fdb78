"""The server, as a client without a browser meets it."""

import ast
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack
from urllib.request import ProxyHandler, build_opener

import pytest

import jantrick as jt
from examples.web.app import MAX_MESSAGE_BYTES, STATIC
from examples.web.sockets import MAX_PAGES_PER_LINK
from tests.helpers import ROOT
from tests.web.leaks import leaks
from tests.web.server import PATIENCE, SEEDED, Client, setup


def test_a_match_against_each_kind_of_bot_ends_with_a_record(server):
    keys = server.create(None, "random", "careful", "search", deals=1, void_bomb="forced")
    with server.join(keys[None]) as spectator, server.join(keys[0]) as player:
        player.move()
        for key in (keys[0], keys[None]):
            assert server.request(f"record/{key}")[0] == server.request(f"tricks/{key}")[0] == 409
            assert server.request(f"rematch/{key}", {})[0] == 409
        player.finish()
        spectator.finish()
    state = server.saved_state(keys[0])
    assert state.rules == jt.Rules(4, deals=1, void_bomb="forced")
    record = jt.write_record(state, names=["Player"] * 4)
    assert server.request(f"record/{keys[None]}") == (200, record)
    for seat, client in ((0, player), (None, spectator)):
        assert leaks(client.frames, seat, state) == set()
        assert client.shows(state, seat)
        screens = [json.loads(frame)["screen"] for frame in client.frames[2:]]
        whole = jt.screen(state, seat, since=screens[0]["since"], names=["Player"] * 4)
        assert [event for screen in screens for event in screen["events"]] == whole["events"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("when", "secret"),
    [
        ("True", "f'Hint: {min(state.hands[1])}.'"),
        ("view.deal_number == 2 and len(view.tricks) == 11", "str(state.hands[1])"),
        ("view.phase == 'passing'", "str(getattr(jt.view(state, 1).passed, 'to_previous', ''))"),
        ("True", "state.seed"),
    ],
    ids=["in-a-sentence", "one-last-card", "a-pass-too-soon", "the-seed"],
)
def test_the_leak_check_sees_a_planted_leak(start_server, when, secret):
    server = start_server(f"""{SEEDED}
def leaky(state, seat, honest=jt.screen, **options):
    view = jt.view(state, seat)
    leaks = hasattr(state, "hands") and state.hands[1] and {when}
    return honest(state, seat, **options) | {{"extra": {secret} if leaks else None}}
jt.screen = leaky
""")
    key = server.create(deals=2)[0]
    with server.join(key) as player:
        player.finish()
    assert leaks(player.frames, 0, server.saved_state(key))


def test_links_are_long_random_and_only_for_people(server):
    tables = [server.create(None, None, "random") for _ in range(4)]
    keys = [table[seat] for table in tables for seat in (0, 1, None)]
    assert all(re.fullmatch("[0-9a-f]{32}", key) for key in keys)
    assert len({half for key in keys for half in (key[:16], key[16:])}) == 2 * len(keys)
    assert tables[0][2] is None
    saved = server.save_of(keys[0])
    for wrong in (keys[0][:-1], saved.stem, json.loads(saved.read_text())["players"][2]["key"]):
        with server.join(wrong) as client:
            assert client.why_turned_away().startswith("No table")
        assert server.request(f"record/{wrong}")[0] == 404
    with server.join(keys[2]) as spectator:
        spectator.receive("screen")
    assert not any(key in frame for key in keys for frame in spectator.frames)


def test_moves_are_tied_to_their_seat_and_their_turn(server):
    keys = server.create(None, None, None)
    dealt = server.saved_state(keys[0])
    own, others = (jt.legal_moves(dealt, seat)[0] for seat in (0, 1))
    with server.join(keys[0]) as player, server.join(keys[None]) as spectator:
        for client, move in ((player, others), (player, jt.Score()), (spectator, others)):
            client.wait_until(lambda screen: True)
            client.send(move)
            assert client.receive("refused")["clause"] == "turn.own-move"
        for _ in range(2):
            player.send(own, jt.view(dealt, 0).turn)
        assert player.receive("refused")["clause"] == "turn.stale"
    assert server.saved_state(keys[0]) == jt.apply(dealt, own)


def test_a_bad_message_gets_a_reason_and_play_goes_on(server):
    key = server.create(None, None, None)[0]
    dealt = server.saved_state(key)
    turn, play = jt.view(dealt, 0).turn, {"type": "Play", "seat": 0, "card": "R1"}
    moves = [None, "R1", "\ud800", {}, play | {"\ud800": 1}, play | {"card": "X9"}]
    moves += [play | {"seat": "0"}, play | {"seat": -1}]
    with server.join(key, "ja") as player:
        for text in ("", "{", "[]", "null", "[" * 2000, b"\xff", json.dumps({"move": play})):
            player.socket.send(text)
            assert player.receive("refused")["reason"].startswith("That is not a move: "), text
        for move, token in [*((move, turn) for move in moves), (play, None), (play, 1)]:
            with pytest.raises(jt.JantrickError) as refused:
                jt.submit(dealt, move, by=0, turn=token, lang="ja")
            player.socket.send(json.dumps({"move": move, "turn": token}))
            reason = refused.value.message("ja", names=["Player"] * 3)
            assert player.receive("refused")["reason"] == reason
        player.move()
        assert player.screen["passed"]


def test_messages_have_a_size_limit(server):
    with server.join(server.create()[0]) as player:
        player.socket.send(" " * MAX_MESSAGE_BYTES)
        player.receive("refused")
        player.socket.send(" " * (MAX_MESSAGE_BYTES + 1))
        assert player.closing_code() == 1009
    body = json.dumps(setup()).encode()
    assert server.request("tables", body.ljust(MAX_MESSAGE_BYTES))[0] == 201
    assert server.request("tables", body.ljust(MAX_MESSAGE_BYTES + 1))[0] == 413


def test_a_crowd_of_spectators_is_limited_and_keeps_no_player_out(server):
    keys = server.create()
    with ExitStack() as crowd:
        for _ in range(MAX_PAGES_PER_LINK):
            crowd.enter_context(server.join(keys[None])).receive("screen")
        with server.join(keys[None]) as late, server.join(keys[0]) as player:
            assert late.why_turned_away() == "This link is open in too many places."
            player.move()


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (b"\xff{", "not JSON"),
        ([], "expected"),
        (setup() | {"players": [1, 2, 3]}, "for each player"),
        (setup() | {"players": setup()["players"][:2]}, "for 3 seats, not 2"),
        (setup() | {"rules": setup()["rules"] | {"deals": 101}}, "1 to 100"),
        (setup() | {"rules": setup()["rules"] | {"break_on": "never"}}, "break_on"),
        (setup("random", "random", "random"), "at least one seat"),
        (setup(None, "random", "clever"), "a bot must be one of"),
        (setup(None, "random", []), "a bot must be one of"),
        *[
            (setup(name=name), "a name must be")
            for name in (" ", "x" * 21, 7, "a\x1b[0m", "a\u202eb", "\ud800", "\u200d")
        ],
    ],
)
def test_a_bad_setup_gets_a_reason_and_makes_no_table(server, body, reason):
    before = set(server.data.glob("*.json"))
    status, text = server.request("tables", body)
    assert (status, reason in text) == (400, True), text
    assert set(server.data.glob("*.json")) == before


def test_a_form_on_another_site_cannot_create_a_table(server):
    assert server.request("tables", setup(), kind="text/plain")[0] == 415


@pytest.mark.parametrize(
    ("typed", "kept"),
    [
        ("<b>&amp;", "<b>&amp;"),
        ("e\u0301" * 20, "é" * 20),
        (" グー\u3000チョキ ", "グー チョキ"),
        ("🧑\u200d🚀", "🧑\u200d🚀"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_names_are_tidied_but_not_escaped(server, typed, kept):
    with server.join(server.create(name=typed)[0]) as player:
        assert player.receive("players")["players"][0] == {"name": kept, "bot": None}


def test_tables_are_limited_and_only_a_long_idle_one_gives_way_but_is_kept(start_server):
    server = start_server("from examples.web import lobby\nlobby.MAX_TABLES = 2")
    watched, idle = (server.create(None, None, None)[0] for _ in range(2))
    full = (503, "this server is full: it keeps at most 2 tables")
    assert server.request("tables", setup()) == full
    for age, key in enumerate((watched, idle)):
        os.utime(server.save_of(key), (age, age))
    with server.join(watched) as player:
        player.receive("screen")
        server.create()
        assert server.request("tables", setup()) == full
    with server.join(idle) as player:
        player.move()
        assert player.screen["passed"]


def test_a_bot_that_thinks_for_ever_holds_up_nobody(start_server):
    server = start_server("""
import threading
from examples.web.table import BOTS
def ponder(view, rng):
    print("thinking", flush=True)
    threading.Event().wait()
BOTS["search"] = ponder
""")
    with server.join(server.create(None, "search", "search")[0]) as player:
        assert server.process.stdout.readline() == b"thinking\n"
        player.move()
        assert player.screen["passed"]


def test_it_listens_on_loopback_and_starts_and_stops_in_plain_words(start_server, tmp_path):
    server = start_server("import signal\nsignal.signal(signal.SIGINT, signal.default_int_handler)")
    assert server.url.startswith("http://127.0.0.1:")
    for options, message in (
        ([f"--port={server.port}", f"--data={tmp_path}"], "Can't listen on 127.0.0.1"),
        (["--port=0", f"--data={server.data}"], f"Can't keep tables in {server.data}: another"),
        (["--port=0", f"--data={tmp_path / 'log'}"], "Can't keep tables in"),
    ):
        command = [sys.executable, "-m", "examples.web", *options]
        failed = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
        assert (failed.returncode, failed.stderr[: len(message)]) == (1, message)
    with server.join(server.create()[0]) as player:
        player.move()
        server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(PATIENCE), server.log()) == (0, "")


def test_replies_are_not_held_back_by_nagles_delay(start_server):
    server = start_server("""
import socket
from examples.web import messages
accepted, accept = [], socket.socket.accept
socket.socket.accept = lambda listener: accepted.append(accept(listener)) or accepted[-1]
messages.deck = lambda: bool(accepted[-1][0].getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY))
""")
    assert server.request("deck") == (200, "true")


def test_files_keep_their_types_whatever_the_system_says_and_are_never_stale(start_server):
    server = start_server("""
import mimetypes
for suffix in (".html", ".css", ".js", ".json", ".svg"):
    mimetypes.add_type("text/plain", suffix)
""")
    kinds = {"js": "text/javascript", "css": "text/css", "json": "application/json"}
    kinds |= {"svg": "image/svg+xml", "html": "text/html"}
    paths = {"": "html"}
    for file in STATIC.rglob("*.*"):
        paths[f"files/{file.relative_to(STATIC).as_posix()}"] = file.suffix[1:]
    for path, suffix in paths.items():
        with build_opener(ProxyHandler({})).open(server.url + path) as reply:
            assert reply.headers.get_content_type() == kinds[suffix]
            assert reply.headers["Cache-Control"] == "no-cache"


def test_a_socket_that_names_no_language_gets_screens_in_english(server):
    key = server.create(None, None, None)[0]
    with Client(f"ws://127.0.0.1:{server.port}/socket/{key}") as page:
        page.receive("screen")
    assert page.shows(server.saved_state(key), 0)


def test_the_example_uses_public_names_only():
    for path in (ROOT / "examples/web").glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Import() | ast.ImportFrom() if "jantrick" in ast.unparse(node):
                    assert not re.search(r"\b_", ast.unparse(node))
                case ast.Attribute(value, name) if name.startswith("_") and not name.endswith("__"):
                    assert ast.unparse(value) == "self"
