"""The database, and the threads that talk to it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError, OperationalError

from rungwise.store.migrations import StoreError, migrate

T = TypeVar("T")

FILE_NAME = "rungwise.sqlite3"
READERS = 4
WAIT_FOR_LOCK = 5  # seconds


class Database:
    """Each job runs in one transaction. When `write` returns, the job's work is on the disk."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self.file.touch(mode=0o600)
            self._engine = _engine(self.file)
            migrate(self._engine)
        except (OSError, DatabaseError) as error:
            cause = error.strerror if isinstance(error, OSError) else error.orig
            raise StoreError(f"{self.file} cannot be opened: {cause}") from error
        self._pen = self._engine.connect()
        self._pen.exec_driver_sql("PRAGMA journal_mode = WAL")
        self._pen.commit()
        # SQLite takes one writer at a time, and a queue is fairer than a fight for its lock.
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READERS, "reader")

    async def read(self, job: Callable[..., T], *arguments: Any) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._read, job, *arguments)

    async def write(self, job: Callable[..., T], *arguments: Any) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._writer, self._write, job, *arguments)

    def write_now(self, job: Callable[..., T], *arguments: Any) -> T:
        return self._writer.submit(self._write, job, *arguments).result()

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._pen.close()
        self._engine.dispose()

    def _read(self, job: Callable[..., T], *arguments: Any) -> T:
        with self._engine.connect() as connection:
            return _transact(connection, "BEGIN", job, arguments)

    def _write(self, job: Callable[..., T], *arguments: Any) -> T:
        return _transact(self._pen, "BEGIN IMMEDIATE", job, arguments)


def _transact(connection: Connection, begin: str, job: Callable[..., T], arguments: Any) -> T:
    try:
        with connection.begin():
            connection.exec_driver_sql(begin)
            return job(connection, *arguments)
    except OperationalError as error:
        raise StoreError(str(error.orig)) from error


def _engine(file: Path) -> Engine:
    # With no isolation level the driver begins nothing itself, so our own BEGIN is in charge.
    options = {"isolation_level": None, "timeout": WAIT_FOR_LOCK}
    engine = create_engine(URL.create("sqlite", database=str(file)), connect_args=options)

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _record: Any) -> None:
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA foreign_keys = ON")

    return engine
