"""Each release's server wrote its folder in `released`: saves, and its answers about them."""

import json
import shutil
from pathlib import Path

import pytest

import jantrick as jt
from tests.web.server import Server

SAMPLES = Path(__file__).parent / "released"


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    (folder / "tables").mkdir()
    for number, name in enumerate(("1.0/in-play", "1.0/finished", "1.1/in-play")):
        shutil.copy(SAMPLES / f"{name}.json", folder / "tables" / f"{number}.json")
    server = Server(folder)
    yield server
    server.kill()
    assert server.log() == ""


def first_screen_of_1_0():
    """That release sent a view."""
    view = sample("1.0/talk")["received"][1]["view"]
    return {"names": ["Chris"] * 3} | {key: view[key] for key in ("turn", "totals", "hand_sizes")}


def first_screen_of_1_1():
    keys = ("names", "rules", "turn", "totals", "hand_sizes", "current_trick", "passed", "cursor")
    return {key: sample("1.1/screen")[key] for key in keys}


@pytest.mark.parametrize(
    ("name", "before"),
    [("1.0/in-play", first_screen_of_1_0()), ("1.1/in-play", first_screen_of_1_1())],
    ids=["1.0", "1.1"],
)
def test_a_table_in_play_opens_where_it_was_and_plays_on(upgraded, name, before):
    saved = sample(name)
    key = saved["players"][0]["key"]
    with upgraded.join(key) as player:
        screen = player.receive("screen")["screen"]
        assert {key: screen[key] for key in before} == before
        player.finish()
    now = json.loads(upgraded.save_of(key).read_bytes())
    assert now | {"state": None} == saved | {"state": None}
    then, since = (jt.history(jt.from_data(each["state"], jt.State)) for each in (saved, now))
    assert (since[: len(then)], len(then)) == (then, len(saved["state"]["moves"]))
    assert upgraded.request(f"rematch/{key}", {})[0] == 200


def test_a_finished_table_gives_the_same_match(upgraded):
    key = sample("1.0/finished")["spectator"]
    record, before = upgraded.request(f"record/{key}")[1], sample("1.0/talk")["record"]
    assert jt.read_record(record, seed=1) == jt.read_record(before, seed=1)
    with upgraded.join(key, "ja") as page:
        assert page.receive("screen")["screen"]["names"] == ["グー"] * 3
