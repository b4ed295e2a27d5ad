"""A site in one file."""

from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from rungwise.store import sqlite_file
from rungwise.store.backend import WAIT_FOR_LOCK, Backend

WAIT_FOR_MIGRATION = 600  # seconds


class SQLite(Backend):
    to_read = "BEGIN"
    to_write = to_write_own = "BEGIN IMMEDIATE"

    def __init__(self, folder: Path) -> None:
        sqlite_file.require_version()
        self.place, file = str(folder), sqlite_file.make_or_find(folder)
        self._file, self._turn = file, sqlite_file.WritersTurn(folder)
        # With no isolation level the driver begins nothing itself, so our own BEGIN is in charge.
        options = {"isolation_level": None, "timeout": WAIT_FOR_LOCK}
        self.engine = create_engine(URL.create("sqlite", database=str(file)), connect_args=options)
        event.listen(self.engine, "connect", _configure)

    def turn_to_write(self) -> AbstractContextManager[None]:
        return self._turn.taken() if sqlite_file.has_wal_reset_bug() else nullcontext()

    def is_damage(self, error: BaseException | None) -> bool:
        return sqlite_file.is_damage(error)

    def is_sound(self) -> bool:
        return sqlite_file.is_sound(self._file)

    def close(self) -> None:
        super().close()
        self._turn.close()

    def begin_migration(self, connection: Connection) -> None:
        # With foreign keys on, rebuilding a table would silently delete its children's rows.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {1000 * WAIT_FOR_MIGRATION}")
        # This keeps the lock past the commit. A rival could otherwise fail the change to WAL.
        if connection.exec_driver_sql("PRAGMA journal_mode").scalar() != "wal":
            connection.exec_driver_sql("BEGIN EXCLUSIVE")
            connection.exec_driver_sql("PRAGMA locking_mode = EXCLUSIVE")
        else:
            connection.exec_driver_sql(self.to_write)

    def end_migration(self, connection: Connection) -> None:
        connection.commit()
        connection.exec_driver_sql("PRAGMA journal_mode = WAL")

    def skip_ids(self, connection: Connection, table: str, highest: int) -> None:
        highest = max(highest, highest_ids(connection).get(table, 0))
        connection.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = ?", (table,))
        connection.exec_driver_sql("INSERT INTO sqlite_sequence VALUES (?, ?)", (table, highest))


def highest_ids(connection: Connection) -> dict[str, int]:
    """By table, counting rows that have since been deleted."""
    return {
        row.name: row.seq for row in connection.exec_driver_sql("SELECT * FROM sqlite_sequence")
    }


def _configure(connection: Any, _record: Any) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the disk's cache
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA secure_delete = ON")
    connection.execute("PRAGMA cache_size = -32000")  # in KB: enough for a large class's page
