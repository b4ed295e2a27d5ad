"""How often things may be done. A whole lecture hall may share one address."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select

from rungwise.accounts.logins import hashed
from rungwise.accounts.people import AccountError
from rungwise.store.tables import Tally, table_of
from rungwise.words import Message, say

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
    refusal: Message  # its id also tells this rate's tallies from those of others
    most: int  # in the window

    def left(self, connection: Connection, who: object, now: datetime) -> int:
        asked = {"subject": self._subject(who), "since": now - WINDOW}
        return max(0, self.most - int(connection.execute(_SO_FAR, asked).scalar_one()))

    def check(self, connection: Connection, who: object, now: datetime) -> int:
        if left := self.left(connection, who, now):
            return left
        raise TooOftenError(self.refusal)

    def note(self, connection: Connection, who: object, now: datetime, reason: str = "") -> None:
        row = {"subject": self._subject(who), "reason": hashed(reason), "at": now}
        connection.execute(_NOTE, row)

    def spend(self, connection: Connection, who: object, now: datetime, reason: str = "") -> None:
        """Counts one use, or refuses it. A first use also clears out everyone's old rows."""
        if self.check(connection, who, now) == self.most:
            connection.execute(_CLEAR, {"since": now - WINDOW})
        self.note(connection, who, now, reason)

    def _subject(self, who: object) -> str:
        return hashed(repr((self.refusal.id, who)))


def forgive(connection: Connection, reason: str) -> None:
    connection.execute(delete(_TALLY).where(_TALLY.c.reason == hashed(reason)))


# By address.
NEWCOMERS = Rate(
    say("There have been too many new visitors from your network. Wait 15 minutes."), 5000
)
SIGN_UPS = Rate(say("There have been too many sign-ups from your network. Wait 15 minutes."), 3000)
WRONG_CODES = Rate(
    say("There have been too many wrong codes from your network. Wait 15 minutes."), 1000
)
# By person.
SHEETS = Rate(say("There have been too many sheets and entries from you. Wait 15 minutes."), 600)
ENTRIES_AS_A_SHEET = 100  # so that most checks need not touch the tally
REVIEWS = Rate(say("There have been too many cards answered by you. Wait 15 minutes."), 1500)
UPLOADS = Rate(say("There have been too many files from you. Wait 15 minutes."), 100)
