"""House rules on the page: in the form, the rules, the verdicts and the score sheet."""

import pytest

import jantrick as jt
from tests.web.server import NAMES, played_until
from tests.web.tabs import as_shown, shown

pytestmark = pytest.mark.slow
HOUSE = {"bomb_points": -3, "all_bombs": 50, "tie": "last", "breaking": False}
BADGES = ["Bombs score −3", "All nine bombs: +50", "Ties go to the last card"]
BADGES += ["Bombs always free"]


def test_the_form_keeps_them_folded_away_and_the_table_plays_by_them(server, open_tab):
    tab = open_tab(server.url, viewport={"width": 640, "height": 320})
    page = tab.page
    tab.click("#options summary")
    page.get_by_label("Passing").select_option("No passing")
    page.get_by_label("Bombs are free").select_option("From the next trick")
    assert not page.get_by_label("Points for a bomb").is_visible()
    page.get_by_text("House rules").click()
    page.get_by_label("Points for a bomb").fill("-3")
    page.get_by_label("Bonus for taking all nine bombs").fill("50")
    page.get_by_label("Of equal lowest cards").select_option("The last played wins")
    page.select_option("[name=breaking]", label="None: bombs are always free")
    assert page.get_by_label("Bombs are free").is_disabled()
    tab.click("#setup button")
    tab.wait_for(".link")
    assert set(tab.texts("#invitations li")) == {"Deals: 4", "No passing", *BADGES}

    tab.click(".link a")
    tab.wait_for(".my-turn")
    rules = jt.Rules(passing=False, **HOUSE)
    assert server.saved_state(page.url.partition("#")[2]).rules == rules
    assert set(tab.texts("#felt .badges li")) == {"Deal 1/4", "No passing", *BADGES}
    assert tab.fits()
    assert not page.is_visible(".fuse")

    tab.click("#show-rules")
    tab.wait_for("#rules-text li")
    told = tab.texts("#rules li:not([hidden])")
    for clause in map(jt.Clause, ("score.cards", "trick.tie", "break.trigger")):
        assert clause.text(rules=rules) in told
        assert clause.text() not in told
    no_break = jt.Clause("break.trigger").text(rules=rules)
    assert [text for text in told if "break" in text] == [no_break]


def test_a_tie_goes_to_the_last_card_and_the_verdict_says_so(sit_at):
    def ends_in_a_tie(view):
        return view.tricks and view.tricks[-1].verdict.clause == "trick.tie"

    state = played_until(ends_in_a_tie, jt.Rules(3, **HOUSE))
    won = [event for event in jt.events(state, 0) if isinstance(event, jt.TrickWon)][-1]
    lowest = min(card.rank for card in won.trick.cards)
    tab, _, _ = sit_at(state)
    tab.click("#show-last")
    tied = [str(card) for card in won.trick.cards if card.rank == lowest]
    assert tab.cards("#last .won .card") == tied[-1:]
    assert tab.text("#last-why") == as_shown(won.message(names=NAMES[:3]))


@pytest.mark.parametrize(("lang", "bonus"), [("en", "bonus +50"), ("ja", "ボーナス+50")])
def test_the_bonus_is_shown_from_the_trick_that_earns_it(sit_at, lang, bonus):
    # Each seat holds one suit, and all lay their bombs first: three ties, each to the leader.
    hands = [jt.CardSet(card for card in jt.DECK if card.suit is suit) for suit in jt.Suit]
    rules = jt.Rules(3, deals=1, passing=False, **HOUSE | {"tie": "first"})
    state = jt.apply(jt.apply(jt.new_match(rules), jt.Deal(hands)), jt.ChooseLeader(0))
    *bombs, ninth = (jt.parse_card(f"{suit}{rank}") for rank in (3, 6, 9) for suit in "RSP")
    for place, card in enumerate(bombs):
        state = jt.apply(state, jt.Play(place % 3, card))
    tab, server, keys = sit_at(state, locale=lang)
    tab.click("#show-scores")
    assert tab.texts("#sheet tfoot b") == ["−18", "0", "0"]
    assert bonus not in tab.texts("#sheet small")

    with server.join(keys[2], lang) as last_to_play:
        last_to_play.receive("screen")
        last_to_play.send(jt.Play(2, ninth))
        won = last_to_play.receive("screen")["screen"]["last_trick"]
    tab.wait_for("#felt .won")
    assert "50" in won["message"]
    assert tab.text("#detail") == as_shown(won["message"])
    assert tab.texts("#sheet tfoot b") == tab.texts(".tally b") == ["+23", "0", "0"]
    assert tab.texts("#sheet small:nth-of-type(3)") == [bonus]

    state = server.saved_state(keys[0])
    while moves := jt.legal_moves(state):
        state = jt.advance(jt.apply(state, moves[0]))
    tab.page.goto(f"{server.url}#{server.save(state)[0]}")
    tab.wait_for("#record")
    assert tab.texts("#sheet tbody b") == [shown(total) for total in state.totals]
    assert tab.texts("#sheet td:first-of-type small:nth-of-type(3)") == [bonus]
