"""The table in Chromium, at chosen moments of a match."""

import signal

import pytest

import jantrick as jt
from tests.web.moments import about_to_win, win_the_trick
from tests.web.server import NAMES, played_until
from tests.web.tabs import PHONE, PLAYABLE, SETTLED, as_shown, shown

pytestmark = pytest.mark.slow
UNUSUAL = {
    "break_on": "void",
    "void_bomb": "forced",
    "break_timing": "next-trick",
    "first_leader": "rotate",
}
LONG_NAMES = ("Christopher Robinson", "Christopher Robinsen", "寿限無" * 6 + "です", "W" * 20)


def has_a_grey_card(view):
    return view.tricks and view.playable and len(view.hand) > len(view.playable) > 1


def test_a_deals_last_trick_and_its_scores_stay_until_they_are_dismissed(sit_at):
    tab, server, keys = sit_at(about_to_win(11))
    won = win_the_trick(tab, server, keys)
    assert (tab.cards(), tab.text("#felt .badges li")) == ([], "Deal 1/3")
    scores = server.saved_state(keys[0]).results[0].scores
    assert tab.texts(".tally b") == [shown(score) for score in scores]
    tab.press("Enter")
    tab.wait_for("#scores[open]")
    tab.let_time_pass()
    assert tab.page.is_visible("#scores")
    tab.press("Enter")
    assert not tab.page.is_visible("#scores")
    tab.wait_for(".my-turn[data-phase=passing]")
    for _ in ("before a reload", "after it"):
        tab.page.click("#show-last")
        tab.let_time_pass()
        assert tab.page.is_visible("#last")
        assert tab.cards("#last .card") == [str(card) for card in won.trick.cards]
        assert tab.text("#last-why") == as_shown(won.message(names=NAMES[:3]))
        tab.reload()


def test_why_a_trick_was_won_outlasts_the_pause_and_a_name_is_no_card(sit_at):
    names = ("R2", "Bo", "Cy")
    tab, server, keys = sit_at(about_to_win(3), names)
    won = win_the_trick(tab, server, keys)
    why = "R2" + as_shown(won.message(names=names).removeprefix("R2"))
    tab.let_time_pass()
    tab.wait_for(".my-turn")
    assert tab.text("#detail") == why
    tab.reload()
    assert tab.text("#detail") == why


def test_a_card_that_turns_grey_under_the_focus_gives_its_reason(sit_at):
    state = played_until(lambda view: has_a_grey_card(view) and view.current_trick, jt.Rules(3))
    view, last = jt.view(state, 0), jt.history(state)[-1]
    grey = min(view.hand - view.playable)
    tab, server, keys = sit_at(jt.undo(state))
    tab.arrow_to(f"[data-card={grey}]")
    with server.join(keys[last.seat]) as neighbour:
        neighbour.receive("screen")
        neighbour.send(last)
        tab.wait_for(".my-turn")
    assert tab.text("#detail") == as_shown(view.check(jt.Play(0, grey)).message())


def test_an_open_last_trick_gives_way_to_the_next_and_enter_then_goes_on(sit_at):
    tab, server, keys = sit_at(about_to_win(3))
    tab.click("#show-last")
    with server.join(keys[0]) as other_tab:
        other_tab.move()
    tab.wait_for("#felt .won")
    won = other_tab.screen["last_trick"]
    assert tab.cards("#last .card") == won["trick"]["cards"]
    assert tab.text("#last-why") == as_shown(won["message"])
    tab.press("Enter", "Enter")
    tab.wait_for(".my-turn")
    assert not tab.page.is_visible("#last")


def test_picks_outlast_a_reload_and_come_back_from_the_felt(sit_at):
    state = played_until(lambda view: view.deal_number == 2, jt.Rules(3, first_leader="rotate"))
    tab, server, keys = sit_at(state, **PHONE)
    leader = NAMES[jt.view(state, 0).first_leader]
    assert tab.text("#status").endswith(f"{leader} will lead first.")
    assert tab.texts(".plate:has(.tag) bdi") == [leader]

    first, second, third, *_ = tab.cards()
    for card in (second, first):
        tab.page.tap(f"#hand [data-card={card}]")
    with server.join(keys[1]) as neighbour:
        neighbour.move()
    tab.reload()
    assert tab.cards("#felt .card") == [second, first]
    tab.page.tap(f"#felt [data-card={second}]")
    assert tab.cards("#felt .card") == tab.cards("#hand [aria-pressed=true]") == [first]
    tab.page.tap(f"#hand [data-card={third}]")
    tab.page.tap("#action")
    tab.wait_for("#status:has-text('Waiting for Cy')")
    passed = jt.view(server.saved_state(keys[0]), 0).passed
    assert passed == jt.Pass(0, jt.parse_card(third), jt.parse_card(first))


def test_a_card_on_its_way_is_shown_then_warned_of_and_no_other_is_sent(sit_at, start_server):
    state = played_until(has_a_grey_card, jt.Rules(3))
    short = {"width": 640, "height": 280}  # so that the felt has no room to give
    tab, server, _ = sit_at(state, server=start_server(), viewport=short)
    tab.wait_for(SETTLED)
    first, second, *_ = tab.cards(PLAYABLE)
    place = tab.middle("#hand")
    server.process.send_signal(signal.SIGSTOP)
    for card in (first, second):
        tab.page.click(f"#hand [data-card={card}]", force=True)
    assert (tab.text("#status"), tab.text("#trouble")) == ("Sending…", "")
    assert tab.cards(".sending") == [first]
    tab.let_time_pass()
    assert tab.text("#trouble").startswith("The server isn't answering.")
    assert tab.middle("#hand") == place
    server.process.send_signal(signal.SIGCONT)
    tab.wait_for(f"#felt [data-card={first}]")
    assert (tab.text("#trouble"), len(tab.sent)) == ("", 1)


def test_a_refused_card_can_be_played_again(sit_at, start_server):
    tab, server, keys = sit_at(played_until(has_a_grey_card, jt.Rules(3)), server=start_server())
    card = tab.cards(PLAYABLE)[0]
    obstacle = server.save_of(keys[0]).with_suffix(".tmp")
    obstacle.mkdir()
    tab.page.click(f"#hand [data-card={card}]")
    tab.wait_for("#detail:has-text('Try it again')")
    obstacle.rmdir()
    tab.page.click(f"#hand [data-card={card}]")
    tab.wait_for(f"#felt [data-card={card}]")


def test_the_first_deals_scores_so_far_and_a_clear_ring_round_a_grey_card(sit_at):
    state = played_until(lambda view: len(view.tricks) > 4 and has_a_grey_card(view), jt.Rules(3))
    view = jt.view(state, 0)
    assert view.deal_number == 1
    tab, _, _ = sit_at(state)
    tab.arrow_to(".barred")
    looks = """card => [card, card.firstChild].map((node) => getComputedStyle(node))
      .map(({ filter, opacity, outlineStyle }) => [filter == "none" && opacity == 1, outlineStyle])
    """
    assert tab.page.eval_on_selector(":focus", looks) == [[True, "solid"], [False, "none"]]

    tab.page.click("#show-scores")
    taken = jt.DealResult(view.tricks)
    points = [shown(score) for score in taken.scores]
    assert tab.texts("#sheet tbody th") == ["Deal 1 so far"]
    assert tab.texts("#sheet tfoot td") == points
    assert tab.texts("#sheet small:last-child") == [f"{safe} safe" for safe in taken.safe]


def test_the_rules_are_this_tables_and_open_with_their_terms(sit_at):
    rules = jt.Rules(3, deals=7, passing=False, void_bomb="forced")
    tab, _, _ = sit_at(played_until(lambda view: True, rules), **PHONE)
    readings = ["No passing", "Can't follow: must bomb"]
    assert tab.texts("#felt .badges li") == ["Deal 1/7", *readings]
    tab.page.click("#show-rules")
    tab.wait_for("#rules-text li")
    shown = set(tab.texts("#rules-text li"))
    for clause in map(jt.Clause, ("pass.exchange", "play.void-bomb", "match.length")):
        assert clause.text(rules=rules) in shown
        assert clause.text() not in shown
    trick, safe, breaking, *here = tab.texts("#rules li")[:6]
    assert trick.startswith("In a trick,")
    assert "is a safe card" in safe
    assert "The break is" in breaking
    assert here == ["Deals: 7", *readings]
    box = tab.page.locator("#rules-here").bounding_box()
    assert box["y"] + box["height"] < PHONE["viewport"]["height"]


@pytest.mark.parametrize(("players", "locale"), [(3, "ja"), (4, "en")])
def test_a_small_phone_shows_the_hand_and_the_whole_of_long_names(sit_at, players, locale):
    state = played_until(lambda view: view.deal_number == 2, jt.Rules(players, **UNUSUAL))
    tab, _, _ = sit_at(state, LONG_NAMES, "careful", locale=locale, **PHONE)
    for card in tab.cards()[:2]:
        assert tab.fits()
        tab.page.tap(f"#hand [data-card={card}]")
    assert tab.fits()
    assert tab.page.locator("#felt .card").first.bounding_box()["width"] > 24
    tab.page.tap("#action")
    tab.wait_for(".my-turn[data-phase=playing]")
    assert tab.fits()
    tab.page.locator(PLAYABLE).first.tap()
    tab.wait_for("#felt .won")
    assert tab.fits()

    tab.page.tap("#show-scores")
    spilling = "all => all.filter((node) => node.scrollWidth > node.clientWidth).length"
    for holders in (".plate", "#sheet thead th"):
        assert tab.page.eval_on_selector_all(holders, spilling) == 0
    assert tab.texts(".plate bdi") == tab.texts("#sheet thead th") == list(LONG_NAMES[:players])
