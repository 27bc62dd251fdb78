"""Debian's Firefox, driven over WebDriver BiDi. Playwright needs a build of its own."""

import json
import os
import re
import signal
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.web.server import PATIENCE, eventually
from tests.web.tabs import CLOCK, SETTLED, TIME_LIMITS, Tab

KEYS = {"Enter": "\ue007", "Escape": "\ue00c", "ArrowUp": "\ue013", "ArrowRight": "\ue014"}
LISTEN = """
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", ({ data }) => tell(data));
    }
  };
"""


@contextmanager
def launched(program, folder):
    """A Firefox that can reach addresses only, and so nothing but the tests' servers."""
    preferences = {
        "network.dns.disabled": True,
        "network.proxy.type": 0,
        "browser.download.folderList": 2,
        "browser.download.dir": str(folder / "downloads"),
        "browser.download.alwaysOpenPanel": False,
        "ui.prefersReducedMotion": 1,
    }
    lines = [f'user_pref("{name}", {json.dumps(value)});' for name, value in preferences.items()]
    (folder / "user.js").write_text("\n".join(lines))
    (folder / "downloads").mkdir()
    command = [program, "--headless", "--no-remote", "--profile", folder]
    command += ["--remote-debugging-port=0", "about:blank"]
    log, home = folder / "log", os.environ | {"HOME": str(folder)}
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, env=home, start_new_session=True
        )
    try:
        address = eventually(lambda: re.search(r"(ws://\S+)\n", log.read_text()), "Firefox")[1]
        options = {"proxy": None, "max_queue": None, "ping_interval": None}
        with connect(f"{address}/session", open_timeout=PATIENCE, **options) as socket:
            yield Firefox(socket, folder / "downloads")
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()


class Firefox:
    def __init__(self, socket, downloads):
        self.socket, self.downloads, self.tabs, self.ids = socket, downloads, {}, count()
        self.call("session.new", capabilities={})
        events = ["script.message", "log.entryAdded", "network.beforeRequestSent"]
        self.call("session.subscribe", events=events)

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.ids), "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(PATIENCE)))["type"] == "event":
            event = message["params"]
            if tab := self.tabs.get(event.get("source", event).get("context")):
                tab.hear(event)
        assert message["type"] == "success", message
        return message["result"]


class FirefoxTab(Tab):
    def __init__(self, firefox, url, locale="en-GB", viewport=None, **_touch):
        """Firefox takes touches on any device."""
        super().__init__()
        self.firefox, call = firefox, firefox.call
        profile = call("browser.createUserContext")["userContext"]
        self.id = call("browsingContext.create", type="window", userContext=profile)["context"]
        firefox.tabs[self.id] = self
        size = viewport or {"width": 1280, "height": 720}
        self._call("browsingContext.setViewport", viewport=size)
        call("emulation.setLocaleOverride", locale=locale, contexts=[self.id])
        script = f"(tell) => {{ window.heldFrom = {TIME_LIMITS}; {CLOCK} {LISTEN} }}"
        tell = {"type": "channel", "value": {"channel": "frames"}}
        call(
            "script.addPreloadScript",
            functionDeclaration=script,
            arguments=[tell],
            contexts=[self.id],
        )
        self._call("browsingContext.navigate", url=url, wait="complete")

    def _call(self, method, **params):
        return self.firefox.call(method, context=self.id, **params)

    def hear(self, event):
        match event:
            case {"channel": "frames", "data": {"value": frame}}:
                self.frames.append(frame)
            case {"request": {"url": url}} if not url.startswith("data:"):  # its own font
                self.fetched.append(url)
            case {"type": "javascript", "level": "error", "text": text} if event.get("stackTrace"):
                self.errors.append(text)

    def run(self, function, argument=None):
        call = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        target = {"context": self.id}
        done = self.firefox.call(
            "script.evaluate", expression=call, target=target, awaitPromise=True
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def wait_for(self, selector, state="visible"):
        def has_come():
            return any(self.each(selector, "(node) => node.checkVisibility()"))

        eventually(lambda: has_come() == (state == "visible"), f"{selector} to be {state}")

    def click(self, selector, times=1, pointer="mouse"):
        self.wait_for(selector)
        self.wait_for(SETTLED)
        middle = """(node) => {
          node.scrollIntoView({ block: "nearest" });
          const { x, y, width, height } = node.getBoundingClientRect();
          return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
        }"""
        move = {"type": "pointerMove", **self.each(selector, middle)[0]}
        press = [{"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0}]
        kind = {"pointerType": pointer}
        self._act(type="pointer", id=pointer, parameters=kind, actions=[move, *press * times])

    def tap(self, selector):
        self.click(selector, pointer="touch")

    def key(self, key):
        press = [{"type": each, "value": KEYS[key]} for each in ("keyDown", "keyUp")]
        self._act(type="key", id="keyboard", actions=press)

    def _act(self, **source):
        self._call("browsingContext.activate")  # only the window in front has a focus
        self._call("input.performActions", actions=[source])
        self._call("input.releaseActions")  # or the next click would count as a double one

    def download(self, selector):
        def finished():
            files = list(self.firefox.downloads.iterdir())
            return len(files) == 1 and files[0].suffix == ".txt" and files[0].read_bytes()

        self.click(selector)
        data = eventually(finished, "the download")
        (file,) = self.firefox.downloads.iterdir()
        file.unlink()
        return file.name, data

    def load_again(self):
        self._call("browsingContext.reload", wait="complete")

    def close(self):
        self._call("browsingContext.close")
