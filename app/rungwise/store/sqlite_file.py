"""The file that holds a SQLite site, and what an old SQLite needs to keep it safe."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from rungwise.store.backend import WAIT_FOR_LOCK, StoreError

FILE_NAME = "rungwise.sqlite3"
OLDEST = (3, 35)  # which brought RETURNING
# For each series that has it, the first release in which a checkpoint cannot race another's commit.
_MENDED = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}
_MENDED_FOR_ALL = (3, 51, 3)
_MOMENT = 0.5  # seconds, for another process that is making the file


def require_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST:
        raise StoreError(
            f"this Python has SQLite {sqlite3.sqlite_version}, and Rungwise needs 3.35 or newer; "
            "use a newer Python, or PostgreSQL with --database"
        )


def make_or_find(folder: Path) -> Path:
    """A new file is never left empty, so an empty one has lost its data."""
    file = folder / FILE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with suppress(FileExistsError):
            _make(file)
        if not file.stat().st_size:
            time.sleep(_MOMENT)
        is_empty = not file.stat().st_size
    except OSError as error:
        raise StoreError(f"{folder} cannot be opened: {error.strerror}") from error
    if is_empty:
        raise StoreError(
            f"{file} has been emptied; restore a backup, or delete the file to start a new site"
        )
    return file


def _make(file: Path) -> None:
    file.touch(mode=0o600, exist_ok=False)
    try:
        with closing(sqlite3.connect(file, timeout=WAIT_FOR_LOCK)) as connection:
            connection.execute("PRAGMA user_version = 0")  # which writes the first page
    except sqlite3.Error as error:
        if not file.stat().st_size:
            file.unlink()
            raise StoreError(f"{file} cannot be made: {error}") from error


def is_damage(error: BaseException | None) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_sound(file: Path) -> bool:
    """It reads the whole file."""
    if not file.stat().st_size:
        return False
    try:
        with closing(sqlite3.connect(file, timeout=WAIT_FOR_LOCK)) as connection:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone()[0] == "ok")
    except sqlite3.Error as error:
        if is_damage(error):
            return False
        raise StoreError(f"{file} cannot be checked: {error}") from error


def has_wal_reset_bug() -> bool:
    version = sqlite3.sqlite_version_info
    return version < _MENDED.get(version[:2], _MENDED_FOR_ALL)


class WritersTurn:
    """Keeps other processes from writing until a commit and its checkpoint are both over.

    SQLite lets go of its own lock between the two, and an older one can then lose a transaction.
    The lock is an empty database, since SQLite can lock a file on any system.
    """

    def __init__(self, folder: Path) -> None:
        self._file, self._in_this_process = folder / "writers.lock", threading.Lock()
        self._connection: sqlite3.Connection | None = None

    @contextmanager
    def taken(self) -> Iterator[None]:
        with self._in_this_process:
            try:
                connection = self._connection = self._connection or self._connect()
                connection.execute("BEGIN EXCLUSIVE")
            except sqlite3.Error as error:
                raise StoreError(str(error)) from error
            try:
                yield
            finally:
                connection.execute("ROLLBACK")

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self._file, WAIT_FOR_LOCK, isolation_level=None, check_same_thread=False
        )
        connection.execute("PRAGMA journal_mode = MEMORY")
        return connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
