"""Real servers and a real browser."""

import shutil

import pytest

from tests.node.conftest import npm_install as npm_install
from tests.web.server import NAMES, Server, save_table
from tests.web.tabs import CHROMIUM_FLAGS, Tab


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


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server for the tests that leave it running."""
    shared = Server(tmp_path_factory.mktemp("web"))
    yield shared
    shared.kill()
    assert shared.log() == ""


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        pytest.skip("no browser: chromium is not on PATH")
    playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS)


@pytest.fixture
def open_tab(browser):
    tabs = []

    def open_one(url, **device):
        tabs.append(Tab(browser, url, **device))
        return tabs[-1]

    yield open_one
    for tab in tabs:
        tab.page.context.close()
    assert [error for tab in tabs for error in tab.errors] == []


@pytest.fixture
def sit_at(tmp_path, start_server, open_tab):
    """Opens seat 0's page of a table in that state, with its long pauses held."""

    def sit(state, names=NAMES, bot=None, **device):
        keys = save_table(tmp_path, state, names, bot)
        server = start_server()
        tab = open_tab(f"{server.url}#{keys[0]}", holding=True, **device)
        tab.wait_for("#hand .card")
        return tab, server, keys

    return sit
