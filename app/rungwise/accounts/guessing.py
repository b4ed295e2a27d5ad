"""Slowing the guessing of passwords, without locking out a class that shares one address."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, delete, func, insert, select

from rungwise.accounts.people import AccountError, name_key
from rungwise.store.tables import Guess, table_of

WINDOW = timedelta(minutes=15)
AT_ONE_NAME = 8  # from one address
FROM_ANYWHERE = 40  # at one name
# An address with this many failures is trying name after name. It still gets a couple of tries at
# each, so a classmate who knows their password gets in.
SPRAYING = 200
WHEN_SPRAYING = 2

_GUESS = table_of(Guess)


def count_guess(connection: Connection, name: str, address: str, now: datetime) -> None:
    """Counted before the password is checked, so that guesses sent at once cannot slip through."""
    connection.execute(delete(_GUESS).where(_GUESS.c.at < now - WINDOW))
    at_name, from_address = _GUESS.c.name_key == name_key(name), _GUESS.c.address == address
    here, anywhere, sprayed = (
        connection.scalar(select(func.count()).select_from(_GUESS).where(where)) or 0
        for where in (at_name & from_address, at_name, from_address)
    )
    if here >= (WHEN_SPRAYING if sprayed >= SPRAYING else AT_ONE_NAME) or anywhere >= FROM_ANYWHERE:
        raise TooManyGuessesError("There have been too many tries for that name. Wait 15 minutes.")
    connection.execute(insert(_GUESS), {"name_key": name_key(name), "address": address, "at": now})


def forgive(connection: Connection, name: str) -> None:
    connection.execute(delete(_GUESS).where(_GUESS.c.name_key == name_key(name)))


class TooManyGuessesError(AccountError):
    pass
