"""A press that was meant for one control never works another, and above all plays no card."""

import json
from collections import Counter
from random import Random

import pytest

import jantrick as jt
from examples.web.app import STATIC
from tests.web.moments import about_to_win, win_the_trick
from tests.web.server import SEEDED, eventually, is_own_turn, played_until
from tests.web.tabs import ALL_WAITS, PHONE, PLAYABLE, SETTLED

PAUSE, SWEEP = 3500, 500  # after a trick, in milliseconds
# A person's press lands at most this long after the look that decided it, or after their last one.
SLOWEST = 480
WAYS = ["touch", "mouse", "keys"]


def test_the_place_in_the_hand_outlasts_the_pause(sit_at):
    tab, server, keys = sit_at(about_to_win(7))
    win_the_trick(tab, server, keys)
    tab.press(*["ArrowRight"] * 3)
    tab.let_time_pass()
    tab.wait_for(".my-turn")
    fourth = tab.cards()[3]
    tab.press("ArrowRight", "Enter")
    tab.wait_for(f"#felt [data-card={fourth}]")


@pytest.mark.parametrize("ending", ["Enter", "time"])
def test_an_enter_that_was_meant_for_the_pause_leads_no_card_however_late(sit_at, ending):
    tab, server, keys = sit_at(about_to_win(8))
    win_the_trick(tab, server, keys)
    lead = min(jt.view(server.saved_state(keys[0]), 0).playable)
    tab.arrow_to(f"[data-card={lead}]")
    if ending == "Enter":
        tab.press("Enter")
    else:
        tab.let_time_pass()
    tab.wait_for(".my-turn")
    tab.press("Enter", "Space", "Enter")
    assert tab.text("#status") == "Your turn: lead a card."
    assert tab.text("#detail") == "To play this card, press ↑ and then Enter."
    tab.press("ArrowUp", "Enter")
    tab.wait_for(f"#felt [data-card={lead}]")


def test_a_space_held_down_through_the_pause_leads_no_card(sit_at):
    tab, server, keys = sit_at(about_to_win(8))
    win_the_trick(tab, server, keys)
    tab.press("ArrowRight")
    tab.page.keyboard.down("Space")
    tab.let_time_pass()
    tab.wait_for(f"{SETTLED} .my-turn")
    tab.page.keyboard.up("Space")
    assert tab.text("#status") == "Your turn: lead a card."
    assert tab.cards(f"{PLAYABLE}:focus")


def test_enter_again_takes_back_the_second_pick(sit_at):
    tab, _, _ = sit_at(played_until(lambda view: view.deal_number == 2, jt.Rules(3)))
    tab.press("ArrowRight", "Enter", "ArrowRight", "Enter")
    assert tab.text("#detail").startswith("↑ goes to Pass.")
    tab.press("Enter")
    assert (tab.cards("#felt .card"), tab.sent) == (tab.cards()[:1], [])


def test_a_second_click_on_create_table_opens_no_hand_and_makes_no_table(server, open_tab):
    tab = open_tab(server.url, ALL_WAITS, viewport={"width": 1280, "height": 800})
    for seat in (2, 3, 4):
        tab.page.get_by_label(f"Player {seat}", exact=True).select_option("Person")
    tab.click("#setup button")
    tab.wait_for(".link")
    # Whichever of these the page has brought under the pointer.
    for control in (".link:nth-of-type(2) a", "#setup button"):
        tab.page.mouse.click(*tab.middle(control))
        tab.key("Enter")
        tab.let_time_pass(SLOWEST)
    tab.let_time_pass()
    tab.page.mouse.move(*tab.middle(".link a"))
    tab.page.mouse.down(click_count=2)  # a double click as slow as any system allows
    tab.page.mouse.up(click_count=2)
    assert tab.run("location.hash") == ""
    assert sum("/tables" in url for url in tab.fetched) == 1
    tab.click(".link a")
    tab.wait_for("#hand .card")


@pytest.mark.slow
def test_a_late_tap_on_continue_leaves_the_score_sheet_open(sit_at):
    tab, server, keys = sit_at(about_to_win(11), **PHONE)
    win_the_trick(tab, server, keys)
    tab.stop_the_clock()
    tab.let_time_pass(PAUSE + SWEEP)
    for _ in range(3):
        tab.page.touchscreen.tap(*tab.middle("#close-scores"))
        tab.key("Enter")
        tab.let_time_pass(SLOWEST)
        assert tab.page.is_visible("#scores")
    tab.let_time_pass()
    tab.tap("#close-scores")
    tab.wait_for("#scores", "hidden")


class Fidget:
    """Someone who plays only now and then, and otherwise presses at whatever hurries the game.

    The page's clock is the test's, so a press lands just when the dice say.
    """

    def __init__(self, tab):
        self.tab, self.rng = tab, Random(1)
        self.near_misses = Counter()  # stray presses that landed on a card that could be played

    def plays_sent(self):
        """Waits for the bots' answers too, so that the machine's speed changes nothing."""
        tab = self.tab

        def has_all_answers():
            sending = tab.cards("#hand .sending")  # asked first: Playwright hears frames meanwhile
            screen = json.loads(tab.frames[-1])["screen"]
            return not sending and (is_own_turn(screen) or screen["winners"])

        eventually(has_all_answers, "the bots")
        return sum(json.loads(frame)["move"]["type"] == "Play" for frame in tab.sent)

    def wait(self, most):
        self.tab.let_time_pass(self.rng.randint(0, most))

    def hurry(self, button):
        """Sees the button, and presses it one to four times, whether or not it is still there."""
        tab, rng = self.tab, self.rng
        way, place = rng.choice(WAYS), tab.middle(button)
        if way == "keys":
            for _ in range(rng.randint(1, 3)):
                tab.key(rng.choice(["ArrowLeft", "ArrowRight"]))
        for _ in range(rng.randint(1, 4)):
            self.wait(PAUSE if way == "keys" else SLOWEST)  # Enter may come at any time at all
            if way == "keys":
                self.near_misses[way] += bool(tab.cards(f"{PLAYABLE}:focus"))
                tab.key(rng.choice(["Enter", "Enter", "Space"]))
                continue
            # The worst that any size of screen could do: a card lies just where the button was.
            if tab.cards(f"body:not(:has(dialog[open])) {PLAYABLE}"):
                self.near_misses[way] += 1
                place = tab.middle(PLAYABLE)
            (tab.page.touchscreen.tap if way == "touch" else tab.page.mouse.click)(*place)

    def play_to_the_end(self):
        """Gives how many cards were played on purpose."""
        tab, meant = self.tab, 0
        while not tab.page.is_visible("#again"):
            if tab.page.is_visible("dialog[open]"):
                self.hurry("dialog[open] .primary:visible")
            elif tab.page.is_visible("#action"):
                self.hurry("#action")
            elif tab.cards(PLAYABLE) and self.rng.random() < 0.5:
                tab.page.click("#show-scores")
            elif tab.cards(PLAYABLE):
                tab.let_time_pass(SWEEP)
                tab.arrow_to(PLAYABLE)
                tab.press("Enter")
                meant += 1
            assert self.plays_sent() == meant, "a stray press played a card"
            self.wait(1500)
            if tab.text("#action") == "See the scores":
                break
        return meant


def fidget_at(sit_at, start_server, deals):
    state = jt.advance(jt.new_match(jt.Rules(3, deals=deals, passing=False), seed=1))
    tab, _, _ = sit_at(state, bot="random", server=start_server(SEEDED), **PHONE)
    return tab


@pytest.mark.slow
def test_no_stray_press_plays_a_card_whenever_it_lands(sit_at, start_server):
    tab = fidget_at(sit_at, start_server, deals=3)
    tab.stop_the_clock()
    fidget = Fidget(tab)
    assert fidget.play_to_the_end() == 36
    assert set(+fidget.near_misses) == set(WAYS)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("guard", "without"),
    [('flags.contains("aimed")', "true"), ('flags.add("unsettled")', "")],
    ids=["aiming", "settling"],
)
def test_without_either_guard_a_stray_press_does_play_one(sit_at, start_server, guard, without):
    tab = fidget_at(sit_at, start_server, deals=20)
    script = (STATIC / "presses.js").read_text(encoding="utf-8").replace(guard, without)
    tab.page.route(
        "**/presses.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
    )
    tab.reload()
    tab.stop_the_clock()
    with pytest.raises(AssertionError, match="a stray press played a card"):
        Fidget(tab).play_to_the_end()
