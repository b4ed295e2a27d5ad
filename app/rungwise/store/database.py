"""The database, and the threads that talk to it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeAlias, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, event
from sqlalchemy.exc import DatabaseError, OperationalError

from rungwise.store.migrations import StoreError, migrate

T = TypeVar("T")
Job: TypeAlias = Callable[[Connection], Any]

FILE_NAME = "rungwise.sqlite3"
READERS = 4
LARGEST_BATCH = 64
WAIT_FOR_LOCK = 5  # seconds


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


class Database:
    """A job is done whole or not at all. When `write` returns, its work is on the disk."""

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
        self._queue: list[tuple[Job, asyncio.Future[Any]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def read(self, job: Callable[..., T], *arguments: Any) -> T:
        def in_transaction() -> T:
            with self._engine.connect() as connection, _transaction(connection, "BEGIN"):
                return job(connection, *arguments)

        return await asyncio.get_running_loop().run_in_executor(self._readers, in_transaction)

    async def write(self, job: Callable[..., T], *arguments: Any) -> T:
        """The job may be run twice, so it must change nothing but the database."""
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append((lambda connection: job(connection, *arguments), outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return await outcome

    def write_now(self, job: Callable[..., T], *arguments: Any) -> T:
        """For start-up and commands, where there is no event loop."""
        jobs: list[Job] = [lambda connection: job(connection, *arguments)]
        result: T = self._writer.submit(self._commit, jobs).result()[0]
        return result

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self._pen.close()
        self._engine.dispose()

    async def _drain(self) -> None:
        """Jobs that arrive while the disk is busy share the next commit."""
        while batch := self._queue[:LARGEST_BATCH]:
            del self._queue[:LARGEST_BATCH]
            await self._settle(batch)

    async def _settle(self, batch: list[tuple[Job, asyncio.Future[Any]]]) -> None:
        loop, jobs = asyncio.get_running_loop(), [job for job, _ in batch]
        try:
            results = await loop.run_in_executor(self._writer, self._commit, jobs)
        except Exception as error:
            alone = len(batch) == 1 or isinstance(error, StoreError)
            for job, outcome in batch:
                if not alone:  # one student's failure must not cost the others their work
                    await self._settle([(job, outcome)])
                elif not outcome.cancelled():
                    outcome.set_exception(error)
        else:
            for (_, outcome), result in zip(batch, results, strict=True):
                if not outcome.cancelled():
                    outcome.set_result(result)

    def _commit(self, jobs: list[Job]) -> list[Any]:
        with _transaction(self._pen, "BEGIN IMMEDIATE"):
            return [job(self._pen) for job in jobs]


@contextmanager
def _transaction(connection: Connection, begin: str) -> Iterator[None]:
    try:
        with connection.begin():
            connection.exec_driver_sql(begin)
            yield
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
        connection.execute("PRAGMA secure_delete = ON")

    return engine
