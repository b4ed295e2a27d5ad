"""Classes, their teachers, and the codes that let students in."""

import secrets

from sqlalchemy import Connection, select

from rungwise.store import rows
from rungwise.store.class_tables import Course, Teacher
from rungwise.store.tables import table_of
from rungwise.teaching import typed

# None of these is mistaken for another from the back of a hall.
CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"
CODE_LENGTH = 8

_COURSE, _TEACHER = table_of(Course), table_of(Teacher)


def start(connection: Connection, teacher: int, title: str, zone: str) -> Course:
    course = rows.add(connection, Course, code=_new_code(), **_described(title, zone))
    rows.add(connection, Teacher, person=teacher, course=course.id, is_owner=True)
    return course


def describe(connection: Connection, course: int, title: str, zone: str) -> None:
    rows.change(connection, Course, {"id": course}, **_described(title, zone))


def _described(title: str, zone: str) -> dict[str, str]:
    return {"title": typed.words(title, "A class's name"), "zone": typed.zone(zone)}


def set_joining(connection: Connection, course: int, is_open: bool) -> None:
    """Opens or closes joining by code. Either way, the old code stops working."""
    rows.change(connection, Course, {"id": course}, code=_new_code() if is_open else None)


def _new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def with_code(connection: Connection, code: str) -> Course | None:
    return rows.find(connection, Course, code="".join(filter(str.isalnum, code.upper())))


def taught_by(connection: Connection, person: int | None) -> list[Course]:
    """The classes that a person teaches, the latest first."""
    theirs = select(_TEACHER.c.course).where(_TEACHER.c.person == person)
    return rows.matching(connection, Course, _COURSE.c.id.in_(theirs))[::-1]


def taught(connection: Connection, person: int, course: int) -> Course:
    rows.get(connection, Teacher, person=person, course=course)
    return rows.get(connection, Course, id=course)
