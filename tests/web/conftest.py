import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

from rungwise.store.database import FILE_NAME, Database
from rungwise.web.app import create_app
from tests.helpers import BANK


@pytest.fixture
def client(tmp_path):
    with TestClient(create_app(Database(tmp_path), BANK)) as client:
        yield client


@pytest.fixture
def query(tmp_path):
    """Looks in the database by a connection of its own."""

    def run(sql):
        with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
            return connection.execute(sql).fetchall()

    return run
