"""How often things may be done. A whole lecture hall may share one address."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from rungwise.accounts.logins import hashed
from rungwise.accounts.people import AccountError
from rungwise.store.tables import Tally, table_of

WINDOW = timedelta(minutes=15)

_TALLY = table_of(Tally)
_SO_FAR = select(func.count()).where(
    _TALLY.c.subject == bindparam("subject"), _TALLY.c.at > bindparam("since")
)
# Rows that another worker is already clearing are left to it.
_OLD = select(_TALLY.c.id).where(_TALLY.c.at <= bindparam("since"))
_CLEAR = delete(_TALLY).where(_TALLY.c.id.in_(_OLD.with_for_update(skip_locked=True)))
_NOTE = insert(_TALLY)


class TooOftenError(AccountError):
    pass


class Rate(NamedTuple):
    what: str
    most: int  # in the window

    def left(self, connection: Connection, who: object, now: datetime) -> int:
        asked = {"subject": self._subject(who), "since": now - WINDOW}
        return max(0, self.most - int(connection.execute(_SO_FAR, asked).scalar_one()))

    def check(self, connection: Connection, who: object, now: datetime) -> int:
        if left := self.left(connection, who, now):
            return left
        raise TooOftenError(f"There have been too many {self.what}. Wait 15 minutes.")

    def note(self, connection: Connection, who: object, now: datetime, reason: str = "") -> None:
        row = {"subject": self._subject(who), "reason": hashed(reason), "at": now}
        connection.execute(_NOTE, row)

    def spend(self, connection: Connection, who: object, now: datetime, reason: str = "") -> None:
        """Whoever comes afresh clears out everyone's old rows."""
        if self.check(connection, who, now) == self.most:
            connection.execute(_CLEAR, {"since": now - WINDOW})
        self.note(connection, who, now, reason)

    def _subject(self, who: object) -> str:
        return hashed(repr((self.what, who)))


def forgive(connection: Connection, reason: str) -> None:
    connection.execute(delete(_TALLY).where(_TALLY.c.reason == hashed(reason)))


# By address.
NEWCOMERS = Rate("new visitors from your network", 5000)
SIGN_UPS = Rate("sign-ups from your network", 3000)
WRONG_CODES = Rate("wrong codes from your network", 1000)
# By person.
SHEETS = Rate("sheets and entries from you", 600)
ENTRIES_AS_A_SHEET = 100  # so that most checks need not touch the tally
REVIEWS = Rate("cards answered by you", 1500)
UPLOADS = Rate("files from you", 100)
