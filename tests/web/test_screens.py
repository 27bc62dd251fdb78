"""What a page is sent, and in which language."""

import json

import jantrick as jt
from tests.web.leaks import leaks
from tests.web.server import NAMES, played_until, setup


def test_a_late_arrival_gets_the_sheet_and_then_the_librarys_screens(server):
    state = played_until(lambda view: view.deal_number == 30, jt.Rules(3, deals=30))
    keys = server.save(state, bot="random")
    with server.join(keys[0], "ja") as page:
        sheet = page.receive("sheet")["deals"]
        page.receive("screen")
        with server.join(keys[0]) as player:
            player.finish()
        page.wait_until(lambda screen: screen["winners"])
    finished = server.saved_state(keys[0])
    assert [tuple(row["scores"]) for row in sheet] == [row.scores for row in finished.results[:29]]
    screens = [json.loads(frame)["screen"] for frame in page.frames[2:]]
    told = [event for screen in screens for event in screen["events"]]
    whole = jt.screen(finished, 0, since=screens[0]["since"], lang="ja", names=NAMES[:3])
    assert screens[-1] | {"events": told, "since": screens[0]["since"]} == whole
    assert max(len(frame.encode()) for frame in page.frames) < 8000

    assert leaks(page.frames, 0, finished) == set()
    hidden = min(state.hands[1])
    screens[0]["status"] += hidden.name("ja")
    assert leaks([json.dumps({"screen": screens[0]})], 0, finished) == {str(hidden)}


def test_refusals_come_in_the_clients_language_and_by_name(server):
    state = played_until(lambda view: view.tricks and view.to_act == (1,), jt.Rules(3))
    key = server.save(state)[0]
    view = jt.view(state, 0)
    move = jt.Play(0, min(view.hand))
    with server.join(key, "ja") as page:
        page.send(move, view.turn)
        assert page.receive("refused")["reason"] == view.check(move).message("ja", names=NAMES[:3])


def test_an_unknown_language_or_rule_is_named(server):
    known = "lang must be one of en, ja"
    assert server.request("rules?lang=fr") == (400, known)
    assert server.request("tables?lang=fr", setup()) == (400, known)
    assert server.request("rules?rules=[]")[0] == 400
    with server.join(server.create()[0], "fr") as page:
        assert page.why_turned_away() == known
