"""The page in English and in Japanese, and what axe-core makes of each."""

import re

import pytest

import jantrick as jt
from examples.web.words import WORDS
from tests.helpers import ROOT
from tests.web.server import played_until
from tests.web.tabs import PHONE, PLAYABLE

JAPANESE_NAMES = ("あき", "ふゆ", "なつ")
# Each language's name for itself, the game's, and what is typed.
LATIN_IN_JAPANESE = {"Jantrick", "English", "Enter", "Esc", "host"}


def choosing(view):
    return view.deal_number == 2 and len(view.current_trick) == 2 and view.hand - view.playable


def test_both_languages_have_the_same_keys_and_placeholders():
    english, japanese = (
        {key: set(re.findall(r"{\w+}", text)) for key, text in WORDS[lang].items()}
        for lang in ("en", "ja")
    )
    assert english == japanese


def test_every_key_that_the_code_names_has_words():
    groups = "|".join({key.partition(".")[0] for key in WORDS["en"] if "." in key})
    sources = [p for p in (ROOT / "examples/web").rglob("*") if p.suffix in (".js", ".html", ".py")]
    code = "".join(path.read_text(encoding="utf-8") for path in sources)
    named = set(re.findall(rf'"((?:{groups})\.[\w.-]+)"', code)) - set(jt.Clause)
    assert len(named) > 60
    assert named - set(WORDS["en"]) == set()


def test_the_japanese_keeps_to_the_games_terms():
    text = "\n".join(WORDS["ja"].values())
    assert re.findall("爆弾|(?<!手)札|ディール|試合|リード|反則", text) == []


def latin_words(tab):
    """Those drawn, and those kept for screen readers and tooltips."""
    text = tab.page.evaluate(
        """[...document.body.querySelectorAll("*")]
          .flatMap((node) => [node.ariaLabel, node.title, node.placeholder, node.dataset.note])
          .concat(document.title, document.body.textContent).join(" ")"""
    )
    return set(re.findall("[A-Za-z]+", text)) - LATIN_IN_JAPANESE


@pytest.mark.slow
def test_the_page_follows_the_browser_until_it_is_switched(sit_at):
    state = played_until(lambda view: view.playable and choosing(view), jt.Rules(3))
    view = jt.view(state, 0)
    grey = min(view.hand - view.playable)
    tab, server, _ = sit_at(state, JAPANESE_NAMES, locale="ja-JP")
    tab.page.focus(f"#hand [data-card={grey}]")
    assert tab.text("#detail") == view.check(jt.Play(0, grey)).message("ja")
    assert tab.page.get_attribute(":focus", "aria-label").startswith(grey.name("ja"))
    for dialog in ("last", "scores", "rules"):
        tab.page.click(f"#show-{dialog}")
        tab.press("Escape")
    tab.wait_for("#rules-text li", "attached")
    assert latin_words(tab) == set()

    tab.page.get_by_role("button", name="English").click()
    for _ in ("at once", "after a reload"):
        tab.wait_for("html[lang=en] #status:text-is('Your turn: play a card.')")
        assert tab.text("#show-rules") == "Rules"
        tab.reload()

    tab.page.goto(server.url)
    tab.page.get_by_label("Player 1's name").fill("あき")
    tab.page.get_by_role("button", name="日本語").click()
    sitter = tab.page.get_by_label("プレイヤー1", exact=True)
    sitter.select_option("random")
    tab.page.get_by_text("テーブルを作る").click()
    tab.wait_for(f"#setup-error:has-text('{WORDS['ja']['setup.no-person']}')")
    sitter.select_option("person")
    tab.page.get_by_text("テーブルを作る").click()
    tab.page.get_by_label("あきのリンク").wait_for()
    assert latin_words(tab) == set()


@pytest.mark.slow
@pytest.mark.parametrize("device", [{"locale": "en"}, {"locale": "ja", **PHONE}], ids=["en", "ja"])
def test_axe_finds_nothing_wrong(sit_at, npm_install, device):
    axe = npm_install("axe-core@4.14.1") / "axe-core" / "axe.min.js"
    rules = jt.Rules(3, first_leader="rotate")
    tab, server, _ = sit_at(
        played_until(lambda v: v.deal_number == 2, rules), bot="careful", **device
    )
    page = tab.page

    def faults():
        if not page.evaluate("'axe' in window"):
            page.evaluate(axe.read_text(encoding="utf-8"))
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        return [(fault["id"], node["html"]) for fault in found for node in fault["nodes"]]

    page.click("#hand .card")
    assert faults() == []
    page.click("#hand .card:last-child")
    page.click("#action")
    tab.wait_for(".my-turn[data-phase=playing]")
    assert faults() == []
    page.locator(PLAYABLE).first.click()
    tab.wait_for("#felt .won")
    assert faults() == []
    for dialog, content in (("last", ".card"), ("scores", "th"), ("rules", "#rules-text li")):
        page.click(f"#show-{dialog}")
        tab.wait_for(f"#{dialog} {content}")
        assert faults() == []
        tab.press("Escape")
    keys = server.save(played_until(lambda view: view.winners, jt.Rules(3, deals=2)))
    page.goto(f"{server.url}#{keys[0]}")
    tab.wait_for("#again")
    assert faults() == []
    page.click("#look-back")
    tab.wait_for("#steps")
    assert faults() == []
    page.goto(server.url)
    page.click("#options summary")
    page.click("#house summary")
    page.click("#setup button")
    tab.wait_for(".link")
    assert faults() == []
    page.eval_on_selector(".link input", "field => field.removeAttribute('aria-label')")
    assert [fault for fault, _ in faults()] == ["label"]
