"""What classes hold about a person: to take away with them, or to go when they do."""

from typing import Any

from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Draft, Seat
from rungwise.teaching import courses, drafts
from rungwise.teaching.seats import DETAILS, has_id, unclaim


def teaching_rows(connection: Connection, person: int | None) -> dict[str, Any]:
    places = rows.matching(connection, Seat, person=person) if person else []
    written = rows.matching(connection, Draft, author=person)
    kept = {
        "seat": [each.model_dump(include=set(DETAILS)) for each in places],
        "draft": [drafts.latest(connection, each.id).text for each in written],
    }
    return {name: found for name, found in kept.items() if found}


def leave_everything(connection: Connection, person: int) -> None:
    """Before an account is deleted. A roster's entry is the instructor's, and stays."""
    for course in courses.taught_by(connection, person):
        courses.dismiss(connection, course, person)
    for seat in rows.matching(connection, Seat, person=person):
        if has_id(seat):
            unclaim(connection, seat)
        else:
            rows.remove(connection, Seat, id=seat.id)
