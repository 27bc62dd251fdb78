"""A page in a browser, whose pauses the tests control. Chromium's is here, driven by Playwright."""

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
SETTLED = "body:not(.unsettled)"
# The page's waits are shortened, but those of `heldFrom` ms or more last until `timePasses`.
# So no test depends on how quick the machine is.
CLOCK = """
  const [wait, cancel, held] = [setTimeout, clearTimeout, new Map()];
  let now = 0;
  window.setTimeout = (then, ms) => {
    if (!(ms >= window.heldFrom)) return wait(then, ms / 50);
    const id = wait(() => {});
    held.set(id, { then, due: now + ms });
    return id;
  };
  window.clearTimeout = (id) => (held.delete(id), cancel(id));
  AbortSignal.timeout = (ms) => {
    const controller = new AbortController();
    setTimeout(() => controller.abort(), ms);
    return controller.signal;
  };
  window.timePasses = async (ms) => {
    const until = now + ms;
    for (;;) {
      const [id, timer] = [...held].sort(([, a], [, b]) => a.due - b.due)[0] ?? [];
      if (!timer || timer.due > until) break;
      held.delete(id);
      now = timer.due;
      timer.then();
      await new Promise((resolve) => wait(resolve));
    }
    now = until;
  };
"""
ALL_WAITS, LONG_WAITS, TIME_LIMITS = 1, 2001, 10_000  # values for `heldFrom`


def as_shown(sentence):
    """In English a card is shown as a symbol and a rank."""
    return re.sub(r"\b[RSP](\d+)", r"\1", sentence)


def shown(points):
    return f"{points:+}".replace("-", "−") if points else "0"


class Tab:
    """A page in a profile of its own, with all that it was sent and all that it fetched.

    Each browser adds `run`, `wait_for`, `click`, `tap`, `key`, `download`, `load_again`, `close`.
    """

    def __init__(self):
        self.frames, self.sent, self.fetched, self.errors = [], [], [], []

    def each(self, selector, function):
        every = f"(selector) => [...document.querySelectorAll(selector)].map({function})"
        return self.run(every, selector)

    def cards(self, selector="#hand .card"):
        return self.each(selector, "(card) => card.dataset.card")

    def texts(self, selector):
        """As drawn, without the ranks on pictures of cards."""
        return self.each(
            selector,
            """(node) => {
              const copy = node.cloneNode(true);
              copy.querySelectorAll("svg").forEach((svg) => svg.remove());
              return copy.textContent;
            }""",
        )

    def text(self, selector):
        return self.texts(selector)[0]

    def fill(self, selector, value):
        self.run(
            """([selector, value]) => {
              const field = document.querySelector(selector);
              field.value = value;
              field.dispatchEvent(new Event("change"));
            }""",
            [selector, value],
        )

    def press(self, *keys):
        """Each once the page has settled, as a person who is looking at it would."""
        for key in keys:
            self.wait_for(SETTLED)
            self.key(key)

    def arrow_to(self, selector):
        """Moves right along the hand, at least once, until such a card has the focus."""
        for _ in self.cards():
            self.press("ArrowRight")
            if self.cards(f"{selector}:focus-visible"):
                return
        raise AssertionError(f"the arrow key never reached {selector}")

    def stop_the_clock(self):
        self.wait_for(SETTLED)
        self.run("(ms) => void (window.heldFrom = ms)", ALL_WAITS)

    def let_time_pass(self, milliseconds=7000):
        self.run("(ms) => timePasses(ms)", milliseconds)

    def reload(self):
        self.load_again()
        self.wait_for("#felt .plate")

    def wait_for_turn(self, view):
        """Waits until the page has caught up with this view, closing score sheets on the way."""
        ready = f"body:not(:has(dialog[open])) .my-turn[data-phase={view.phase}]"
        self.wait_for(f"{ready}, #scores[open]")
        if self.texts("#scores[open]"):
            self.click("#close-scores")
            self.wait_for(ready)
        assert self.cards(PLAYABLE) == [str(card) for card in view.playable]

    def fits(self):
        return self.run(
            "() => document.documentElement.scrollWidth <= visualViewport.width + 1 &&"
            "document.documentElement.scrollHeight <= visualViewport.height + 1"
        )


class ChromiumTab(Tab):
    def __init__(self, browser, url, held_from=TIME_LIMITS, **device):
        super().__init__()
        device = {"locale": "en-GB", "reduced_motion": "reduce"} | device
        self.page = page = browser.new_context(**device).new_page()
        page.set_default_timeout(PATIENCE * 1000)
        page.add_init_script(f"{{ window.heldFrom = {held_from}; {CLOCK} }}")
        page.on("websocket", self._listen)
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(error))
        page.goto(url)
        self.run, self.key, self.tap = page.evaluate, page.keyboard.press, page.tap
        self.load_again, self.close = page.reload, page.context.close

    def _listen(self, socket):
        socket.on("framereceived", lambda frame: self.frames.append(frame))
        socket.on("framesent", lambda frame: self.sent.append(frame))

    def wait_for(self, selector, state="visible"):
        self.page.locator(selector).first.wait_for(state=state)

    def click(self, selector, times=1):
        self.wait_for(SETTLED)
        self.page.click(selector, click_count=times)

    def download(self, selector):
        """The name and the bytes of the file that a click there saves."""
        with self.page.expect_download() as download:
            self.click(selector)
        return download.value.suggested_filename, download.value.path().read_bytes()

    def middle(self, selector):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
