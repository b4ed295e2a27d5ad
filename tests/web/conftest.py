import sqlite3
from contextlib import closing
from datetime import datetime, timedelta

import pytest
from fastapi.testclient import TestClient

from rungwise.store.database import FILE_NAME, Database
from rungwise.web.app import create_app
from tests.helpers import BANK


class Clock:
    now = datetime(2027, 3, 1, 9)  # noqa: DTZ001 (the store keeps UTC without a zone)

    def __call__(self):
        self.now += timedelta(milliseconds=1)
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def client(tmp_path, clock):
    with TestClient(create_app(Database(tmp_path), BANK, clock)) as client:
        yield client


@pytest.fixture
def query(tmp_path):
    """Looks in the database by a connection of its own."""

    def run(sql):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
            return connection.execute(sql).fetchall()

    return run
