"""The last form that was sent from each page, with where it led."""

import hashlib
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.tables import table_of
from rungwise.store.upkeep_tables import Posting

KEPT_FOR = timedelta(minutes=1)


class Sent(NamedTuple):
    """A posted form and its page. Both hold the page's secret, which the database does not."""

    page: bytes
    form: bytes

    def hashes(self) -> tuple[str, str]:
        return hashlib.sha256(self.page).hexdigest(), hashlib.sha256(self.form).hexdigest()

    def sealed(self, reply: bytes) -> bytes:
        """The reply enciphered, since it may hold a session's token. Sealing it twice opens it."""
        stream = hashlib.shake_256(self.form).digest(len(reply))
        return bytes(a ^ b for a, b in zip(reply, stream, strict=True))


def earlier(connection: Connection, sent: Sent, now: datetime) -> Posting | None:
    page, form = sent.hashes()
    found = rows.find(connection, Posting, page=page, form=form)
    return found if found and found.at > now - KEPT_FOR else None


def claim(connection: Connection, sent: Sent, now: datetime) -> bool:
    """Whether this is the first of its kind, and so the one to be carried out."""
    if earlier(connection, sent, now):
        return False
    page, form = sent.hashes()
    rows.put(connection, Posting, {"page": page}, form=form, at=now, reply=None)
    return True


def settle(connection: Connection, sent: Sent, reply: bytes | None, now: datetime) -> None:
    """Stores the reply to repeat. With none, as after a refusal, the form may be tried afresh."""
    page, form = sent.hashes()
    if reply is None:
        rows.remove(connection, Posting, page=page, form=form)
    else:
        rows.change(
            connection, Posting, {"page": page, "form": form}, reply=sent.sealed(reply), at=now
        )


def clear_old(connection: Connection, now: datetime) -> None:
    rows.remove(connection, Posting, table_of(Posting).c.at <= now - KEPT_FOR)
