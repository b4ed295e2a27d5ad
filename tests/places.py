"""A site's place is a folder, for SQLite, or a PostgreSQL address. These work on either."""

import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
from sqlmodel import SQLModel

from rungwise.accounts.logins import site_secret
from rungwise.store.database import Database
from rungwise.store.sqlite_file import FILE_NAME


def connect(place):
    """By the driver alone, so that none of the store's code is trusted."""
    is_folder = isinstance(place, Path)
    return closing(sqlite3.connect(place / FILE_NAME) if is_folder else psycopg.connect(place))


def query(place, sql):
    with connect(place) as connection:
        cursor = connection.execute(sql)
        found = cursor.fetchall() if cursor.description else []
        connection.commit()
        return found


def contents(place):
    columns = dict.fromkeys(SQLModel.metadata.tables, "*") | {"revision": "hash, exercise"}
    with connect(place) as connection:
        return {
            name: sorted(connection.execute(f'SELECT {shown} FROM "{name}"').fetchall(), key=repr)
            for name, shown in columns.items()
        }


@contextmanager
def locked(place):
    with connect(place) as rival:
        rival.execute("BEGIN IMMEDIATE" if isinstance(place, Path) else "LOCK event IN SHARE MODE")
        yield


def options_for(place):
    return ["--data" if isinstance(place, Path) else "--database", str(place)]


def secret_of(place):
    with closing(Database(place)) as database:
        return database.write_now(site_secret)


def wait_for_the_others(barrier):
    """In this module, so that a new process has made all its slow imports by then."""
    barrier.wait()
