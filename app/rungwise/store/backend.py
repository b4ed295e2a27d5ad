"""All that differs from one kind of database to another."""

from abc import ABC, abstractmethod
from contextlib import AbstractContextManager, nullcontext
from typing import ClassVar

from sqlalchemy import Connection, Engine

WAIT_FOR_LOCK = 5  # seconds


class StoreError(Exception):
    """The database cannot be used just now. Nothing was half written."""


class DamageError(StoreError):
    """Part of the database cannot be read. The rest may still be in use."""


class Backend(ABC):
    engine: Engine
    place: str  # for people to read, so without a password

    # The first statement of each kind of transaction.
    to_read: ClassVar[str]  # from one snapshot
    to_write: ClassVar[str]  # while nobody else does
    to_write_own: ClassVar[str]  # beside other people's writes to their own rows

    def turn_to_write(self) -> AbstractContextManager[None]:
        """Held round a whole transaction, where the database's own locks are not enough."""
        return nullcontext()

    @abstractmethod
    def is_damage(self, error: BaseException | None) -> bool: ...

    def is_sound(self) -> bool:
        """As far as can be told without waiting for a query to fail."""
        return True

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def begin_migration(self, connection: Connection) -> None:
        """Waits for anyone else who is migrating."""

    def end_migration(self, connection: Connection) -> None:
        connection.commit()

    @abstractmethod
    def skip_ids(self, connection: Connection, table: str, highest: int) -> None:
        """Makes sure that new rows are numbered above this."""
