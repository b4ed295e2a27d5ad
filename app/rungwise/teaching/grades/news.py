"""What a student is told: that a task has been corrected, or that a query has its answer."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, select

from rungwise.learning.attempts.library import Library
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Seat, Sitting, Task
from rungwise.store.grade_tables import Corrected, Correction, Query
from rungwise.store.tables import Attempt, table_of
from rungwise.teaching.assignments.catalogue import exercise_of
from rungwise.teaching.assignments.deadlines import PLACES
from rungwise.teaching.assignments.policy import QUIZ
from rungwise.teaching.grades.corrections import Remedy

RECENT = timedelta(days=14)

_CORRECTION, _CORRECTED, _QUERY = table_of(Correction), table_of(Corrected), table_of(Query)
_TASK, _ASSIGNMENT = table_of(Task), table_of(Assignment)
_SEAT, _ATTEMPT = table_of(Seat), table_of(Attempt)


class Notice(NamedTuple):
    task: Task
    title: str
    correction: Correction | None = None  # or else a query has been answered
    put_back: bool = False


def of_task(connection: Connection, library: Library, person: int, task: int) -> list[Notice]:
    return _corrections(connection, library, person, _TASK.c.id == task)


def of_assignment(
    connection: Connection, library: Library, person: int, number: int
) -> list[Notice]:
    which = _TASK.c.assignment == number
    corrected = _corrections(connection, library, person, which)
    return corrected + _answers(connection, library, person, which)


def recent(
    connection: Connection, library: Library, person: int | None, now: datetime
) -> list[Notice]:
    if person is None:
        return []
    corrected = _corrections(connection, library, person, _CORRECTION.c.at > now - RECENT)
    return corrected + _answers(connection, library, person, _QUERY.c.at > now - RECENT)


def _theirs(person: int) -> ColumnElement[bool]:
    """A quiz's exercises are not even named to one who has yet to start it."""
    set_for = select(_ASSIGNMENT.c.id).select_from(PLACES).correlate(None)
    may_look = (_ASSIGNMENT.c.kind != QUIZ) | table_of(Sitting).c.started.is_not(None)
    return _TASK.c.assignment.in_(
        set_for.where(_SEAT.c.person == person, ~_SEAT.c.removed, may_look)
    )


def _corrections(
    connection: Connection, library: Library, person: int, which: ColumnElement[bool]
) -> list[Notice]:
    made = select(_CORRECTION).join(_TASK).where(which, _theirs(person)).order_by(_CORRECTION.c.id)
    notices = []
    for each in rows.fetch(connection, Correction, made):
        sheets = select(_CORRECTED.c.put_back).join(_ATTEMPT).where(_ATTEMPT.c.person == person)
        own = connection.scalars(sheets.where(_CORRECTED.c.correction == each.id)).all()
        notice = _about(connection, library, each.task)
        if _concerns(each, notice.task, has_sheets=bool(own)):
            notices.append(notice._replace(correction=each, put_back=any(own)))
    return notices


def _concerns(correction: Correction, task: Task, has_sheets: bool) -> bool:
    if correction.remedy == Remedy.DROP and not correction.is_undone and task.position is not None:
        return False  # it has been ticked again in the assignment's form
    # They may never have drawn one from a pool.
    return has_sheets or not (correction.remedy == Remedy.REMARK or task.pool)


def _answers(
    connection: Connection, library: Library, person: int, which: ColumnElement[bool]
) -> list[Notice]:
    answered = select(_TASK.c.id).select_from(_QUERY.join(_ATTEMPT).join(_TASK)).distinct()
    theirs = _ATTEMPT.c.person == person, _theirs(person), _TASK.c.position.is_not(None)
    tasks = connection.scalars(answered.where(which, *theirs, _QUERY.c.answer != "")).all()
    return [_about(connection, library, task) for task in sorted(tasks)]


def _about(connection: Connection, library: Library, number: int) -> Notice:
    task = rows.get(connection, Task, id=number)
    return Notice(task, exercise_of(connection, library, task).file.title)
