"""Files that people have brought. Each is theirs alone, and is not kept for long."""

import secrets
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from rungwise.accounts.rates import UPLOADS
from rungwise.store import rows, tables

PASTED = "Pasted data"
CHUNK = 500_000
KEPT_FOR = timedelta(days=7)
KEPT_EACH = 5
KEPT_IN_ALL = 2_000_000_000  # bytes

_UPLOAD, _CHUNK = tables.table_of(tables.Upload), tables.table_of(tables.Chunk)


class Upload(NamedTuple):
    id: str
    name: str
    content: bytes

    @property
    def as_pasted(self) -> str:
        """To give back for mending, if it was typed or pasted."""
        return self.content.decode(errors="replace") if self.name == PASTED else ""


def begin(connection: Connection, person: int, name: str, size: int, now: datetime) -> str:
    UPLOADS.spend(connection, person, now)
    upload = secrets.token_urlsafe(12)
    row = {"id": upload, "person": person, "name": name, "size": size, "at": now}
    connection.execute(insert(_UPLOAD), row)
    return upload


def add_chunk(connection: Connection, upload: str, seq: int, content: bytes) -> None:
    rows.get(connection, tables.Upload, id=upload)  # another tab may have deleted it
    connection.execute(insert(_CHUNK), {"upload": upload, "seq": seq, "content": content})


def surplus(connection: Connection, person: int | None, now: datetime) -> list[str]:
    """The uploads that are too old, or that no longer fit, oldest last."""
    newest_first = select(*_UPLOAD.c["id", "person", "size", "at"]).order_by(_UPLOAD.c.at.desc())
    total, theirs, doomed = 0, 0, []
    for upload, owner, size, at in connection.execute(newest_first):
        total, theirs = total + size, theirs + (owner == person)
        if at < now - KEPT_FOR or total > KEPT_IN_ALL or (owner == person and theirs > KEPT_EACH):
            doomed.append(upload)
    return doomed


def remove(connection: Connection, upload: str) -> None:
    connection.execute(delete(_UPLOAD).where(_UPLOAD.c.id == upload))


def names_of(connection: Connection, person: int | None, now: datetime) -> dict[str, str]:
    """Their uploads by id, the latest first."""
    theirs = _UPLOAD.c.person == person, _UPLOAD.c.at >= now - KEPT_FOR
    found = connection.execute(
        select(*_UPLOAD.c["id", "name"]).where(*theirs).order_by(_UPLOAD.c.at.desc())
    )
    return {row.id: row.name for row in found}


def fetch(connection: Connection, person: int | None, upload: str, now: datetime) -> Upload | None:
    name = names_of(connection, person, now).get(upload)
    if name is None:
        return None
    chunks = select(_CHUNK.c.content).where(_CHUNK.c.upload == upload).order_by(_CHUNK.c.seq)
    content = b"".join(connection.scalars(chunks))
    size = connection.scalar(select(_UPLOAD.c.size).where(_UPLOAD.c.id == upload))
    # An upload that was cut off must never be fitted as if it were the whole file.
    return Upload(upload, name, content) if len(content) == size else None
