"""All that is kept about a person, as a file for them to take away."""

import io
import json
import zipfile
from typing import Any

from sqlalchemy import Connection, Table, select

from rungwise.learning.attempts.attempt import LINE
from rungwise.store import tables
from rungwise.store.tables import table_of

_ATTEMPT, _EVENT = table_of(tables.Attempt), table_of(tables.Event)
_EVIDENCE, _SLIP = table_of(tables.Evidence), table_of(tables.Slip)
_UPLOAD, _CHUNK = table_of(tables.Upload), table_of(tables.Chunk)
_REVIEW, _PERSON = table_of(tables.Review), table_of(tables.Person)
# A person's own rows. Their skills and cards are worked out again from these.
HISTORY = [_ATTEMPT, _EVIDENCE, _SLIP, _REVIEW, _UPLOAD]


def archive(connection: Connection, person: int | None, more: dict[str, Any]) -> bytes:
    """A zip of their rows as JSON, with `more` of them from elsewhere, and their uploads."""

    def rows(table: Table, *where: Any) -> list[dict[str, Any]]:
        return [dict(row) for row in connection.execute(select(table).where(*where)).mappings()]

    kept = {table.name: rows(table, table.c.person == person) for table in HISTORY}
    theirs = select(_ATTEMPT.c.id).where(_ATTEMPT.c.person == person)
    kept["event"] = rows(_EVENT, _EVENT.c.attempt.in_(theirs))
    kept["person"] = [row | {"password": None} for row in rows(_PERSON, _PERSON.c.id == person)]
    kept["slip"] = [each for each in kept["slip"] if not each["withheld"]]
    for attempt in kept["attempt"]:
        attempt |= {name: json.loads(attempt[name]) for name in ("given", "state")}
    _hide_marking(kept)
    kept |= more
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


def _hide_marking(kept: dict[str, list[dict[str, Any]]]) -> None:
    """Cuts assigned work down to what they typed. Its rules give or withhold the rest."""
    assigned = {each["id"] for each in kept["attempt"] if each["task"]}
    for at, attempt in enumerate(kept["attempt"]):
        if attempt["task"]:
            typed = attempt["state"].get("entries", {}) | attempt["state"].get("drafts", {})
            plain = ("id", "exercise", "touched", "handed_in")
            kept["attempt"][at] = {name: attempt[name] for name in plain} | {"entries": typed}
    # Only a wrong line has an event, so that alone is a verdict.
    kept["event"] = [e for e in kept["event"] if e["kind"] != LINE or e["attempt"] not in assigned]
    for event in kept["event"]:
        if event["attempt"] in assigned:
            event |= dict.fromkeys(["verdict", "mistake", "score"])
