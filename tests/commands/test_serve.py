import socket
import subprocess
from contextlib import suppress

import pytest

from tests.faults.hall import browser, wait_until
from tests.server import RUNGWISE, Server


def test_it_says_where_it_is_and_refuses_a_port_in_use(tmp_path):
    with Server(tmp_path) as server:
        assert str(tmp_path) in server.greeting
        assert browser(server.address).get("/health").text == "ok"
        command = [RUNGWISE, "serve", "--port", str(server.port), "--data", str(tmp_path)]
        second = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (second.returncode, "choose another" in second.stderr) == (2, True)


@pytest.mark.parametrize(("options", "trusted"), [([], True), (["--proxy", "192.0.2.0/24"], False)])
def test_only_the_proxy_is_believed_about_https(tmp_path, options, trusted):
    with Server(tmp_path, *options) as server:
        page = browser(server.address).get("/", headers={"X-Forwarded-Proto": "https"})
    assert ("Secure" in page.headers["set-cookie"]) == trusted


def test_workers_end_with_their_parent_and_free_the_port(tmp_path):
    with Server(tmp_path, "--workers", "2") as server:
        assert browser(server.address).get("/health").text == "ok"
        server.kill()  # which waits until every process has let go of its output
        wait_until(lambda: is_free(server.port))  # its sockets may close a moment later


def is_free(port):
    with suppress(OSError), socket.create_server(("127.0.0.1", port)):
        return True
    return False
