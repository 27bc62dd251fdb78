"""What outlives the server."""

import json

import pytest
from websockets.exceptions import ConnectionClosed

import jantrick as jt


def test_a_killed_server_resumes_with_its_bots(start_server):
    server = start_server()
    key = server.create(deals=1)[0]
    with server.join(key) as player:
        for _ in range(4):
            player.move()
        before = player.wait_until(lambda view: view.playable)
        server.kill()
    server.start()
    with server.join(key) as player:
        player.receive("update")
        assert player.view == before
        player.finish()
    assert server.save_of(key).stat().st_mode & 0o077 == 0


def test_a_crash_halfway_through_a_save_leaves_the_last_one(start_server, tmp_path):
    trigger = tmp_path / "crash"
    server = start_server(f"""
import json, os
def dump(data, file, whole=json.dump):
    if not os.path.exists({str(trigger)!r}):
        return whole(data, file)
    file.write(json.dumps(data)[:300])
    file.flush()
    os._exit(9)
json.dump = dump
""")
    key = server.create(None, None, None)[0]
    before = server.saved_state(key)
    trigger.touch()
    with server.join(key) as player, pytest.raises(ConnectionClosed):
        player.move()
    assert player.view == jt.view(before, 0)  # the unsaved move was never shown
    server.kill()
    trigger.unlink()
    server.start()
    with server.join(key) as player:
        player.receive("update")
        assert player.view == jt.view(before, 0)
        player.move()


def test_a_move_that_cannot_be_saved_is_refused_and_the_bots_wait(start_server):
    server = start_server("from examples.web import table\ntable.RETRY_SECONDS = 0.05")
    key = server.create()[0]
    before = server.saved_state(key)
    obstacle = server.save_of(key).with_suffix(".tmp")
    obstacle.mkdir()
    with server.join(key) as player:
        player.receive("update")
        player.send(player.view.legal_moves()[0])
        assert "couldn't save" in player.receive("refused")["reason"]
        assert server.saved_state(key) == before
        obstacle.rmdir()
        player.wait_until(lambda view: view.to_act == (0,))
        player.move()
    assert "Can't save" in server.log()


def test_damaged_saves_are_named_and_kept_and_stop_no_other_table(start_server):
    server = start_server()
    key = server.create()[0]
    server.kill()
    text = server.save_of(key).read_text()
    good = json.loads(text)
    changes = [
        {"state": good["state"] | {"moves": [{"type": "Score"}]}},
        {"state": good["state"] | {"version": 99}},
        {"players": good["players"][:2]},
        {"players": [1, 2, 3]},
        {"spectator": []},
    ]
    damaged = [b"", b"\xff\xfe\x00", b"[]", b"{}", b"[" * 100_000, text[:-9].encode()]
    damaged += [json.dumps(good | change).encode() for change in changes]
    files = {server.data / f"0-{number}.json": data for number, data in enumerate(damaged)}
    for path, data in files.items():
        path.write_bytes(data)
    server.start()
    with server.join(key) as player:
        player.move()
    for path, data in files.items():
        assert f"Skipped {path}" in server.log()
        assert path.read_bytes() == data
