"""The page, in Chromium."""

import json
import re

import pytest

import jantrick as jt
from tests.web.leaks import leaks
from tests.web.server import PATIENCE, SEEDED

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
MARKUP = "<img src=x>&amp;<b>"
# Shortens the page's pauses. With `holding` set, the long ones last until they are ended.
HURRY = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...rest) =>
    window.holding && ms > 2000 ? 0 : wait(then, ms / 50, ...rest);
}"""
PLAYABLE = "#hand [aria-disabled=false]"


class Tab:
    """A page in a browser profile of its own, with all that it was sent and all that it fetched."""

    def __init__(self, browser, url, **device):
        self.page = page = browser.new_context(reduced_motion="reduce", **device).new_page()
        self.frames, self.fetched, self.errors = [], [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(HURRY)
        page.on("websocket", lambda ws: ws.on("framereceived", lambda f: self.frames.append(f)))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(url)

    def cards(self, selector="#hand .card"):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.card)")

    def wait_for(self, selector, state="visible"):
        self.page.locator(selector).first.wait_for(state=state)

    def wait_for_turn(self, view):
        """Waits until the page has caught up with this view, closing score sheets on the way."""
        ready = self.page.locator(f".my-turn[data-phase={view.phase}]")
        sheet = self.page.locator("#scores[open]")
        ready.or_(sheet).first.wait_for()
        if sheet.count():
            sheet.get_by_text("Continue").click()
            ready.wait_for()
        assert self.cards(PLAYABLE) == [str(card) for card in view.playable]

    def fits(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth <= visualViewport.width + 1 &&"
            "document.documentElement.scrollHeight <= visualViewport.height + 1"
        )


@pytest.fixture
def open_tab(browser):
    tabs = []

    def open_one(url, **device):
        tabs.append(Tab(browser, url, **device))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


def create_table(page):
    """Two people and a bot. Gives the people's links, then the spectators'."""
    page.get_by_label("Player 1's name").fill(MARKUP)
    page.get_by_label("Player 2", exact=True).select_option("Person")
    page.get_by_label("Player 4", exact=True).select_option("Nobody")
    page.get_by_text("Length and readings").click()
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
        tab.page.get_by_role("button", name="Pass", exact=True).click()
        tab.wait_for(".my-turn[data-phase=passing]", "detached")
        return move
    card = tab.page.locator(f"#hand [data-card={move.card}]")
    if click == "twice at once":  # so both are sent before the server can answer
        card.evaluate("card => { card.click(); card.click(); }")
    else:
        getattr(card, click)()
    card.wait_for(state="detached")
    return move


def test_a_whole_match_with_a_reload_double_clicks_and_a_restart(start_server, open_tab):
    server = start_server()
    host = open_tab(server.url)
    links = create_table(host.page)
    tabs = {
        0: open_tab(links[0]),
        1: open_tab(links[1], **PHONE),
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
                each.wait_for("#trouble:has-text('Connection lost')")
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

    assert state.rules == jt.Rules(3, first_leader="rotate")
    assert moves_of_people(state) == made
    messages = [json.loads(frame) for tab in tabs.values() for frame in tab.frames]
    assert [each["clause"] for each in messages if each["type"] == "refused"] == ["turn.stale"]
    for seat, tab in tabs.items():
        with tab.page.expect_download() as download:
            tab.page.get_by_text("Download record").click()
        assert jt.read_record(download.value.path().read_bytes(), seed=state.seed) == state
        totals = tab.page.locator("#sheet tfoot td").all_inner_texts()
        assert tuple(int(total.replace("−", "-")) for total in totals) == state.totals
        assert tab.page.locator("#sheet thead th").nth(1).text_content() == MARKUP
        assert len(tab.frames) > 100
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
    tab = open_tab(f"{server.url}#{key}")
    page, press = tab.page, tab.page.keyboard.press
    page.evaluate("window.holding = true")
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

    def assert_explains(sentence):
        """Cards are shown as a symbol and a rank."""
        assert page.text_content("#detail") == re.sub(r"\b[RSP](\d+)", r"\1", sentence)

    reasons = 0
    for _ in view.hand:
        tab.wait_for(".my-turn")
        view = jt.view(server.saved_state(key), 0)
        assert tab.cards(".barred") == [str(card) for card in view.hand - view.playable]
        for card in list(view.hand - view.playable)[:1]:
            page.press(f"#hand [data-card={card}]", "Enter")
            assert_explains(view.check(jt.Play(0, card)).message())
            reasons += 1
        press("ArrowRight")
        while not tab.cards(f"{PLAYABLE}:focus"):
            press("ArrowRight")
        press("Enter")
        tab.wait_for(".won")
        state = server.saved_state(key)
        tricks = [each.trick for each in jt.events(state, 0) if isinstance(each, jt.TrickWon)]
        verdict = tricks[len(view.tricks)].verdict
        assert tab.cards(".won .card") == [str(verdict.card)]
        assert_explains(verdict.message())
        press("Enter")
        tab.wait_for(".won", "detached")
    assert reasons
    tab.wait_for("#record")
    assert page.text_content("#scores button") == "Close"
    press("Escape")
    assert page.get_by_role("link", name="New table").is_visible()
    page.press("#show-rules", "Enter")
    assert jt.Clause.PLAY_VOID_BOMB.text() in page.text_content("#rules-text")
    assert page.locator("#house-rules li").all_inner_texts() == [
        "Bombs are free: from the next trick."
    ]


def test_a_wrong_link_and_a_refused_table_are_explained(server, open_tab):
    tab = open_tab(f"{server.url}#cut-short")
    tab.wait_for("#trouble:has-text('No table has this link')")
    tab.page.get_by_role("link", name="Jantrick").click()
    tab.page.get_by_label("Player 1", exact=True).select_option("Random bot")
    tab.page.get_by_text("Create table").click()
    tab.wait_for("#setup-error:has-text('at least one seat must be a person')")


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "localStorage.tables = '[1]'",  # left by another program that once had this port
    ],
    ids=["blocked", "shared"],
)
def test_the_lobby_needs_no_storage_of_its_own(server, open_tab, storage):
    page = open_tab(server.url).page
    page.add_init_script(storage)
    page.reload()
    page.get_by_text("Create table").click()
    page.get_by_label("Link for Spectators").wait_for()
    assert page.text_content("#setup-error") == ""
