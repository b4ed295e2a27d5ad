"""Bringing a database up to this release's tables."""

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection, Engine

from rungwise.resources import MIGRATIONS


class StoreError(Exception):
    """The database cannot be used just now. Nothing was half written."""


def alembic_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    return config


def migrate(engine: Engine) -> None:
    with engine.connect() as connection:
        # With foreign keys on, rebuilding a table would silently delete its children's rows.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        try:
            command.upgrade(alembic_config(connection), "head")
        except CommandError as error:
            message = "the data was written by a newer release of Rungwise; upgrade to open it"
            raise StoreError(message) from error
        connection.commit()
        connection.invalidate()  # so that nothing reuses it with foreign keys off
