"""Whole matches on the page: in Chromium, in Firefox, and behind a proxy."""

import json
from contextlib import contextmanager
from itertools import count

import pytest

import jantrick as jt
from tests.web.leaks import leaks
from tests.web.proxy import proxy_to
from tests.web.server import SEEDED
from tests.web.tabs import FRIENDS_HOST, LONG_WAITS, PHONE, PLAYABLE, SETTLED, as_shown

pytestmark = pytest.mark.slow
MARKUP = "<img src=x>&amp;{a}("


def create_table(tab, deals):
    """Two people and a bot. Gives the people's links, then the spectators'."""
    tab.wait_for("#setup")
    tab.fill(".chair:nth-child(1) input", MARKUP)
    tab.fill(".chair:nth-child(2) select", "person")
    tab.fill(".chair:nth-child(4) select", "nobody")
    tab.click("#options summary")
    tab.fill("[name=deals]", deals)
    tab.fill("[name=first_leader]", "rotate")
    tab.click("#setup button")
    tab.wait_for(".link")
    tab.load_again()  # the links are still there afterwards
    tab.wait_for(".link")
    return tab.each(".link input", "(field) => field.value")


def make_move(tab, view, by):
    """Makes the view's last legal move in that way."""
    move = view.legal_moves()[-1]
    passing = isinstance(move, jt.Pass)
    for card in (move.to_next, move.to_previous) if passing else (move.card,):
        button = f"#hand [data-card={card}]"
        if by == "keys":
            tab.arrow_to(button)
            tab.press("Enter")
        elif by == "two clicks at once":  # so both come before the server can answer
            tab.wait_for(SETTLED)
            tab.each(button, "(card) => { card.click(); card.click(); }")
        elif by == "touch":
            tab.tap(button)
        else:
            tab.click(button, times=2 if by == "double click" else 1)
    if passing and by == "keys":
        tab.press("ArrowUp", "Enter")
    elif passing:
        tab.tap("#action")
    return move


@contextmanager
def seeing_a_move(server, key):
    """Waits, on leaving, until the server has taken a move of that seat's."""
    with server.join(key) as onlooker:
        before = onlooker.receive("screen")["screen"]["turn"]
        yield
        onlooker.wait_until(lambda screen: screen["turn"] != before)


def points(tab, selector):
    return [int(text.replace("−", "-")) for text in tab.texts(selector)]


@pytest.mark.parametrize("opener", ["open_tab", "open_firefox_tab"], ids=["chromium", "firefox"])
def test_a_whole_match_with_a_reload_double_clicks_and_a_restart(start_server, request, opener):
    server, open_tab = start_server(), request.getfixturevalue(opener)
    host = open_tab(server.url)
    links = create_table(host, deals=2)
    tabs = {
        0: open_tab(links[0]),
        1: open_tab(links[1], locale="ja", **PHONE),
        None: open_tab(links[2], **PHONE),
    }
    key = links[2].partition("#")[2]
    ways = ["mouse", "keys", "double click", "keys", "two clicks at once"]

    made, state = [], None
    while not isinstance(state := next_decision(server, key, len(made)), jt.Finished):
        seat = jt.to_act(state)[0]
        tab, view = tabs[seat], jt.view(state, seat)
        tab.wait_for_turn(view)
        if len(made) == 7:
            tab.reload()
        if len(made) == 37:
            server.kill()
            for each in tabs.values():
                each.wait_for("#trouble")
            server.start()
            for each in tabs.values():
                each.wait_for("#trouble", "hidden")
        if len(made) in (7, 37):
            tab.wait_for_turn(view)
        assert tab.cards("#felt .card") == [str(card) for card in view.current_trick]
        assert tab.fits()
        own_way = "keys" if view.phase == "passing" else ways[len(view.tricks) % len(ways)]
        with seeing_a_move(server, links[seat].partition("#")[2]):
            made.append(make_move(tab, view, "touch" if seat else own_way))
        tab.wait_for("#hand .sending", "detached")

    assert state.rules == jt.Rules(3, deals=2, first_leader="rotate")
    assert moves_of_people(state) == made
    for seat, tab in tabs.items():
        tab.wait_for("#record")
        assert jt.read_record(tab.download("#record")[1], seed=state.seed) == state
        assert points(tab, "#sheet tfoot b") == list(state.totals)
        assert points(tab, "#sheet tbody b") == [each for r in state.results for each in r.scores]
        second = "プレイヤー2" if seat == 1 else "Player 2"
        assert tab.texts("#sheet thead th")[:2] == [MARKUP, second]
        assert {json.loads(frame)["type"] for frame in tab.frames} == {"players", "sheet", "screen"}
        assert len(tab.frames) > 70
        assert leaks(tab.frames, seat, state) == set()
    assert leaks(tabs[1].frames, 0, state)  # the check fails on frames that went to the wrong seat
    for tab in (host, *tabs.values()):
        assert tab.texts("img") == []
        assert {url.removeprefix("blob:")[: len(server.url)] for url in tab.fetched} == {server.url}


def moves_of_people(state):
    return [
        move for move in jt.history(state) if type(move) in (jt.Pass, jt.Play) and move.seat < 2
    ]


def next_decision(server, key, made):
    """The saved match, once it waits for a person or is over."""
    with server.join(key) as spectator:
        spectator.wait_until(lambda screen: screen["winners"] or {0, 1} & set(screen["to_act"]))
    state = server.saved_state(key)
    assert len(moves_of_people(state)) == made
    return state


def test_by_keyboard_with_reasons_for_grey_cards_and_won_tricks(start_server, open_tab):
    server = start_server(SEEDED)
    key = server.create(deals=1, break_timing="next-trick")[0]
    tab = open_tab(f"{server.url}#{key}", LONG_WAITS)
    tab.wait_for(".my-turn")
    hand = tab.cards()
    tab.press("ArrowRight", "Enter", "ArrowLeft", "Enter", "ArrowUp", "Enter")
    tab.wait_for(".my-turn[data-phase=playing]")
    view = jt.view(server.saved_state(key), 0)
    assert view.passed == jt.Pass(0, *jt.parse_cards(f"{hand[0]} {hand[-1]}"))
    assert set(tab.cards(".received")) == {str(view.from_next), str(view.from_previous)}
    exchange = next(e for e in jt.events(server.saved_state(key), 0) if type(e) is jt.Exchanged)

    def assert_explains(told):
        assert tab.text("#detail") == as_shown(told.message(names=["Player"] * 3))

    tab.reload()
    assert_explains(exchange)

    reasons = 0
    for _ in view.hand:
        tab.wait_for(".my-turn")
        view = jt.view(server.saved_state(key), 0)
        assert tab.cards(".barred") == [str(card) for card in view.hand - view.playable]
        for card in list(view.hand - view.playable)[:1]:
            tab.arrow_to(f"[data-card={card}]")
            tab.press("Enter")
            assert_explains(view.check(jt.Play(0, card)))
            reasons += 1
        tab.arrow_to(PLAYABLE)
        tab.press("Enter")
        tab.wait_for(".won")
        state = server.saved_state(key)
        won = [each for each in jt.events(state, 0) if type(each) is jt.TrickWon][len(view.tricks)]
        assert tab.cards(".won .card") == [str(won.trick.verdict.card)]
        assert_explains(won)
        tab.press("Enter")
        tab.wait_for(".won", "detached")
    assert reasons
    tab.wait_for("#record")
    tab.press("Enter")
    assert tab.page.get_by_role("button", name="See the scores").is_visible()
    assert not tab.page.is_visible("#scores")


def test_a_match_and_the_next_behind_a_proxy(start_server, open_tab, tmp_path):
    server = start_server("", f"--allow-host={FRIENDS_HOST}")
    with proxy_to(server.port, tmp_path) as url:
        tab = open_tab(url, ignore_https_errors=True)
        links = create_table(tab, deals=1)
        assert {link.partition("#")[0] for link in links} == {url}
        own, friends, _ = (link.partition("#")[2] for link in links)
        tab.click(".link a")
        tab.wait_for(".my-turn")
        for made in count():
            if isinstance(state := next_decision(server, own, made), jt.Finished):
                break
            if 0 in jt.to_act(state):
                tab.wait_for_turn(jt.view(state, 0))
                with seeing_a_move(server, own):
                    make_move(tab, jt.view(state, 0), "keys")
                tab.wait_for("#hand .sending", "detached")
            else:
                with server.join(friends) as friend:
                    friend.move()
        assert jt.read_record(tab.download("#record")[1], seed=state.seed) == state

        server.kill()
        tab.click("#record")
        tab.wait_for('#scores-note:text-is("The server can\'t be reached.")')
        server.start()
        tab.click("#again")
        tab.wait_for(".my-turn[data-phase=passing]")
        assert all(each.removeprefix("blob:").startswith(url) for each in tab.fetched)
