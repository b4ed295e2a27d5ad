"""`rungwise instructor`."""

from pathlib import Path

from rungwise.commands.sites import account_called, opened
from rungwise.store.database import utc_now
from rungwise.teaching.classes.instructors import INVITATION_LASTS, appoint, invite


def run(name: str | None, url: str, data: Path | None, address: str | None) -> int:
    with opened(data, address, must_exist=name is not None) as database:
        if name is None:
            print(f"{url.rstrip('/')}/invite/{database.write_now(invite, None, utc_now())}")
            print(f"Whoever opens this first, within {INVITATION_LASTS.days} days, can teach here.")
        else:
            account = account_called(database, name)
            database.write_now(appoint, account.person, utc_now())
            print(f"{account.name} is now an instructor, at {url.rstrip('/')}/teach")
    return 0
