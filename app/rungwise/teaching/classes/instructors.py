"""Who is an instructor, and the one-time links that make one."""

from datetime import datetime, timedelta

from sqlalchemy import Connection, select

from rungwise.accounts.logins import hashed, new_token
from rungwise.store import rows
from rungwise.store.class_tables import Invitation
from rungwise.store.tables import Person, table_of
from rungwise.teaching.classes.staff import Role, Sections, as_stored, take_on

INVITATION_LASTS = timedelta(days=7)

_PERSON, _INVITATION = table_of(Person), table_of(Invitation)
_INSTRUCTORS = select(_PERSON.c.id).where(_PERSON.c.instructor_since.is_not(None))


def is_instructor(connection: Connection, person: int | None) -> bool:
    return bool(connection.scalar(_INSTRUCTORS.where(_PERSON.c.id == person)))


def appoint(connection: Connection, person: int, now: datetime) -> None:
    rows.change(
        connection, Person, {"id": person, "instructor_since": rows.UNSET}, instructor_since=now
    )


def invite(
    connection: Connection,
    course: int | None,
    now: datetime,
    role: Role = Role.INSTRUCTOR,
    sections: Sections = None,
) -> str:
    token, expires = new_token(), now + INVITATION_LASTS
    rows.remove(connection, Invitation, _INVITATION.c.expires <= now)
    offer = {"course": course, "role": role.value, "sections": as_stored(sections)}
    rows.add(connection, Invitation, token_hash=hashed(token), expires=expires, **offer)
    return token


def invite_the_first(connection: Connection, now: datetime) -> str | None:
    """A token for a site's first instructor. Only the latest works, so old logs let nobody in."""
    if connection.scalar(_INSTRUCTORS.limit(1)):
        return None
    rows.remove(connection, Invitation)
    return invite(connection, None, now)


def invitation(connection: Connection, token: str, now: datetime) -> Invitation | None:
    found = rows.find(connection, Invitation, token_hash=hashed(token))
    return found if found and found.expires > now else None


def accept(connection: Connection, token: str, person: int, now: datetime) -> Invitation | None:
    found = invitation(connection, token, now)
    if not found or not rows.remove(connection, Invitation, token_hash=found.token_hash):
        return None
    if found.role != Role.ASSISTANT:
        appoint(connection, person, now)
    if found.course:
        take_on(connection, found.course, person, Role(found.role), found.sections)
    return found
