"""Real servers and a real browser."""

import shutil

import pytest

from tests.web.server import Server


@pytest.fixture
def start_server(tmp_path):
    """Starts a server, after running any Python given in its process. It must not crash."""
    servers = []

    def start(prelude=""):
        servers.append(Server(tmp_path, prelude))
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
        yield driver.chromium.launch(executable_path=chromium)
