"""A finished match on the page: its sheet, its record, a look back, and the next match."""

import json
import os
import re
import signal

import pytest

import jantrick as jt
from tests.web.moments import finished
from tests.web.server import NAMES
from tests.web.tabs import LONG_WAITS, TIME_LIMITS, as_shown, shown

pytestmark = pytest.mark.slow
UNREACHABLE = "The server can't be reached."
LONG_NAMES = ("Alexandra", "Bartholomew", "Christopher Robinson", "Maximiliane")
LONGEST_NAMES = ("W" * 20, "寿限無" * 6 + "です", "Wolfeschlegelsteinha", "Di")
# How many lines each word of an element's text is spread over.
LINES_OF_WORDS = """(node) => [...node.firstChild.data.matchAll(/\\S+/g)].map((word) => {
  const range = new Range();
  range.setStart(node.firstChild, word.index);
  range.setEnd(node.firstChild, word.index + word[0].length);
  return range.getClientRects().length;
})"""
IS_IN_VIEW = """(node) => {
  const { left, right, top, bottom } = node.getBoundingClientRect();
  const at = (x, y) => node.contains(document.elementFromPoint(x, y));
  const [x, y] = [(left + right) / 2, (top + bottom) / 2];
  return at(x, top + 2) && at(x, bottom - 2) && at(left + 2, y) && at(right - 2, y);
}"""


def test_looking_back_shows_each_trick_in_turn(sit_at):
    state = finished()
    tab, _, _ = sit_at(state)
    tab.click("#look-back")
    tab.wait_for("#steps")
    tab.press("ArrowLeft")
    events = [event for event in jt.events(state, None) if isinstance(event, jt.TrickWon)]
    for place, won in enumerate(events):
        assert tab.text("#last-title") == f"Deal {place // 12 + 1}, trick {won.number}"
        assert tab.cards("#last .card") == [str(card) for card in won.trick.cards]
        players = [NAMES[(won.trick.leader + turn) % 3] for turn in range(3)]
        assert tab.texts("#last-cards bdi") == players
        assert tab.texts("#last .won bdi") == [NAMES[won.trick.winner]]
        assert tab.text("#last-why") == as_shown(won.message(names=NAMES[:3]))
        tab.key("ArrowRight")
    tab.click("#earlier", times=2)
    assert tab.text("#last-title") == "Deal 2, trick 10"
    tab.page.get_by_label("Go to a deal").select_option("Deal 1")
    tab.click("#later")
    assert tab.text("#last-title") == "Deal 1, trick 2"


def test_one_button_starts_the_next_match_and_the_other_pages_follow(sit_at, open_tab):
    state = finished(void_bomb="forced", bomb_points=-3)
    tab, server, keys = sit_at(state)
    friend, spectator = (open_tab(f"{server.url}#{keys[seat]}", LONG_WAITS) for seat in (1, None))
    friend.wait_for("#again")
    spectator.wait_for("#record")
    assert not spectator.page.is_visible("#again")
    tab.click("#again")
    for other in (friend, spectator):
        other.wait_for("#scores-note:has-text('A new match has started')")
        other.page.evaluate("void timePasses(7000)")
    for each in (tab, friend, spectator):
        each.wait_for("[data-phase=passing]")
        assert each.texts(".plate bdi") == list(NAMES[:3])
    again = server.saved_state(tab.page.url.partition("#")[2])
    assert (again.rules, again.seed != state.seed) == (state.rules, True)
    hands = [[str(card) for card in hand] for hand in again.hands]
    assert [each.cards() for each in (tab, friend, spectator)] == [*hands[:2], []]

    # The old link still opens the old match, and leads on from there.
    spectator.page.goto(f"{server.url}#{keys[2]}")
    spectator.wait_for("#again:text-is('Go to the next match')")
    spectator.let_time_pass()
    assert spectator.texts("#sheet tfoot b") == [shown(total) for total in state.totals]
    spectator.click("#again")
    spectator.wait_for("#hand .card")
    assert spectator.cards() == hands[2]


def test_all_who_ask_get_one_rematch_even_after_a_restart(start_server):
    server = start_server()
    keys = server.save(finished())
    assert server.request(f"rematch/{keys[None]}", {})[0] == 403
    first = json.loads(server.request(f"rematch/{keys[0]}", {})[1])["key"]
    with server.join(first) as player:
        player.move()
    server.kill()
    server.start()
    second = json.loads(server.request(f"rematch/{keys[1]}", {})[1])["key"]
    with server.join(second) as friend:
        screen = friend.receive("screen")["screen"]
    assert (screen["seat"], screen["to_act"]) == (1, [1, 2])
    assert len(list(server.data.glob("*.json"))) == 2
    assert not any(key in frame for key in (first, keys[0]) for frame in friend.frames)


def test_the_record_has_the_names_and_a_file_name_of_its_own(sit_at):
    state = finished()
    tab, server, _ = sit_at(state)
    name, record = tab.download("#record")
    assert record.decode() == jt.write_record(state, names=NAMES[:3])
    assert re.fullmatch(r"jantrick-\d{4}-\d\d-\d\d-\d{4}-\w{8}\.txt", name)

    other, awkward = finished(deals=1), ("Ann, Jr.", "#", "🧑\u200d🚀 Cy")
    keys = server.save(other, awkward)
    tab.page.goto(f"{server.url}#{keys[0]}")
    tab.wait_for("#sheet th:text-is('#')")
    other_name, record = tab.download("#record")
    assert record.decode() == jt.write_record(other, names=awkward)
    assert other_name != name


def test_seats_with_no_name_have_the_sites_own_in_each_readers_language(sit_at):
    state = finished()
    tab, server, keys = sit_at(state, (None, None, "Origami"), "careful", locale="ja")
    english, japanese = ["Player 1", "Pebble", "Origami"], ["プレイヤー1", "こいし", "Origami"]
    for lang, names in (("ja", japanese), ("en", english)):
        ended = jt.events(state, 0)[-1].message(lang, names=names)
        tab.wait_for(f"#status:text-is('{ended}'), #status:has-text('{ended}')")
        assert tab.texts(".plate bdi") == names
        assert ", ".join(names) in server.request(f"record/{keys[0]}?lang={lang}")[1]
        tab.press("Escape")
        tab.click("#language")


def test_the_link_of_a_damaged_save_says_so_in_either_language(start_server, open_tab):
    server = start_server()
    key = server.save(finished())[0]
    os.truncate(server.save_of(key), 600)
    tab = open_tab(f"{server.url}#{key}")
    tab.wait_for("#trouble:has-text('save is damaged')")
    tab.click("#language")
    tab.wait_for("#trouble:has-text('保存ファイルが壊れています')")


@pytest.mark.parametrize("trouble", ["gone", "stuck"])
def test_whatever_needs_the_server_says_when_it_is_down(sit_at, start_server, trouble):
    tab, server, _ = sit_at(finished(), server=start_server())

    def go_down():
        if trouble == "gone":
            server.kill()
        else:
            server.process.send_signal(signal.SIGSTOP)

    def assert_says(button, place, words):
        tab.click(button)
        if trouble == "stuck":
            tab.let_time_pass(TIME_LIMITS)
        tab.wait_for(place)
        assert tab.text(place) == words

    go_down()
    assert_says("#record", "#scores-note", UNREACHABLE)
    assert_says("#again", "#scores-note", f"Couldn't create the table: {UNREACHABLE}")
    assert_says("#look-back", "#scores-note", UNREACHABLE)
    server.kill()
    server.start()
    tab.page.goto(server.url)
    tab.wait_for("#setup")
    go_down()
    assert_says("#setup button", "#setup-error", f"Couldn't create the table: {UNREACHABLE}")


@pytest.mark.parametrize(
    ("names", "locale"), [(NAMES, "en"), (LONG_NAMES, "en"), (LONGEST_NAMES, "ja")]
)
def test_the_sheet_keeps_names_whole_counts_legible_and_the_winner_in_view(sit_at, names, locale):
    tab, _, _ = sit_at(finished(4, deals=4), names, locale=locale)
    tab.wait_for("#record")
    for width, height in ((390, 844), (640, 320), (1280, 800)):
        tab.page.set_viewport_size({"width": width, "height": height})
        tab.reload()
        for lines in tab.each("#sheet:not(.stacked) thead th", LINES_OF_WORDS):
            assert set(lines) == {1}
        labels = tab.each(
            "#sheet.stacked tfoot td", "(td) => getComputedStyle(td, '::before').content"
        )
        assert labels in ([], [f'"{name}"' for name in names])
        assert tab.each("#sheet-frame", "(node) => node.scrollWidth - node.clientWidth") == [0]
        sizes = tab.each("#sheet small", "(node) => parseFloat(getComputedStyle(node).fontSize)")
        assert min(sizes) >= 12
        assert all(tab.each("#scores-title, .winner, #scores button", IS_IN_VIEW))
