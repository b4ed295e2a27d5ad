import pytest
from playwright.sync_api import sync_playwright

from tests.browser.engines.launching import lightest_chromium
from tests.browser.hands import PATIENCE
from tests.server import Server

PHONE = {"viewport": {"width": 360, "height": 740}, "is_mobile": True, "has_touch": True}


@pytest.fixture(scope="package")
def browser():
    path = lightest_chromium()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def new_guest(browser, server):
    """Opens a page as a new guest. A script error, a CSP report or another host fails the test."""
    contexts, problems = [], []

    def watch(page):
        page.on("pageerror", lambda error: problems.append(error))
        page.on(
            "console", lambda said: "Content Security" in said.text and problems.append(said.text)
        )
        page.on(
            "request", lambda sent: sent.url.startswith(server.address) or problems.append(sent.url)
        )

    def open_page(address, phone=False, **options):
        context = browser.new_context(
            base_url=server.address, **(PHONE if phone else {}), **options
        )
        context.set_default_timeout(PATIENCE)
        context.on("page", watch)
        contexts.append(context)
        page = context.new_page()
        assert page.goto(address).status < 500
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert problems == []
