import subprocess

import httpx2

from tests.server import RUNGWISE, Server


def test_it_says_where_it_is_and_refuses_a_port_in_use(tmp_path):
    with Server(tmp_path) as server:
        assert str(tmp_path) in server.greeting
        assert httpx2.get(f"{server.address}/health", trust_env=False).text == "ok"
        command = [RUNGWISE, "serve", "--port", str(server.port), "--data", str(tmp_path)]
        second = subprocess.run(command, capture_output=True, text=True, check=False)
    assert (second.returncode, "choose another" in second.stderr) == (2, True)
