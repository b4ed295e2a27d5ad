"""A cap on what one person's sheets may take up, so that nobody can fill the disk for the rest."""

from sqlalchemy import Connection, bindparam, insert, select, update

from rungwise.accounts.rates import TooOftenError
from rungwise.store.room import has_room_for
from rungwise.store.tables import Person, table_of
from rungwise.store.upkeep_tables import Usage
from rungwise.words import say, series

MEGABYTE = 1_000_000
FOR_A_GUEST, FOR_AN_ACCOUNT, FOR_ASSIGNMENTS = 20 * MEGABYTE, 100 * MEGABYTE, 200 * MEGABYTE
WHEN_SHORT_OF_ROOM = 1 * MEGABYTE  # in practice

_USAGE, _PERSON = table_of(Usage), table_of(Person)
_ADD = (
    update(_USAGE)
    .where(_USAGE.c.person == bindparam("who"))
    .values(size=_USAGE.c.size + bindparam("more"))
    .returning(_USAGE.c.size)
)
_NAME = select(_PERSON.c.name).where(_PERSON.c.id == bindparam("who"))


class FullError(TooOftenError):
    pass


def charge(connection: Connection, person: int, size: int, is_assigned: bool = False) -> None:
    """Counts bytes against a cap. Graded work's is higher, so practice cannot crowd it out."""
    used = _add(connection, person, size)
    if used <= WHEN_SHORT_OF_ROOM:
        return
    if is_assigned:
        most = FOR_ASSIGNMENTS
    elif not has_room_for(connection, size):
        raise FullError(say("The site's disk is nearly full. Please tell whoever runs it."))
    else:
        most = FOR_AN_ACCOUNT if connection.scalar(_NAME, {"who": person}) else FOR_A_GUEST
    if used > most:
        full = say("Your work has filled the %(size)s MB that you have.", size=most // MEGABYTE)
        advice = say("Make an account to get more.") if most == FOR_A_GUEST else ""
        raise FullError(series([full, advice]))


def pass_on(connection: Connection, guest: int, person: int) -> None:
    """Adds a guest's usage to the account that their work has joined."""
    _add(connection, person, _add(connection, guest, 0))


def _add(connection: Connection, person: int, size: int) -> int:
    used = connection.scalar(_ADD, {"who": person, "more": size})
    if used is None:
        connection.execute(insert(_USAGE), {"person": person, "size": size})
    return size if used is None else int(used)
