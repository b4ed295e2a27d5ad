"""Which of its students' work a class's instructors may see, and which they are asking about."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, and_, or_, select

from rungwise.learning.library import Library
from rungwise.store.class_tables import Assignment, Seat, Task
from rungwise.store.tables import table_of
from rungwise.teaching.catalogue import Listed, catalogue_of

_SEAT, _TASK, _ASSIGNMENT = table_of(Seat), table_of(Task), table_of(Assignment)


class Scope(NamedTuple):
    """The class's assignments and its students' practice. Not their own data, or other classes."""

    course: int
    catalogue: dict[str, Listed]
    tasks: list[int]
    with_practice: bool
    since: datetime | None

    def covers(self, table: Table, time: ColumnElement[Any]) -> ColumnElement[bool]:
        """For a table that has a person, a task and an exercise."""
        students = select(_SEAT.c.person).where(_SEAT.c.course == self.course, ~_SEAT.c.removed)
        practised = list(self.catalogue) if self.with_practice else []
        practice = and_(table.c.task.is_(None), table.c.exercise.in_(practised))
        # Adding 0 keeps SQLite to the index on people, which holds all that these queries read.
        ours = or_((table.c.task + 0).in_(self.tasks), practice)
        return and_(
            table.c.person.in_(students), ours, *([time >= self.since] if self.since else [])
        )


def scope_of(
    connection: Connection,
    library: Library,
    course: int,
    assignment: int | None = None,
    since: datetime | None = None,
) -> Scope:
    tasks = select(_TASK.c.id).join(_ASSIGNMENT).where(_ASSIGNMENT.c.course == course)
    if assignment:
        tasks = tasks.where(_ASSIGNMENT.c.id == assignment)
    catalogue = catalogue_of(connection, library, course)
    return Scope(course, catalogue, list(connection.scalars(tasks)), not assignment, since)
