"""A prepared statement does what SQLAlchemy would have done with it."""

from contextlib import closing
from datetime import datetime

import pytest
from sqlalchemy import bindparam, insert, select, update
from sqlalchemy.exc import IntegrityError

from rungwise.store.backend import StoreError
from rungwise.store.database import Database
from rungwise.store.prepared import Prepared
from rungwise.store.tables import Person, table_of

PERSON, NOON = table_of(Person), datetime.fromisoformat("2026-03-01 12:00")
NAMED = select(PERSON, (PERSON.c.joined == NOON).label("at_noon")).where(
    PERSON.c.name == bindparam("called")
)
FIND, ADD = Prepared(NAMED), Prepared(insert(PERSON))
CHANGE = Prepared(update(PERSON).where(PERSON.c.name == bindparam("called")))


@pytest.fixture
def database(bare_place):
    with closing(Database(bare_place)) as database:
        database.write_now(ADD.run, {"name": "Ada", "joined": NOON}, {"name": "Bo", "joined": NOON})
        yield database


def test_values_are_converted_both_ways(database):
    found = database.read_now(FIND.first, {"called": "Bo"})
    usual = database.read_now(lambda connection: connection.execute(NAMED, {"called": "Bo"}).one())
    assert found._asdict() == usual._asdict()
    assert found.joined == NOON
    assert found.at_noon is True
    assert database.read_now(FIND.first, {"called": "Cy"}) is None


def test_an_update_writes_only_the_columns_that_it_is_given(database):
    database.write_now(CHANGE.run, {"called": "Ada", "ladders": "line"})
    database.write_now(CHANGE.run, {"called": "Ada", "password": "hash"})
    found = database.read_now(FIND.first, {"called": "Ada"})
    assert (found.ladders, found.password) == ("line", "hash")


def test_a_failure_undoes_the_whole_job(database):
    twin = {"name": "Cy", "name_key": "cy", "joined": NOON}
    with pytest.raises(Exception) as refusal:  # noqa: PT011 (PostgreSQL's is taken for a race)
        database.write_now(ADD.run, twin, twin)
    assert IntegrityError in (refusal.type, type(refusal.value.__cause__))
    assert database.read_now(FIND.first, {"called": "Cy"}) is None


def test_a_lost_connection_is_explained_and_replaced(database):
    def job(connection):
        connection.connection.dbapi_connection.close()
        FIND.first(connection, {"called": "Ada"})

    with pytest.raises(StoreError):
        database.write_now(job)
    assert database.read_now(FIND.first, {"called": "Ada"}).name == "Ada"
