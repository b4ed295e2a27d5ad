import secrets
from contextlib import closing

import pytest

from tests.browser.engines.launching import ENGINES
from tests.browser.engines.link import Link
from tests.browser.engines.window import Window
from tests.server import Server


@pytest.fixture(scope="package", params=ENGINES)
def driver(request):
    with ENGINES[request.param]() as driver:
        driver.set_window_size(1280, 1000)
        yield driver


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def link(driver, server):
    with closing(Link(server.port)) as link:
        yield link


@pytest.fixture
def window(driver, link):
    """Of a new guest."""
    window = Window(driver, link)
    yield window
    last, *others = driver.window_handles
    for handle in others:
        driver.switch_to.window(handle)
        driver.close()
    driver.switch_to.window(last)
    window.open("/health")
    window.run("localStorage.clear()")  # since its port may be used again
    driver.delete_all_cookies()


@pytest.fixture
def name():
    """That nobody has taken."""
    return secrets.token_hex(6)
