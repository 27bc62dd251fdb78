"""Each release's server wrote its folder in `released`: saves, and its answers about them."""

import json
import re
import shutil
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import pytest

SAMPLES = Path(__file__).parent / "released"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


@pytest.fixture
def upgraded(start_server, tmp_path):
    (tmp_path / "tables").mkdir()
    for number, name in enumerate(("1.0/in-play", "1.0/finished", "1.1/in-play")):
        shutil.copy(SAMPLES / f"{name}.json", tmp_path / "tables" / f"{number}.json")
    return start_server()


def test_a_table_in_play_sends_the_same_messages_and_plays_on(upgraded):
    talk, saved = sample("1.0/talk"), sample("1.0/in-play")
    key = saved["players"][0]["key"]
    with upgraded.join(key) as player:
        player.receive("update")
        for text, answer in zip(talk["sent"], ("refused", "refused", "update"), strict=True):
            player.socket.send(text)
            player.receive(answer)
        assert [json.loads(frame) for frame in player.frames] == talk["received"]
        player.finish()
    now = json.loads(upgraded.save_of(key).read_bytes())
    assert now | {"state": None} == saved | {"state": None}
    assert now["state"]["moves"][: len(saved["state"]["moves"])] == saved["state"]["moves"]


def test_a_finished_table_and_the_game_are_given_as_before(upgraded):
    talk, key = sample("1.0/talk"), sample("1.0/finished")["spectator"]
    assert upgraded.request(f"record/{key}") == (200, talk["record"])
    assert json.loads(upgraded.request("game")[1]) == talk["game"]
    with upgraded.join(key, "ja") as page:
        assert page.receive("screen")["screen"]["names"] == ["グー"] * 3


def test_a_browser_uses_no_file_that_it_kept_from_an_older_release(server):
    linked = re.findall(r'(?:href|src)="(\w[^"]+)"', server.request("")[1])
    assert any(path.endswith("main.js") for path in linked)
    for path in ("", *linked):
        assert not path.startswith("static/")
        with build_opener(ProxyHandler({})).open(server.url + path) as reply:
            assert reply.headers["Cache-Control"] == "no-cache"
    assert server.request("static/icon.svg")[0] == 200


def test_a_table_of_the_next_release_shows_the_same_screen(upgraded):
    with upgraded.join(sample("1.1/in-play")["players"][0]["key"], "en") as page:
        screen, before = page.receive("screen")["screen"], sample("1.1/screen")
    assert all(screen[key] == before[key] for key in ("names", "totals", "current_trick", "turn"))
