"""The form for a new table and its invitations, in Chromium."""

import pytest

from tests.web.tabs import FRIENDS_HOST, PHONE

pytestmark = pytest.mark.slow


def test_a_form_that_cannot_make_a_table_says_why(server, open_tab):
    before = set(server.data.iterdir())
    tab = open_tab(f"{server.url}#cut-short")
    page = tab.page
    tab.wait_for("#trouble:has-text('No table has this link')")
    page.get_by_role("link", name="Jantrick").click()

    def refusal():
        page.get_by_text("Create table").click()
        tab.wait_for("#setup-error")
        return tab.text("#setup-error").removeprefix("Couldn't create the table: ")

    page.click("#options summary")
    deals = page.get_by_label("Deals", exact=True)
    for wrong in ("0", "101", "1.5"):
        deals.fill(wrong)
        page.click("#options summary")
        assert refusal() == "the number of deals must be a whole number from 1 to 100"
        assert deals.is_visible()
    deals.fill("")
    page.get_by_text("House rules").click()
    for label, wrong, reason in (
        ("Points for a bomb", "3", "a bomb's points must be a whole number from -20 to -1"),
        ("Bonus for taking", "201", "the bonus must be a whole number from 0 to 200"),
    ):
        page.get_by_label(label).fill(wrong)
        assert refusal() == reason
        page.get_by_label(label).fill("")
    for alike in ("Pebble", " ｐｅｂｂｌｅ"):
        page.get_by_label("Player 1's name").fill(alike)
        assert refusal() == "two seats are named Pebble"
    page.get_by_label("Player 1's name").fill("こいし")  # which Pebble is to a Japanese reader
    assert refusal() == "two seats are named こいし"
    page.get_by_label("Player 1's name").fill("")
    page.get_by_label("Player 1", exact=True).select_option("Random bot")
    assert refusal() == "at least one seat must be a person's"
    assert set(server.data.iterdir()) == before


@pytest.mark.parametrize("host", [FRIENDS_HOST, "127.0.0.1"])
def test_an_invitation_shows_the_reading_and_its_link_can_be_copied(start_server, open_tab, host):
    server = start_server("", f"--allow-host={FRIENDS_HOST}")
    tab = open_tab(f"http://{host}:{server.port}/", **PHONE)
    page = tab.page
    assert page.evaluate("isSecureContext") == (host != FRIENDS_HOST)
    page.click("#options summary")
    page.get_by_label("Bombs are free").select_option("From the next trick")
    page.get_by_text("Create table").tap()
    link = page.get_by_label("Link for Spectators").input_value()
    assert tab.texts("#invitations li") == ["Deals: 4", "Break counts from the next trick"]

    page.get_by_role("button", name="Copy").last.tap()
    page.get_by_role("button", name="Copied").wait_for()
    page.get_by_label("Player 1's name").evaluate("field => field.removeAttribute('maxlength')")
    page.get_by_label("Player 1's name").press("ControlOrMeta+v")
    assert page.get_by_label("Player 1's name").input_value() == link
    page.goto(link)
    tab.wait_for(".watching")


@pytest.mark.parametrize(
    "storage",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "localStorage.tables = '[1]'",  # left by another program that once had this port
        # As release 1.0 left it, without the rules.
        """localStorage.jantrickTables = '[{"seats": [], "spectator": "a", "made": 0}]'""",
    ],
    ids=["blocked", "shared", "released"],
)
def test_the_lobby_needs_no_storage_of_its_own(server, open_tab, storage):
    tab = open_tab(server.url)
    tab.page.add_init_script(storage)
    tab.page.reload()
    tab.page.get_by_text("Create table").click()
    tab.page.get_by_label("Link for Player 1").wait_for()
    assert len(tab.texts("#invitations section")) == 1 + ("jantrickTables" in storage)
