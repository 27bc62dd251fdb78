"""Real servers and real browsers."""

import shutil
from contextlib import contextmanager

import pytest

from tests.node.conftest import npm_install as npm_install
from tests.web import firefox
from tests.web.server import NAMES, Server
from tests.web.tabs import CHROMIUM_FLAGS, LONG_WAITS, ChromiumTab


@pytest.fixture
def start_server(tmp_path):
    """Starts a server, after running any Python given in its process. It must not crash."""
    servers = []

    def start(prelude="", *options):
        servers.append(Server(tmp_path, prelude, options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
    assert not any("Traceback" in server.log() for server in servers), servers[0].log()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    """One server for the tests that leave it running."""
    shared = Server(tmp_path_factory.mktemp("web"))
    yield shared
    shared.kill()
    assert shared.log() == ""


@pytest.fixture(scope="module")
def browser():
    programs = ["chromium-headless-shell", "chromium", "chromium-browser"]  # the lightest first
    chromium = next(filter(None, map(shutil.which, programs)), None)
    if not chromium:
        pytest.skip("no browser: chromium is not on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@contextmanager
def _opener(kind, browser):
    """A function that opens tabs. None of them may meet an error in the page's scripts."""
    tabs = []

    def open_one(*arguments, **device):
        tabs.append(kind(browser, *arguments, **device))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def open_tab(browser):
    with _opener(ChromiumTab, browser) as open_one:
        yield open_one


@pytest.fixture
def open_firefox_tab(tmp_path_factory):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    if not program:
        pytest.skip("Firefox is not on PATH")
    with (
        firefox.launched(program, tmp_path_factory.mktemp("firefox")) as browser,
        _opener(firefox.FirefoxTab, browser) as open_one,
    ):
        yield open_one


@pytest.fixture
def sit_at(server, open_tab):
    """Opens seat 0's page of a table in that state, with its long pauses held."""

    def sit(state, names=NAMES, bot=None, server=server, **device):
        keys = server.save(state, names, bot)
        tab = open_tab(f"{server.url}#{keys[0]}", LONG_WAITS, **device)
        tab.wait_for("#felt .plate")
        return tab, server, keys

    return sit
