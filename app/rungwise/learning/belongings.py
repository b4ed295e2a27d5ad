"""All that is kept about a person: handing it to their account, or to them."""

import io
import json
import zipfile
from typing import Any

from sqlalchemy import Connection, Table, delete, select, update

from rungwise.accounts.people import erase
from rungwise.bank.exercise import LAST_VARIANT
from rungwise.learning import mastery, recall
from rungwise.store import tables
from rungwise.store.tables import table_of

_ATTEMPT, _EVENT = table_of(tables.Attempt), table_of(tables.Event)
_EVIDENCE, _SLIP = table_of(tables.Evidence), table_of(tables.Slip)
_UPLOAD, _CHUNK = table_of(tables.Upload), table_of(tables.Chunk)
_REVIEW, _PERSON = table_of(tables.Review), table_of(tables.Person)
# A person's own rows. Their skills and cards are worked out again from these.
HISTORY = [_ATTEMPT, _EVIDENCE, _SLIP, _REVIEW, _UPLOAD]


def merge(connection: Connection, guest: int, account: int) -> None:
    """Give a guest's work to the account that they have signed in to."""
    _keep_both_attempts(connection, guest, account)
    cards = set(connection.scalars(select(_REVIEW.c.card).where(_REVIEW.c.person == guest)))
    for table in HISTORY:
        connection.execute(update(table).where(table.c.person == guest).values(person=account))
    erase(connection, guest)
    mastery.recount(connection, account)
    for card in cards:
        recall.replay(connection, account, card)


def _keep_both_attempts(connection: Connection, guest: int, account: int) -> None:
    """Where both worked one variant, the guest's takes a spare number, and is not counted twice."""

    def attempts(person: int) -> dict[tuple[str, str], int]:
        rows = connection.execute(
            select(*_ATTEMPT.c["exercise", "seed", "id"]).where(_ATTEMPT.c.person == person)
        )
        return {(exercise, seed): number for exercise, seed, number in rows}

    guests, owns = attempts(guest), attempts(account)
    taken = guests.keys() | owns.keys()
    for exercise, seed in guests.keys() & owns.keys():
        spare = next(str(n) for n in range(LAST_VARIANT, 0, -1) if (exercise, str(n)) not in taken)
        taken.add((exercise, spare))
        attempt = guests[exercise, seed]
        connection.execute(update(_ATTEMPT).where(_ATTEMPT.c.id == attempt).values(seed=spare))
        connection.execute(delete(_EVIDENCE).where(_EVIDENCE.c.attempt == attempt))


def archive(connection: Connection, person: int | None) -> bytes:
    """A zip of their rows as JSON, and their uploads."""

    def rows(table: Table, *where: Any) -> list[dict[str, Any]]:
        return [dict(row) for row in connection.execute(select(table).where(*where)).mappings()]

    kept = {table.name: rows(table, table.c.person == person) for table in HISTORY}
    theirs = select(_ATTEMPT.c.id).where(_ATTEMPT.c.person == person)
    kept["event"] = rows(_EVENT, _EVENT.c.attempt.in_(theirs))
    kept["person"] = [row | {"password": None} for row in rows(_PERSON, _PERSON.c.id == person)]
    for attempt in kept["attempt"]:
        attempt |= {name: json.loads(attempt[name]) for name in ("given", "state")}
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bundle:
        bundle.writestr("rungwise.json", json.dumps(kept, default=str))
        for upload in kept["upload"]:
            chunks = (
                select(_CHUNK.c.content)
                .where(_CHUNK.c.upload == upload["id"])
                .order_by(_CHUNK.c.seq)
            )
            bundle.writestr(f"uploads/{upload['id']}", b"".join(connection.scalars(chunks)))
    return file.getvalue()
