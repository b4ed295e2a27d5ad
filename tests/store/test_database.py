import asyncio
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlmodel import SQLModel

from rungwise.accounts.logins import site_secret
from rungwise.store.database import FILE_NAME, Database
from rungwise.store.migrations import StoreError


@pytest.fixture
def database(tmp_path):
    with closing(Database(tmp_path)) as database:
        yield database


def test_the_migrations_make_the_declared_tables(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), SQLModel.metadata)

    assert database.write_now(differences) == []


def test_writes_are_durable_and_checked(database):
    def settings(connection):
        names = ["journal_mode", "synchronous", "foreign_keys"]
        return [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names]

    assert database.write_now(settings) == ["wal", 2, 1]


def test_a_job_that_fails_leaves_nothing_behind(database):
    def half_done(connection):
        site_secret(connection)
        raise RuntimeError

    with pytest.raises(RuntimeError):
        database.write_now(half_done)
    assert database.write_now(lambda c: c.exec_driver_sql("SELECT * FROM setting").all()) == []


def test_each_site_makes_and_keeps_its_own_secret(tmp_path):
    secrets = []
    for folder in ["one", "one", "two"]:
        with closing(Database(tmp_path / folder)) as database:
            secrets.append(database.write_now(site_secret))
    assert secrets[0] == secrets[1] != secrets[2]


def test_data_from_a_newer_release_is_refused(tmp_path):
    Database(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StoreError, match="newer release"):
        Database(tmp_path)


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "my notes" * 100


def test_one_failing_job_does_not_take_its_neighbours_down(database):
    def store(connection, name):
        connection.exec_driver_sql("INSERT INTO setting VALUES (?, '')", (name,))
        return 1 / len(name)

    async def together():
        jobs = [database.write(store, name) for name in ["a", "", "bb"]]
        return await asyncio.gather(*jobs, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:  # the browser tests keep a loop running in this one
        first, failed, last = thread.submit(asyncio.run, together()).result()
    assert (first, type(failed), last) == (1, ZeroDivisionError, 0.5)
    names = database.write_now(lambda c: c.exec_driver_sql("SELECT name FROM setting").all())
    assert sorted(names) == [("a",), ("bb",)]
