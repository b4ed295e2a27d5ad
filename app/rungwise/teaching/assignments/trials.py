"""An instructor tries an assignment as a student.

They get no seat. Every grade, queue and report starts from the class's seats, so none can see them.
"""

from datetime import datetime, timedelta
from typing import Any, TypeVar

from sqlalchemy import Connection, Integer, Select, String, false, literal_column, select

from rungwise.learning.mastery import standings
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Retake, Seat, Sitting, Task, Teacher, Trial
from rungwise.store.tables import Attempt, table_of
from rungwise.store.upkeep_tables import Shown
from rungwise.teaching.classes.seats import DETAILS
from rungwise.teaching.typed import TeachingError

Q = TypeVar("Q", bound=Select[*tuple[Any, ...]])

NO_SEAT = 0  # the id of the seat that is imagined for them
LASTS = timedelta(days=1)  # at least, so that an assignment which has closed can be tried

_TRIAL, _TEACHER, _TASK = table_of(Trial), table_of(Teacher), table_of(Task)


def begin(connection: Connection, assignment: Assignment, person: int, now: datetime) -> None:
    """Afresh, if they have tried it before."""
    if rows.find(connection, Seat, course=assignment.course, person=person):
        raise TeachingError("You are also a student in this class, so your work would be graded.")
    end(connection, assignment, person)
    rows.add(connection, Trial, assignment=assignment.id, person=person, until=now + LASTS)


def end(connection: Connection, assignment: Assignment, person: int) -> None:
    """Deletes all that they did, with the skills that it showed."""
    if not rows.remove(connection, Trial, assignment=assignment.id, person=person):
        return
    if rows.find(connection, Seat, course=assignment.course, person=person):
        return  # they have since joined the class, and the work is graded
    rows.remove(connection, Sitting, assignment=assignment.id, person=person)
    tasks = select(_TASK.c.id).where(_TASK.c.assignment == assignment.id)
    for model in (Attempt, Retake, Shown):
        rows.remove(connection, model, table_of(model).c.task.in_(tasks), person=person)
    standings.recount(connection, person)


def seat_at(connection: Connection, assignment: Assignment, person: int) -> Seat:
    """A student's own seat, or the one that is imagined for a trial."""
    course = assignment.course
    if seat := rows.find(connection, Seat, person=person, course=course, removed=False):
        return seat
    rows.get(connection, Trial, assignment=assignment.id, person=person)
    rows.get(connection, Teacher, course=course, person=person)
    details: dict[str, Any] = dict.fromkeys(DETAILS, "")
    return Seat(id=NO_SEAT, course=course, person=person, claim=None, removed=False, **details)


def as_if_seated(query: Q, person: Any) -> Q:
    """A query about students, asked about a trial instead.

    In SQL a name given by WITH hides a table of that name. So the query, unchanged, finds the
    trial's seat to be the only one, with an extension that keeps the assignment open.
    """
    theirs, no_seat = _TRIAL.c.person == person, literal_column(str(NO_SEAT), Integer)
    blanks = (
        literal_column("''", String).label("section"),
        literal_column("0", Integer).label("extra_time"),
    )
    seat = (
        select(no_seat.label("id"), *_TEACHER.c["course", "person"], *blanks)
        .add_columns(false().label("removed"))
        .where(_TEACHER.c.person == person)
    )
    extension = select(no_seat.label("seat"), _TRIAL.c.assignment, _TRIAL.c.until.label("due"))
    return query.add_cte(seat.cte("seat"), extension.where(theirs).cte("extension"))
