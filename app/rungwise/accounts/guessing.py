"""Slowing the guessing of passwords, without locking out a class that shares one address."""

from datetime import datetime

from sqlalchemy import Connection

from rungwise.accounts import rates
from rungwise.accounts.people import name_key
from rungwise.accounts.rates import Rate

AT_ONE_NAME = Rate("tries for that name", 8)  # from one address
FROM_ANYWHERE = AT_ONE_NAME._replace(most=40)
# An address with this many failures is trying name after name. It still gets a couple of tries at
# each, so a classmate who knows their password gets in.
SPRAYING = Rate("tries from your network", 200)
WHEN_SPRAYING = AT_ONE_NAME._replace(most=2)


def count_guess(connection: Connection, name: str, address: str, now: datetime) -> None:
    """Counted before the password is checked, so that guesses sent at once cannot slip through."""
    key = name_key(name)
    here = AT_ONE_NAME if SPRAYING.left(connection, address, now) else WHEN_SPRAYING
    here.spend(connection, (key, address), now, _reason(name))
    FROM_ANYWHERE.spend(connection, key, now, _reason(name))
    SPRAYING.note(connection, address, now, _reason(name))


def forgive(connection: Connection, name: str) -> None:
    rates.forgive(connection, _reason(name))


def _reason(name: str) -> str:
    return f"a guess at {name_key(name)}"
