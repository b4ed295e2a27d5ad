"""Storing and deleting a file in many small writes, each taking its turn with people's checks."""

import asyncio
import hashlib
from contextlib import suppress

from rungwise.explore import uploads
from rungwise.store.backend import StoreError
from rungwise.store.database import Database
from rungwise.web.site import Visit


async def keep(visit: Visit, name: str, content: bytes) -> str:
    """Stores a file, once however often it is sent. If that fails, nothing is left behind."""
    database, now = visit.database, visit.now.at
    person = await database.write(visit.enrol)
    digest = (await asyncio.to_thread(hashlib.sha256, content)).hexdigest()
    key = await database.write(uploads.begin, person, name, len(content), digest, now)
    try:
        for seq, start in enumerate(range(0, len(content), uploads.CHUNK)):
            chunk = content[start : start + uploads.CHUNK]
            await database.write_own(uploads.add_chunk, key, seq, chunk)
    except Exception:
        with suppress(StoreError):  # and then a chore clears it
            await discard(database, key)
        raise
    return key


async def discard(database: Database, key: str) -> None:
    """Deletes a file by chunks. Overwriting its pages in one go would need its room again."""
    while await database.write(uploads.remove_some, key):
        pass
