"""The example's server in a process of its own, and a client for it that needs no browser."""

import json
import re
import secrets
import subprocess
import sys
import time
from random import Random
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

import jantrick as jt
from examples.web.sockets import TURNED_AWAY
from tests.helpers import ROOT

PATIENCE = 60  # seconds; only a failing test waits this long
NAMES = ("Ann", "Bo", "Cy", "Di")
# A prelude that makes the deals and the bots' choices the same in every run.
SEEDED = """
import functools, random, jantrick as jt
from examples.web import table
jt.new_match = functools.partial(jt.new_match, seed=2**100 + 1)
table.Random = functools.partial(random.Random, 1)
"""


def eventually(look, what):
    deadline = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return found


def setup(*bots, name="Player", **rules):
    """What the page sends for a new table. A seat's bot is `None` for a person."""
    bots = bots or (None, "random", "random")
    players = [{"name": name, "bot": bot} for bot in bots]
    return {"rules": jt.to_data(jt.Rules(len(bots), **rules)), "players": players}


def played_until(condition, rules):
    """The first state, in a series of seeded random matches, in which seat 0's view meets it."""
    rng = Random(0)
    for seed in range(2**100, 2**100 + 100):
        state = jt.new_match(rules, seed=seed)
        while not isinstance(state, jt.Finished):
            state = jt.advance(jt.apply(state, rng.choice(jt.legal_moves(state))))
            if condition(jt.view(state, 0)):
                return state
    raise AssertionError("no match came to that")


def save_table(folder, state, names=NAMES, bot=None):
    """Leaves a table for a server to find, and gives its keys. Seat 0 is always a person's."""
    keys = {seat: secrets.token_hex(16) for seat in (None, *range(state.rules.players))}
    players = [
        {"name": name, "bot": bot if seat else None, "key": keys[seat]}
        for seat, name in enumerate(names[: state.rules.players])
    ]
    saved = {"players": players, "spectator": keys[None], "state": jt.to_data(state)}
    (folder / "tables").mkdir(exist_ok=True)
    (folder / "tables" / f"{secrets.token_hex(16)}.json").write_text(json.dumps(saved))
    return keys


class Server:
    def __init__(self, folder, prelude="", options=()):
        self.data, self._log, self._prelude = folder / "tables", folder / "log", prelude
        self.port, self._options = 0, options
        self.start()

    def start(self):
        """Starts it, on the same port as before if it has run before."""
        program = f"{self._prelude}\nfrom examples.web.__main__ import main\nmain()"
        command = [sys.executable, "-c", program, f"--port={self.port}", f"--data={self.data}"]
        command += self._options
        with self._log.open("a") as log:
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=log)
        found = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline().decode())
        assert found, self.log()
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def log(self):
        return self._log.read_text()

    def request(self, path, body=None, kind="application/json", **headers):
        """The status and the text of the reply. With a body it is a POST."""
        data = body if isinstance(body, bytes | None) else json.dumps(body).encode()
        request = Request(self.url + path, data, {"Content-Type": kind, **headers})
        try:
            reply = build_opener(ProxyHandler({})).open(request, timeout=PATIENCE)
        except HTTPError as error:
            reply = error
        with reply:
            return reply.status, reply.read().decode()

    def create(self, *bots, **options):
        """A new table's keys, by seat. The spectators' is under `None`."""
        status, text = self.request("tables", setup(*bots, **options))
        assert status == 201, text
        table = json.loads(text)
        return {None: table["spectator"]} | dict(enumerate(s["key"] for s in table["seats"]))

    def save(self, state, names=NAMES, bot=None):
        """A table in that state, which the server finds when a link first asks for it."""
        return save_table(self.data.parent, state, names, bot)

    def save_of(self, key):
        return next(path for path in self.data.glob("*.json") if key.encode() in path.read_bytes())

    def saved_state(self, key):
        return jt.from_data(json.loads(self.save_of(key).read_text())["state"], jt.State)

    def join(self, key, lang="en", **options):
        return Client(f"ws://127.0.0.1:{self.port}/socket/{key}?lang={lang}", **options)


class Client:
    def __init__(self, url, **options):
        options = {"proxy": None, "max_queue": None, "open_timeout": PATIENCE} | options
        self._connection = connect(url, **options)
        self.frames = []
        self.screen = None

    def __enter__(self):
        self.socket = self._connection.__enter__()
        return self

    def __exit__(self, *error):
        self._connection.__exit__(*error)

    def receive(self, kind):
        """The next message of that type."""
        while True:
            self.frames.append(self.socket.recv(PATIENCE))
            message = json.loads(self.frames[-1])
            self.screen = message.get("screen", self.screen)
            if message["type"] == kind:
                return message

    def why_turned_away(self):
        reason = self.receive("turned-away")["reason"]
        assert (self.closing_code(), len(self.frames)) == (TURNED_AWAY, 1)
        return reason

    def closing_code(self):
        with pytest.raises(ConnectionClosed) as closed:
            self.receive("nothing")
        return closed.value.rcvd.code

    def wait_until(self, condition):
        while self.screen is None or not condition(self.screen):
            self.receive("screen")
        return self.screen

    def send(self, move, turn=None):
        self.socket.send(
            json.dumps({"move": jt.to_data(move), "turn": turn or self.screen["turn"]})
        )

    def first_move(self):
        seat, hand = self.screen["seat"], self.screen["hand"]
        cards = [jt.parse_card(each["card"]) for each in hand if each["playable"]]
        passing = self.screen["phase"] == "passing"
        return jt.Pass(seat, *cards[:2]) if passing else jt.Play(seat, cards[0])

    def move(self):
        """Waits for the seat's turn and makes a move, unless the match ends first."""
        before = self.wait_until(lambda screen: is_own_turn(screen) or screen["winners"])
        if is_own_turn(before):
            self.send(self.first_move())
            self.wait_until(lambda screen: screen["turn"] != before["turn"])

    def finish(self):
        while not (self.screen and self.screen["winners"]):
            self.move()

    def shows(self, state, seat):
        """Whether its last screen is of that state, whatever events came with it."""
        expected = jt.screen(state, seat, names=self.screen["names"])
        return all(
            self.screen[key] == expected[key] for key in expected.keys() - {"events", "since"}
        )


def is_own_turn(screen):
    return screen["seat"] in screen["to_act"]
