"""A page in Chromium, whose pauses the tests control."""

import re

from tests.web.server import PATIENCE

# Not localhost, so not a secure origin: as a friend's phone sees the server.
FRIENDS_HOST = "cards.test"
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {FRIENDS_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # This replaces Playwright's list, whose part that we need comes first. The rest saves time.
    "--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,Translate,"
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
]
PHONE = {"viewport": {"width": 360, "height": 520}, "has_touch": True, "is_mobile": True}
PLAYABLE = "#hand [aria-disabled=false]"
# Shortens the page's waits. With `holding` set, the long ones last until `timePasses()`.
_HURRY = """{
  const [wait, cancel, held] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (then, ms) => {
    if (!(window.holding && ms > 2000)) return wait(then, ms / 50);
    const id = wait(() => {});
    held.set(id, then);
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), cancel(id));
  window.timePasses = () => [...held].forEach(([id, then]) => (held.delete(id), then()));
}"""


def as_shown(sentence):
    """In English a card is shown as a symbol and a rank."""
    return re.sub(r"\b[RSP](\d+)", r"\1", sentence)


class Tab:
    """A page in a browser profile of its own, with all that it was sent and all that it fetched."""

    def __init__(self, browser, url, holding=False, **device):
        device = {"locale": "en-GB", "reduced_motion": "reduce"} | device
        self.page = page = browser.new_context(**device).new_page()
        self.frames, self.sent, self.fetched, self.errors = [], [], [], []
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(f"window.holding = {int(holding)}; {_HURRY}")
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(url)

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def cards(self, selector="#hand .card"):
        return self.page.eval_on_selector_all(selector, "all => all.map(e => e.dataset.card)")

    def text(self, selector):
        """As drawn, without the ranks on pictures of cards."""
        return self.page.eval_on_selector(
            selector,
            """node => {
              const copy = node.cloneNode(true);
              copy.querySelectorAll("svg").forEach((svg) => svg.remove());
              return copy.textContent;
            }""",
        )

    def texts(self, selector):
        return self.page.locator(selector).all_text_contents()

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def arrow_to(self, selector):
        """Moves right along the hand, at least once, until such a card has the focus."""
        for _ in self.cards():
            self.press("ArrowRight")
            if self.cards(f"{selector}:focus-visible"):
                return
        raise AssertionError(f"the arrow key never reached {selector}")

    def let_time_pass(self):
        self.page.evaluate("timePasses()")

    def reload(self):
        self.page.reload()
        self.wait_for("#felt .plate")

    def wait_for(self, selector, state="visible"):
        self.page.locator(selector).first.wait_for(state=state)

    def wait_for_turn(self, view):
        """Waits until the page has caught up with this view, closing score sheets on the way."""
        ready = self.page.locator(f".my-turn[data-phase={view.phase}]")
        sheet = self.page.locator("#scores[open]")
        ready.or_(sheet).first.wait_for()
        if sheet.count():
            self.page.click("#close-scores")
            ready.wait_for()
        assert self.cards(PLAYABLE) == [str(card) for card in view.playable]

    def fits(self):
        return self.page.evaluate(
            "document.documentElement.scrollWidth <= visualViewport.width + 1 &&"
            "document.documentElement.scrollHeight <= visualViewport.height + 1"
        )
