"""Slowing the guessing of passwords, without locking out a class that shares one address."""

from datetime import datetime

from sqlalchemy import Connection

from rungwise.accounts import rates
from rungwise.accounts.people import name_key
from rungwise.accounts.rates import Rate
from rungwise.words import say

# From one address.
AT_ONE_NAME = Rate(say("There have been too many tries for that name. Wait 15 minutes."), 8)
FROM_ANYWHERE = AT_ONE_NAME._replace(most=40)
# An address with this many failures is trying name after name. It still gets a couple of tries at
# each, so a classmate who knows their password gets in.
SPRAYING = Rate(say("There have been too many tries from your network. Wait 15 minutes."), 200)
WHEN_SPRAYING = AT_ONE_NAME._replace(most=2)


def count_guess(connection: Connection, name: str, address: str, now: datetime) -> None:
    """Counts a guess before its password is checked, so that many at once cannot slip through."""
    key = name_key(name)
    here = AT_ONE_NAME if SPRAYING.left(connection, address, now) else WHEN_SPRAYING
    here.spend(connection, (key, address), now, _reason(name))
    FROM_ANYWHERE.spend(connection, key, now, _reason(name))
    SPRAYING.note(connection, address, now, _reason(name))


def forgive(connection: Connection, name: str) -> None:
    rates.forgive(connection, _reason(name))


def _reason(name: str) -> str:
    return f"a guess at {name_key(name)}"
