"""Deleting an assignment or a class, with the work on it and what that work showed."""

from sqlalchemy import Connection, select

from rungwise.learning.mastery import standings
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Task
from rungwise.store.tables import Attempt, Evidence, table_of
from rungwise.teaching.typed import TeachingError

_EVIDENCE = table_of(Evidence)
_SHOWN_IN_ASSIGNMENTS = select(_EVIDENCE.c.person).select_from(
    _EVIDENCE.join(table_of(Attempt)).join(table_of(Task)).join(table_of(Assignment))
)


def delete_assignment(connection: Connection, assignment: int, is_sure: bool) -> None:
    if not is_sure:
        raise TeachingError("Nothing was deleted, because the box was not ticked.")
    _delete_assignments(connection, "id", assignment)


def delete_course(connection: Connection, course: Course, typed_title: str) -> None:
    if typed_title.casefold().split() != course.title.casefold().split():
        raise TeachingError("Nothing was deleted, because that is not the class's name.")
    _delete_assignments(connection, "course", course.id)
    rows.remove(connection, Course, id=course.id)


def _delete_assignments(connection: Connection, column: str, value: int) -> None:
    which = table_of(Assignment).c[column] == value
    people = connection.scalars(_SHOWN_IN_ASSIGNMENTS.where(which).distinct()).all()
    rows.remove(connection, Assignment, which)
    for person in people:
        standings.recount(connection, person)
