"""The database, and the threads that talk to it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, OperationalError

from rungwise.store.backend import Backend, StoreError
from rungwise.store.migrations import migrate
from rungwise.store.sqlite import SQLite

T = TypeVar("T")

READERS = 4
LARGEST_BATCH = 64
# Two workers made the same row, or each waited for the other. A second try sees the winner's work.
LOST_A_RACE = ("23505", "40P01")


def utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


class _Write(NamedTuple):
    job: Callable[..., Any]
    arguments: tuple[Any, ...]
    is_own: bool
    outcome: asyncio.Future[Any]


class _RaceError(Exception):
    pass


class Database:
    """A job is done whole or not at all. When a write returns, its work is on the disk."""

    def __init__(self, place: Path | str) -> None:
        """The place is a folder for SQLite, or the address of a PostgreSQL database."""
        self.backend = _backend(place)
        migrate(self.backend)
        # SQLite takes one writer at a time, and a queue is fairer than a fight for its lock.
        self._writer = ThreadPoolExecutor(1, "writer")
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._queue: list[_Write] = []
        self._draining: asyncio.Task[None] | None = None

    async def read(self, job: Callable[..., T], *arguments: Any) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self.read_now, job, *arguments)

    async def write(self, job: Callable[..., T], *arguments: Any) -> T:
        """No other write, in any process, overlaps it.

        The job may be run twice, so it must change nothing but the database.
        """
        return await self._enqueue(job, arguments, is_own=False)

    async def write_own(self, job: Callable[..., T], *arguments: Any) -> T:
        """Other workers' jobs of this kind may overlap it.

        So it must only add rows, or else take a person's lock and change only that person's.
        """
        return await self._enqueue(job, arguments, is_own=True)

    def read_now(self, job: Callable[..., T], *arguments: Any) -> T:
        with self._transaction(self.backend.to_read) as connection:
            return job(connection, *arguments)

    def write_now(self, job: Callable[..., T], *arguments: Any) -> T:
        """For start-up and commands, where there is no event loop."""
        with self._transaction(self.backend.to_write) as connection:
            return job(connection, *arguments)

    def close(self) -> None:
        self._writer.shutdown()
        self._readers.shutdown()
        self.backend.engine.dispose()

    def _enqueue(
        self, job: Callable[..., T], arguments: tuple[Any, ...], is_own: bool
    ) -> asyncio.Future[T]:
        outcome: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._queue.append(_Write(job, arguments, is_own, outcome))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return outcome

    async def _drain(self) -> None:
        """Jobs that arrive while the disk is busy share the next commit."""
        while batch := self._queue[:LARGEST_BATCH]:
            del self._queue[:LARGEST_BATCH]
            await self._settle(batch)

    async def _settle(self, batch: list[_Write]) -> None:
        loop = asyncio.get_running_loop()
        try:
            results = await loop.run_in_executor(self._writer, self._commit, batch)
        except Exception as error:
            alone = len(batch) == 1 or isinstance(error, StoreError)
            for each in batch:
                if not alone:  # one student's failure must not cost the others their work
                    await self._settle([each])
                elif not each.outcome.cancelled():
                    each.outcome.set_exception(error)
        else:
            for each, result in zip(batch, results, strict=True):
                if not each.outcome.cancelled():
                    each.outcome.set_result(result)

    def _commit(self, batch: list[_Write]) -> list[Any]:
        def run(begin: str) -> list[Any]:
            with self._transaction(begin) as connection:
                return [each.job(connection, *each.arguments) for each in batch]

        if all(each.is_own for each in batch):
            with suppress(_RaceError):
                return run(self.backend.to_write_own)
        return run(self.backend.to_write)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        try:
            with self.backend.engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except DBAPIError as error:
            if getattr(error.orig, "sqlstate", "") in LOST_A_RACE:
                raise _RaceError from error
            if isinstance(error, OperationalError) or error.connection_invalidated:
                raise StoreError(str(error.orig)) from error
            raise


def _backend(place: Path | str) -> Backend:
    if isinstance(place, Path):
        return SQLite(place)
    from rungwise.store.postgresql import PostgreSQL  # slow to load, and most sites do without

    return PostgreSQL(place)
