"""The FastAPI example serves a whole match, and keeps to its own OpenAPI document."""

import json
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import pytest
from jsonschema import Draft202012Validator

from tests.helpers import ROOT

pytest.importorskip("fastapi")
SEAT = "/seats/{key}"


class Client:
    def __init__(self, port):
        self.port = port
        _, self.openapi = self.send("get", "/openapi.json")

    def send(self, method, url, body=None):
        with closing(HTTPConnection("127.0.0.1", self.port, timeout=60)) as connection:
            text = None if body is None else json.dumps(body)
            connection.request(method.upper(), url, text, {"content-type": "application/json"})
            reply = connection.getresponse()
            return reply.status, json.loads(reply.read() or "null")

    def ask(self, method, path, body=None, *, key="", query=""):
        """The status and the reply, which is checked against the document, as a good request is."""
        status, reply = self.send(method, path.format(key=key) + query, body)
        operation = self.openapi["paths"][path][method]
        described = operation["responses"][str(status)]
        if reply is not None:
            self.validator(described).validate(reply)
        if status < 300 and body is not None:
            self.validator(operation["requestBody"]).validate(body)
        return status, reply

    def validator(self, described):
        schema = described["content"]["application/json"]["schema"]
        return Draft202012Validator(schema | {"components": self.openapi["components"]})


@contextmanager
def serving(folder):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        command = [sys.executable, "-m", "uvicorn", "examples.service:app", "--app-dir", ROOT]
        command += ["--fd", str(listener.fileno()), "--log-level", "warning"]
        with subprocess.Popen(command, cwd=folder, pass_fds=[listener.fileno()]) as server:
            try:
                yield Client(listener.getsockname()[1])
            finally:
                server.terminate()


def click(screen):
    first, *others = [each["card"] for each in screen["hand"] if each["playable"]]
    move = {"type": "Play", "seat": screen["seat"], "card": first}
    if screen["phase"] == "passing":
        move = f"{first} {others[0]}"  # as typed
    return {"move": move, "turn": screen["turn"]}


@pytest.mark.slow
def test_a_whole_match_is_served_across_a_restart(tmp_path):
    def move(key):
        _, screen = client.ask("get", SEAT, key=key)
        if screen["seat"] in screen["to_act"]:
            assert client.ask("post", SEAT, click(screen), key=key) == (204, None)
        return screen

    with serving(tmp_path) as client, ThreadPoolExecutor() as pool:
        _, keys = client.ask("post", "/matches", {"players": 3, "deals": 2, "bomb_points": -3})
        list(pool.map(move, keys))  # all pass at once, and no pass is lost
    with serving(tmp_path) as client:
        _, screen = client.ask("get", SEAT, key=keys[0])
        assert screen["phase"] == "playing"
        while screen["to_act"]:
            move(keys[screen["to_act"][0]])
            _, screen = client.ask("get", SEAT, key=keys[0], query=f"?since={screen['cursor']}")
    assert (screen["phase"], screen["deal_number"], sum(screen["totals"])) == ("finished", 2, 0)


def test_what_is_bad_is_refused_and_the_document_has_the_real_schemas(tmp_path):
    with serving(tmp_path) as client:
        status, reply = client.ask("post", "/matches", {"players": 5})
        assert (status, reply["detail"][0]["loc"]) == (422, ["body", "players"])
        _, [key, *_] = client.ask("post", "/matches", {"passing": False})
        _, screen = client.ask("get", SEAT, key=key)

        def refusal(seat, card, turn=screen["turn"]):
            move = {"type": "Play", "seat": seat, "card": card}
            return client.ask("post", SEAT, {"move": move, "turn": turn}, key=key)

        status, reply = refusal(0, "S13")
        assert (status, "card" in [each["loc"][-1] for each in reply["detail"]]) == (422, True)
        assert refusal(1, "S8") == (409, {"detail": "That move isn't yours to make."})
        assert "moved on" in refusal(0, "S8", "old")[1]["detail"]
        assert client.ask("get", SEAT, key="guess")[0] == 404
    names = {name.partition("-")[0] for name in client.openapi["components"]["schemas"]}
    assert {"Card", "Play", "Rules", "Screen", "ToldTrickWon"} <= names
    assert not client.validator(client.openapi["paths"][SEAT]["get"]["responses"]["200"]).is_valid(
        screen | {"phase": "resting"}
    )
