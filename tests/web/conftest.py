import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timedelta

import pytest
from fastapi.testclient import TestClient
from pwdlib import PasswordHash
from pwdlib.hashers.argon2 import Argon2Hasher

from rungwise.accounts import people
from rungwise.store.database import FILE_NAME, Database
from rungwise.web.app import create_app
from rungwise.web.workers import Workers
from tests.helpers import BANK
from tests.web.school import School


class Clock:
    now = datetime(2027, 3, 1, 9)  # noqa: DTZ001 (the store keeps UTC without a zone)

    def __call__(self):
        self.now += timedelta(milliseconds=1)
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def workers():
    """Shared, since starting them takes longer than most tests do."""
    with closing(Workers()) as workers:
        yield workers


@pytest.fixture
def client(tmp_path, clock, workers):
    app = create_app(Database(tmp_path), BANK, clock)
    app.state.site = replace(app.state.site, workers=workers)
    with TestClient(app) as client:
        yield client


@pytest.fixture
def query(tmp_path):
    """Looks in the database by a connection of its own."""

    def run(sql):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
            return connection.execute(sql).fetchall()

    return run


@pytest.fixture(autouse=True)
def quick_hashing(monkeypatch):
    monkeypatch.setattr(people, "_hasher", lambda: PasswordHash([Argon2Hasher(1, 8, 1)]))


@pytest.fixture
def school(client, clock):
    return School(client, clock)


@pytest.fixture
def site_options(tmp_path):
    """What points a command at the site's data."""
    return ["--data", str(tmp_path)]
