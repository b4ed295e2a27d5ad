"""Who runs a class, and in what role: its owners, its other instructors, and its assistants."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from sqlalchemy import Connection, select

from rungwise.store import rows
from rungwise.store.class_tables import Assistant, Course, Seat, Teacher
from rungwise.store.tables import Person, table_of
from rungwise.teaching.typed import TeachingError
from rungwise.words import say

Sections = frozenset[str] | None  # none is all of them, and the students who are in none

_COURSE, _ASSISTANT = table_of(Course), table_of(Assistant)


class Role(StrEnum):
    OWNER = "owner"
    INSTRUCTOR = "instructor"
    ASSISTANT = "assistant"


class Staff(NamedTuple):
    """One person's part in running one class."""

    course: Course
    person: int
    name: str
    role: Role
    sections: Sections = None

    @property
    def is_assistant(self) -> bool:
        return self.role is Role.ASSISTANT

    @property
    def is_owner(self) -> bool:
        return self.role is Role.OWNER

    def sees(self, seat: Seat) -> bool:
        return self.sections is None or seat.section in self.sections


def as_stored(sections: Iterable[str] | None) -> str | None:
    return None if sections is None else "\n".join(sorted(sections))


def _sections(stored: str | None) -> Sections:
    return None if stored is None else frozenset(filter(None, stored.split("\n")))


def member(connection: Connection, course: int, person: int) -> Staff | None:
    if teacher := rows.find(connection, Teacher, person=person, course=course):
        role, sections = Role.OWNER if teacher.is_owner else Role.INSTRUCTOR, None
    elif assistant := rows.find(connection, Assistant, person=person, course=course):
        role, sections = Role.ASSISTANT, _sections(assistant.sections)
    else:
        return None
    name = rows.get(connection, Person, id=person).name or ""
    return Staff(rows.get(connection, Course, id=course), person, name, role, sections)


def everyone(connection: Connection, course: int) -> list[Staff]:
    people = [each.person for each in rows.matching(connection, Teacher, course=course)]
    people += [each.person for each in rows.matching(connection, Assistant, course=course)]
    found = filter(None, [member(connection, course, person) for person in people])
    return sorted(found, key=lambda each: (list(Role).index(each.role), each.name.casefold()))


def assisted_by(connection: Connection, person: int | None) -> list[Course]:
    """The classes in which a person is an assistant, the latest first."""
    theirs = select(_ASSISTANT.c.course).where(_ASSISTANT.c.person == person)
    return rows.matching(connection, Course, _COURSE.c.id.in_(theirs))[::-1] if person else []


def take_on(
    connection: Connection, course: int, person: int, role: Role, sections: str | None
) -> None:
    """Gives the role that an invitation offers. An instructor never loses rights by one."""
    key = {"person": person, "course": course}
    teacher = rows.find(connection, Teacher, **key)
    if role is not Role.ASSISTANT:
        rows.remove(connection, Assistant, **key)
        is_owner = role is Role.OWNER or bool(teacher and teacher.is_owner)
        rows.put(connection, Teacher, key, is_owner=is_owner)
    elif rows.find(connection, Seat, removed=False, **key):
        raise TeachingError(
            say("This account is a student in the class, so it cannot be an assistant there.")
        )
    elif teacher is None:
        rows.put(connection, Assistant, key, sections=sections)


def set_sections(connection: Connection, course: int, person: int, sections: Sections) -> None:
    key = {"person": person, "course": course}
    rows.change(connection, Assistant, key, sections=as_stored(sections))


def set_owner(connection: Connection, course: Course, person: int, is_owner: bool) -> None:
    rows.change(connection, Teacher, {"person": person, "course": course.id}, is_owner=is_owner)
    _keep_an_owner(connection, course)


def dismiss(connection: Connection, by: Staff, person: int) -> None:
    leaving = member(connection, by.course.id, person)
    if leaving and not may_dismiss(by, leaving):
        raise TeachingError(f"Only an owner of the class can remove {leaving.name}.")
    leave(connection, by.course, person)


def may_dismiss(by: Staff, other: Staff) -> bool:
    return by.is_owner or other.is_assistant or other.person == by.person


def leave(connection: Connection, course: Course, person: int) -> None:
    for model in (Teacher, Assistant):
        rows.remove(connection, model, person=person, course=course.id)
    _keep_an_owner(connection, course)


def _keep_an_owner(connection: Connection, course: Course) -> None:
    teachers = rows.matching(connection, Teacher, course=course.id)
    if not teachers:
        raise TeachingError(
            f"“{course.title}” would have no instructor. Invite another, or delete the class."
        )
    if not any(each.is_owner for each in teachers):
        raise TeachingError(
            f"“{course.title}” would have no owner. First make another instructor one, in its "
            "settings."
        )
