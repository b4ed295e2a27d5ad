"""Opening the data that a command was pointed at."""

from pathlib import Path

from platformdirs import user_data_path

from rungwise.accounts.people import Account, account_named
from rungwise.commands import CommandError
from rungwise.store.database import FILE_NAME, Database
from rungwise.store.migrations import StoreError


def open_database(data: Path | None, must_exist: bool = True) -> Database:
    folder = (data or user_data_path("rungwise", appauthor=False)).expanduser().resolve()
    if must_exist and not (folder / FILE_NAME).exists():
        raise CommandError(f"there is no Rungwise data in {folder}; give its folder with --data")
    try:
        return Database(folder)
    except StoreError as error:
        raise CommandError(str(error)) from None


def account_called(database: Database, name: str) -> Account:
    if account := database.write_now(account_named, name):
        return account
    raise CommandError(f"there is no account called “{name}”")
