"""Which of its students' work a class's instructors may see, and which they are asking about."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, or_

from rungwise.learning.attempts.library import Library
from rungwise.store.class_tables import Task
from rungwise.store.tables import table_of
from rungwise.teaching.assignments.catalogue import Listed, catalogue_of, tasks_set_in
from rungwise.teaching.classes.seats import students_of
from rungwise.teaching.classes.staff import Sections

_TASK = table_of(Task)


class Scope(NamedTuple):
    """The class's assignments and its students' practice. Not their own data, or other classes."""

    course: int
    catalogue: dict[str, Listed]
    tasks: list[int]
    with_practice: bool
    since: datetime | None
    sections: Sections = None

    def covers(self, table: Table, time: ColumnElement[Any]) -> ColumnElement[bool]:
        """The condition that a row is in scope. Its table has a person, a task and an exercise."""
        practised = list(self.catalogue) if self.with_practice else []
        practice = and_(table.c.task.is_(None), table.c.exercise.in_(practised))
        # Adding 0 keeps SQLite to the index on people, which holds all that these queries read.
        ours = or_((table.c.task + 0).in_(self.tasks), practice)
        recent = [time >= self.since] if self.since else []
        return and_(table.c.person.in_(students_of(self.course, self.sections)), ours, *recent)


def scope_of(
    connection: Connection,
    library: Library,
    course: int,
    assignment: int | None = None,
    since: datetime | None = None,
) -> Scope:
    tasks = tasks_set_in(course).with_only_columns(_TASK.c.id)
    if assignment:
        tasks = tasks.where(_TASK.c.assignment == assignment)
    catalogue = catalogue_of(connection, library, course)
    return Scope(course, catalogue, list(connection.scalars(tasks)), not assignment, since)
