"""What outlives the server."""

import asyncio
import json
import os
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

import jantrick as jt
from examples.web.lobby import MAX_TABLES, Lobby
from examples.web.saves import SaveFile
from examples.web.table import Player, new_key
from tests.helpers import ROOT
from tests.web.server import PATIENCE, is_own_turn, played_until, save_table


def test_a_killed_server_resumes_with_its_bots(start_server):
    server = start_server()
    key = server.create(deals=1)[0]
    with server.join(key) as player:
        for _ in range(4):
            player.move()
        player.wait_until(is_own_turn)
        before = server.saved_state(key)
        server.kill()
    server.start()
    with server.join(key) as player:
        player.receive("screen")
        assert player.shows(before, 0)
        player.finish()
    assert server.save_of(key).stat().st_mode & 0o077 == 0


def test_a_crash_halfway_through_a_save_leaves_the_last_one(start_server, tmp_path):
    trigger = tmp_path / "crash"
    server = start_server(f"""
import os
def fsync(file):
    if os.path.exists({str(trigger)!r}):
        os.ftruncate(file, 300)
        os._exit(9)
os.fsync = fsync
""")
    key = server.create(None, None, None)[0]
    before = server.saved_state(key)
    trigger.touch()
    with server.join(key) as player, pytest.raises(ConnectionClosed):
        player.move()
    assert player.shows(before, 0)  # the unsaved move was never shown
    server.kill()
    trigger.unlink()
    server.start()
    with server.join(key) as player:
        player.receive("screen")
        assert player.shows(before, 0)
        player.move()


def test_a_move_that_cannot_be_saved_is_refused_and_the_bots_wait(start_server):
    server = start_server("from examples.web import table\ntable.RETRY_SECONDS = 0.05")
    key = server.create()[0]
    before = server.saved_state(key)
    obstacle = server.save_of(key).with_suffix(".tmp")
    obstacle.mkdir()
    with server.join(key) as player:
        player.receive("screen")
        player.send(player.first_move())
        assert "couldn't save" in player.receive("refused")["reason"]
        assert server.saved_state(key) == before
        obstacle.rmdir()
        player.wait_until(lambda screen: screen["to_act"] == [0])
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


def test_a_link_that_opens_nothing_is_told_the_cause(start_server):
    server = start_server()
    state = jt.advance(jt.new_match(jt.Rules(3)))
    whole, cut_short, emptied = (server.save(state)[0] for _ in range(3))
    os.truncate(server.save_of(cut_short), 600)
    os.truncate(server.save_of(emptied), 0)
    for key, cause in (
        (whole[:-1], "Was all of it copied?"),
        (cut_short, "This table's save is damaged."),
        (emptied, "may have been deleted or damaged."),
    ):
        for lang in ("ja", "en"):
            with server.join(key, lang) as page:
                reason = page.why_turned_away()
            assert server.request(f"record/{key}?lang={lang}") == (404, reason)
        assert cause in reason


def test_a_table_saved_before_the_dealers_move_goes_on(server):
    state = played_until(lambda view: view.deal_number == 2, jt.Rules(3))
    key = server.save(jt.undo(state), bot="random")[0]
    with server.join(key) as player:
        player.move()
    assert jt.history(server.saved_state(key))[: len(jt.history(state))] == jt.history(state)


def test_a_save_made_move_by_move_is_the_data_of_each_state(tmp_path):
    state, seating = jt.advance(jt.new_match(jt.Rules(4, deals=2))), {"players": [{"name": "[]"}]}
    file = SaveFile(tmp_path / "table.json", seating, state)
    while moves := jt.legal_moves(state):
        state = jt.advance(jt.apply(state, moves[-1]))  # so the seats pass from last to first
        file.write(state)
        assert json.loads(file.path.read_bytes()) == seating | {"state": jt.to_data(state)}


def test_an_unwritable_folder_is_refused_at_the_start(tmp_path):
    program = f"""
import os
from examples.web.__main__ import main
os.chdir({str(tmp_path)!r})
if os.geteuid() == 0:  # who may write anywhere
    os.seteuid(65534)
main()
"""
    tmp_path.chmod(0o555)
    command = [sys.executable, "-c", program, "--port=0", "--data=."]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=PATIENCE)
    tmp_path.chmod(0o700)
    assert done.stderr == "Can't keep tables in .: Permission denied\n"


def test_finished_tables_take_no_place_and_no_memory_and_open_again(tmp_path):
    finished = played_until(lambda view: view.winners, jt.Rules(3, deals=1))
    keys = [save_table(tmp_path, finished)[0] for _ in range(MAX_TABLES + 1)]
    lobby = Lobby(tmp_path / "tables")
    assert lobby.tables == []
    lobby.create(jt.Rules(3), [Player(name) for name in "ABC"], new_key())
    for key in keys:
        assert lobby.find(key).state == finished
        assert len(lobby.tables) == 2
    assert len(list(lobby.folder.glob("*.json"))) == len(keys) + 1


def test_an_idle_table_is_not_opened_twice_while_its_bots_move(tmp_path):
    state = jt.advance(jt.new_match(jt.Rules(3)))
    key, other = (save_table(tmp_path, state, bot="random")[0] for _ in range(2))
    for path in (tmp_path / "tables").iterdir():
        os.utime(path, (0, 0))
    lobby = Lobby(tmp_path / "tables")

    async def look_in_twice():
        table = lobby.find(key)
        table.wake()
        lobby.find(other)
        assert lobby.find(key) is table

    asyncio.run(look_in_twice())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_finished_table_opens_after_an_editor_has_saved_it(tmp_path, encoding):
    finished = played_until(lambda view: view.winners, jt.Rules(3, deals=1))
    key = save_table(tmp_path, finished)[0]
    (path,) = (tmp_path / "tables").iterdir()
    path.write_text(json.dumps(json.loads(path.read_bytes()), indent=2), encoding, newline="\r\n")
    assert Lobby(path.parent).find(key).state == finished
