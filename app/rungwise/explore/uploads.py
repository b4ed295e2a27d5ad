"""Files that people have brought. Each is theirs alone, and is not kept for long."""

import re
import textwrap
from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, insert, select

from rungwise.accounts.logins import signature, site_secret
from rungwise.accounts.rates import UPLOADS
from rungwise.datasets.errors import DataError
from rungwise.store import rows, tables
from rungwise.store.room import has_room_for
from rungwise.words import Words, say, say_counted

PASTED = "Pasted data"  # as it is stored, in every language
_PASTED_NAME = re.compile(rf"{PASTED}: (.*) \(([0-9][0-9,]{{0,10}}) lines?\)")
CHUNK = 500_000
KEPT_FOR = timedelta(days=7)
TO_FINISH = timedelta(hours=1)  # after which an upload that is not whole has been cut off
MOST_FILES = 50
MOST_EACH, MOST_IN_ALL = 100_000_000, 2_000_000_000  # bytes
NO_ROOM = say("The site has no room for this file just now. Try a smaller one, or try again later.")
YOURS_IS_FULL = say("You can keep 50 files, and 100 MB in all. Delete one of yours first.")

_UPLOAD, _CHUNK = tables.table_of(tables.Upload), tables.table_of(tables.Chunk)


class Upload(NamedTuple):
    id: str
    name: str
    content: bytes

    @property
    def title(self) -> Words:
        return title_of(self.name)

    @property
    def as_pasted(self) -> str:
        """The text, if it was typed or pasted, to give back for mending."""
        return self.content.decode(errors="replace") if self.name.startswith(PASTED) else ""


def name_for(pasted: str) -> str:
    """The name to store for a paste. Its first line and its length tell it from another."""
    lines = [line for line in pasted.splitlines() if line.strip()] or [""]
    opening = textwrap.shorten(lines[0][:200], 40, placeholder="…")
    return f"{PASTED}: {opening} ({len(lines):,} line{'s' * (len(lines) > 1)})"


def title_of(name: str) -> Words:
    """A stored name as it is shown. A file's own name is never translated."""
    if not (found := _PASTED_NAME.fullmatch(name)):
        return name
    opening, count = found.groups()
    return say_counted(
        "Pasted data: %(opening)s (%(count)s line)",
        "Pasted data: %(opening)s (%(count)s lines)",
        int(count.replace(",", "")),
        count=count,
        opening=opening,
    )


def begin(
    connection: Connection, person: int, name: str, size: int, digest: str, now: datetime
) -> str:
    """Records an upload, unless it would push out another or take the room that checks need."""
    UPLOADS.spend(connection, person, now)
    upload = signature(site_secret(connection), repr(("upload", person, name, digest)))[:24]
    if rows.change(connection, tables.Upload, {"id": upload}, at=now):
        return upload
    sizes = select(func.count(), func.coalesce(func.sum(_UPLOAD.c.size), 0))
    theirs = sizes.where(_UPLOAD.c.person == person, _UPLOAD.c.at >= now - KEPT_FOR)
    files, used = connection.execute(theirs).one()
    if files >= MOST_FILES or used + size > MOST_EACH:
        raise DataError(YOURS_IS_FULL)
    if connection.execute(sizes).one()[1] + size > MOST_IN_ALL or not has_room_for(
        connection, size
    ):
        raise DataError(NO_ROOM)
    rows.add(connection, tables.Upload, id=upload, person=person, name=name, size=size, at=now)
    return upload


def add_chunk(connection: Connection, upload: str, seq: int, content: bytes) -> None:
    rows.get(connection, tables.Upload, id=upload)  # another tab may have deleted it
    if connection.scalar(select(_CHUNK.c.seq).filter_by(upload=upload, seq=seq)) is not None:
        return
    if not has_room_for(connection, len(content)):
        raise DataError(NO_ROOM)
    connection.execute(insert(_CHUNK), {"upload": upload, "seq": seq, "content": content})


def expired(connection: Connection, now: datetime) -> list[str]:
    chunks = select(func.count()).where(_CHUNK.c.upload == _UPLOAD.c.id).scalar_subquery()
    is_cut_off = (_UPLOAD.c.at < now - TO_FINISH) & (chunks * CHUNK < _UPLOAD.c.size)
    return list(
        connection.scalars(select(_UPLOAD.c.id).where((_UPLOAD.c.at < now - KEPT_FOR) | is_cut_off))
    )


def remove_some(connection: Connection, upload: str) -> bool:
    """Removes the last chunk, or with none left, the upload. Returns whether there is more."""
    last = connection.scalar(select(func.max(_CHUNK.c.seq)).where(_CHUNK.c.upload == upload))
    if last is not None:
        rows.remove(connection, tables.Chunk, upload=upload, seq=last)
    if not last:
        rows.remove(connection, tables.Upload, id=upload)
    return bool(last)


def names_of(connection: Connection, person: int | None, now: datetime) -> dict[str, str]:
    """The names of a person's uploads by id, the latest first."""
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
