import asyncio
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event
from sqlmodel import SQLModel

from rungwise.accounts.logins import site_secret
from rungwise.store import rows
from rungwise.store.backend import StoreError
from rungwise.store.database import Database
from rungwise.store.sqlite_file import FILE_NAME
from rungwise.store.tables import Setting
from tests import places
from tests.places import secret_of


@pytest.fixture
def database(bare_place):
    with closing(Database(bare_place)) as database:
        yield database


def together(*writes):
    async def gather():
        return await asyncio.gather(*writes, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:  # the browser tests keep a loop running in this one
        return thread.submit(asyncio.run, gather()).result()


def test_the_migrations_make_the_declared_tables(database):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), SQLModel.metadata)

    assert database.write_now(differences) == []


def test_writes_are_durable_and_checked(database, kind):
    wanted = {
        "sqlite": {"PRAGMA journal_mode": "wal", "PRAGMA synchronous": 2, "PRAGMA foreign_keys": 1},
        "postgresql": {"SHOW synchronous_commit": "on", "SHOW lock_timeout": "5s"},
    }[kind]
    found = database.write_now(lambda c: {sql: c.exec_driver_sql(sql).scalar() for sql in wanted})
    assert found == wanted


def test_a_job_that_fails_leaves_nothing_behind(database, bare_place):
    def half_done(connection):
        site_secret(connection)
        raise RuntimeError

    with pytest.raises(RuntimeError):
        database.write_now(half_done)
    assert places.query(bare_place, "SELECT * FROM setting") == []


def test_each_site_makes_and_keeps_its_own_secret(bare_place, tmp_path):
    assert secret_of(bare_place) == secret_of(bare_place) != secret_of(tmp_path)


def test_processes_that_start_together_migrate_once(bare_place):
    context = multiprocessing.get_context("spawn")
    start = context.Barrier(3)
    with ProcessPoolExecutor(3, context, places.wait_for_the_others, [start]) as pool:
        opening = [pool.submit(secret_of, bare_place) for _ in range(3)]
    assert len({each.result() for each in opening}) == 1
    assert len(places.query(bare_place, "SELECT * FROM alembic_version")) == 1


def test_data_from_a_newer_release_is_refused_untouched(place, kind):
    def state():
        if kind == "postgresql":
            return places.contents(place), places.query(place, "SELECT * FROM alembic_version")
        return {each.name: (each.read_bytes(), each.stat().st_mtime) for each in place.iterdir()}

    places.query(place, "UPDATE alembic_version SET version_num = '9999'")
    before = state()
    with pytest.raises(StoreError, match="newer release"):
        Database(place)
    assert state() == before


def test_a_file_that_is_not_a_database_is_left_alone(tmp_path):
    (tmp_path / FILE_NAME).write_text("my notes" * 100)
    with pytest.raises(StoreError, match="not a database"):
        Database(tmp_path)
    assert (tmp_path / FILE_NAME).read_text() == "my notes" * 100


def test_a_database_that_will_not_do_is_named_without_its_password(postgres):
    latin = postgres.new_database("ENCODING 'LATIN1' TEMPLATE template0")
    missing = postgres.address("nowhere").replace("@", ":hunter2@")
    causes = {"": "looks like", "mysql://": "looks like", latin: "UTF8", missing: "does not exist"}
    for address, cause in causes.items():
        with pytest.raises(StoreError, match=cause) as refusal:
            Database(address)
        assert "hunter2" not in str(refusal.value)


def test_one_failing_job_does_not_take_its_neighbours_down(database, bare_place):
    def store(connection, name):
        rows.add(connection, Setting, name=name, value="")
        return 1 / len(name)

    first, failed, last = together(*[database.write(store, name) for name in ["a", "", "bb"]])
    assert (first, type(failed), last) == (1, ZeroDivisionError, 0.5)
    assert sorted(places.query(bare_place, "SELECT name FROM setting")) == [("a",), ("bb",)]


def test_writes_from_two_workers_never_overlap(place):
    def add_one(connection):
        count = rows.find(connection, Setting, name="count")
        rows.put(connection, Setting, {"name": "count"}, value=(count.value if count else "") + "I")

    with closing(Database(place)) as one, closing(Database(place)) as other:
        together(*[each.write(add_one) for _ in range(100) for each in (one, other)])
    assert places.query(place, "SELECT length(value) FROM setting") == [(200,)]


def test_workers_that_wait_for_each_other_both_get_there(postgres):
    def mark(connection, *names):
        for name in names:
            adding = f"UPDATE setting SET value = value || 'I' WHERE name = '{name}'"
            connection.exec_driver_sql(f"{adding}; SELECT pg_sleep(0.2)")

    place = postgres.new_database()
    with closing(Database(place)) as one, closing(Database(place)) as other:
        places.query(place, "INSERT INTO setting VALUES ('a', ''), ('b', '')")
        together(one.write_own(mark, "a", "b"), other.write_own(mark, "b", "a"))
    assert places.query(place, "SELECT value FROM setting") == [("II",), ("II",)]


def test_a_worker_that_hangs_in_a_write_will_lose_its_locks(postgres):
    def patience(connection):
        return connection.exec_driver_sql("SHOW idle_in_transaction_session_timeout").scalar()

    with closing(Database(postgres.new_database())) as database:
        assert (
            together(database.write(patience)) + together(database.write_own(patience))
            == ["10s"] * 2
        )


def test_refusals_in_a_batch_cost_the_rest_one_commit(place):
    def job(connection, number):
        connection.exec_driver_sql(f"INSERT INTO setting VALUES ('job {number}', '')")
        if number % 8 == 3:
            raise ValueError(number)
        return number

    async def all_at_once(database):
        jobs = [database.write_own(job, number) for number in range(32)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    with closing(Database(place)) as database:
        commits = []
        event.listen(database.backend.engine, "commit", commits.append)
        results = asyncio.run(all_at_once(database))
    assert [n for n, result in enumerate(results) if result != n] == [3, 11, 19, 27]
    assert places.query(place, "SELECT count(*) FROM setting WHERE name LIKE 'job %'") == [(28,)]
    assert len(commits) == 1
