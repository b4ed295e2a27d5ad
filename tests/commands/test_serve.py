import socket
import subprocess
import time
from contextlib import suppress

import httpx2
import pytest

from tests.server import RUNGWISE, Server


def test_it_says_where_it_is_and_refuses_a_port_in_use(tmp_path):
    with Server(tmp_path) as server:
        assert str(tmp_path) in server.greeting
        assert httpx2.get(f"{server.address}/health", trust_env=False).text == "ok"
        command = [RUNGWISE, "serve", "--port", str(server.port), "--data", str(tmp_path)]
        second = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (second.returncode, "choose another" in second.stderr) == (2, True)


@pytest.mark.parametrize(("options", "trusted"), [([], True), (["--proxy", "192.0.2.0/24"], False)])
def test_only_the_proxy_is_believed_about_https(tmp_path, options, trusted):
    with Server(tmp_path, *options) as server:
        page = httpx2.get(server.address, headers={"X-Forwarded-Proto": "https"}, trust_env=False)
    assert ("Secure" in page.headers["set-cookie"]) == trusted


def test_workers_end_with_their_parent_and_free_the_port(tmp_path):
    with Server(tmp_path, "--workers", "2") as server:
        assert httpx2.get(f"{server.address}/health", trust_env=False, timeout=30).text == "ok"
        server.kill()  # which waits until every process has let go of its output
        wait_until_free(server.port)


def wait_until_free(port):
    """A process that is ending may close its output a moment before its sockets."""
    for _ in range(100):
        with suppress(OSError):
            return socket.create_server(("127.0.0.1", port)).close()
        time.sleep(0.05)
    pytest.fail(f"port {port} is still in use")
