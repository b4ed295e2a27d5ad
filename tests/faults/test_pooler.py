"""PgBouncer in transaction mode gives each transaction whichever session is free."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from sqlalchemy import make_url

from tests.faults.hall import Hall, wait_until
from tests.server import Server

SETTINGS = """
[databases]
* = host={folder} user=rungwise
[pgbouncer]
unix_socket_dir = {folder}
listen_port = 6432
auth_type = any
pool_mode = transaction
default_pool_size = 2
server_round_robin = 1
"""


@contextmanager
def pooler(postgres):
    program = shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("no pgbouncer on PATH")
    (settings := postgres.folder / "pgbouncer.ini").write_text(
        SETTINGS.format(folder=postgres.folder)
    )
    with subprocess.Popen([program, "-q", settings], user=postgres.user) as process:
        try:
            wait_until((postgres.folder / ".s.PGSQL.6432").exists)
            yield
        finally:
            process.kill()


def test_a_hall_works_through_it(postgres):
    place = postgres.new_database()
    pooled = f"{postgres.address(make_url(place).database)}&port=6432"
    with pooler(postgres), Server(pooled, "--workers", "2") as server:
        hall = Hall(server, place)
        for _ in range(5):
            hall.wait_for_more()
        hall.assert_nothing_lost_or_doubled()
        assert [each.refusals for each in hall.students] == [[]] * 4
