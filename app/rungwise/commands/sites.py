"""Opening the data that a command was pointed at."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from platformdirs import user_data_path

from rungwise.accounts.people import Account, account_named
from rungwise.commands import CommandError
from rungwise.store.backend import StoreError
from rungwise.store.database import Database
from rungwise.store.sqlite_file import FILE_NAME


def folder_of(data: Path | None, must_exist: bool = True) -> Path:
    folder = (data or user_data_path("rungwise", appauthor=False)).expanduser().resolve()
    if must_exist and not (folder / FILE_NAME).exists():
        raise CommandError(f"there is no Rungwise data in {folder}; give its folder with --data")
    return folder


@contextmanager
def faults_explained() -> Iterator[None]:
    try:
        yield
    except StoreError as error:
        raise CommandError(str(error)) from None


@contextmanager
def opened(data: Path | None, address: str | None, must_exist: bool = True) -> Iterator[Database]:
    with faults_explained(), closing(Database(place_of(data, address, must_exist))) as database:
        yield database


def place_of(data: Path | None, address: str | None, must_exist: bool) -> Path | str:
    """An empty address, as from an unset variable, must not fall back on SQLite."""
    return folder_of(data, must_exist) if address is None else address


def account_called(database: Database, name: str) -> Account:
    if account := database.read_now(account_named, name):
        return account
    raise CommandError(f"there is no account called “{name}”")
