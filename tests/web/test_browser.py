"""Whole matches on the page, in Chromium."""

import json

import pytest

import jantrick as jt
from tests.web.leaks import leaks
from tests.web.server import SEEDED
from tests.web.tabs import PHONE, PLAYABLE, as_shown

MARKUP = "<img src=x>&amp;{a}("


def create_table(page):
    """Two people and a bot. Gives the people's links, then the spectators'."""
    page.get_by_label("Player 1's name").fill(MARKUP)
    page.get_by_label("Player 2", exact=True).select_option("Person")
    page.get_by_label("Player 4", exact=True).select_option("Nobody")
    page.get_by_text("Length and readings").click()
    page.get_by_label("Deals", exact=True).fill("2")
    page.get_by_label("Later deals are led by").select_option("Each seat in turn")
    page.get_by_text("Create table").click()
    page.get_by_label("Link for Spectators").wait_for()
    page.reload()  # the links are still there afterwards
    page.get_by_label("Link for Spectators").wait_for()
    return [field.input_value() for field in page.locator(".link input").all()]


def make_move(tab, view, click="click"):
    """Makes the view's last legal move with the mouse, and waits until the page shows it."""
    move = view.legal_moves()[-1]
    if isinstance(move, jt.Pass):
        for card in (move.to_next, move.to_previous):
            tab.page.click(f"#hand [data-card={card}]")
        tab.page.click("#action")
        tab.wait_for("#status:text-matches('Sending|送信中')", "detached")
        return move
    card = tab.page.locator(f"#hand [data-card={move.card}]")
    if click == "twice at once":  # so both come before the server can answer
        card.evaluate("card => { card.click(); card.click(); }")
    else:
        getattr(card, click)()
    card.wait_for(state="detached")
    return move


@pytest.mark.slow
def test_a_whole_match_with_a_reload_double_clicks_and_a_restart(start_server, open_tab):
    server = start_server()
    host = open_tab(server.url)
    links = create_table(host.page)
    tabs = {
        0: open_tab(links[0]),
        1: open_tab(links[1], locale="ja", **PHONE),
        None: open_tab(links[2], **PHONE),
    }
    key = links[2].partition("#")[2]

    made, state = [], None
    while not isinstance(state := next_decision(server, key, len(made)), jt.Finished):
        seat = jt.to_act(state)[0]
        tab, view = tabs[seat], jt.view(state, seat)
        tab.wait_for_turn(view)
        if len(made) == 7:
            tab.page.reload()
        if len(made) == 37:
            server.kill()
            for each in tabs.values():
                each.wait_for("#trouble:text-matches('Connection lost|接続が切れました')")
            server.start()
            for each in tabs.values():
                each.wait_for("#trouble", "hidden")
        if len(made) in (7, 37):
            tab.wait_for_turn(view)
        assert tab.cards("#felt .card") == [str(card) for card in view.current_trick]
        assert tab.fits()
        made.append(
            make_move(tab, view, {10: "dblclick", 12: "twice at once"}.get(len(made), "click"))
        )

    assert state.rules == jt.Rules(3, deals=2, first_leader="rotate")
    assert moves_of_people(state) == made
    messages = [json.loads(frame) for tab in tabs.values() for frame in tab.frames]
    assert {each["type"] for each in messages} == {"players", "sheet", "screen"}
    for seat, tab in tabs.items():
        with tab.page.expect_download() as download:
            tab.page.click("#record")
        assert jt.read_record(download.value.path().read_bytes(), seed=state.seed) == state
        totals = tab.page.locator("#sheet tfoot td").all_inner_texts()
        assert tuple(int(total.replace("−", "-")) for total in totals) == state.totals
        points = [cell.split()[0] for cell in tab.page.locator("#sheet tbody td").all_inner_texts()]
        scores = [score for result in state.results for score in result.scores]
        assert [int(each.replace("−", "-")) for each in points] == scores
        assert tab.page.locator("#sheet thead th").first.text_content() == MARKUP
        assert len(tab.frames) > 70
        assert leaks(tab.frames, seat, state) == set()
    assert leaks(tabs[1].frames, 0, state)  # the check fails on frames that went to the wrong seat
    for tab in (host, *tabs.values()):
        assert tab.page.locator("img").count() == 0
        assert all(url.startswith(server.url) for url in tab.fetched)


def moves_of_people(state):
    return [
        move for move in jt.history(state) if type(move) in (jt.Pass, jt.Play) and move.seat < 2
    ]


def next_decision(server, key, made):
    """The saved match, once it waits for a person or is over."""
    with server.join(key) as spectator:
        spectator.wait_until(lambda view: view.winners or {0, 1} & set(view.to_act))
    state = server.saved_state(key)
    assert len(moves_of_people(state)) == made
    return state


def test_by_keyboard_with_reasons_for_grey_cards_and_won_tricks(start_server, open_tab):
    server = start_server(SEEDED)
    key = server.create(deals=1, break_timing="next-trick")[0]
    tab = open_tab(f"{server.url}#{key}", holding=True)
    page, press = tab.page, tab.page.keyboard.press
    tab.wait_for(".my-turn")
    hand = tab.cards()
    # Picks the first card, then the last, and takes the last back.
    for name in ("ArrowRight", "Enter", "ArrowLeft", "Enter", "ArrowLeft", "Enter"):
        press(name)
    assert tab.cards("#felt .card") == hand[:1]
    press("Enter")
    press("Enter")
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
            page.press(f"#hand [data-card={card}]", "Enter")
            assert_explains(view.check(jt.Play(0, card)))
            reasons += 1
        tab.arrow_to(PLAYABLE)
        press("Enter")
        tab.wait_for(".won")
        state = server.saved_state(key)
        won = [each for each in jt.events(state, 0) if type(each) is jt.TrickWon][len(view.tricks)]
        assert tab.cards(".won .card") == [str(won.trick.verdict.card)]
        assert_explains(won)
        press("Enter")
        tab.wait_for(".won", "detached")
    assert reasons
    tab.wait_for("#record")
    assert page.text_content("#scores button") == "Close"
    press("Escape")
    assert page.get_by_role("link", name="New table").is_visible()
