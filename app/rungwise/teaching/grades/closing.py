"""Sheets that the clock has closed. Each then tells what it would have told if handed in."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, DateTime, Row, bindparam, or_, select

from rungwise.engine.language.allowance import TooCostlyError
from rungwise.engine.language.values import FormulaError
from rungwise.learning.attempts.library import Library
from rungwise.learning.mastery import standings
from rungwise.learning.memory import Moment
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Closing, Course, Seat, Task
from rungwise.store.rows import MissingError
from rungwise.store.tables import Attempt, table_of
from rungwise.teaching.assignments.deadlines import CLOSES
from rungwise.teaching.assignments.policy import QUIZ
from rungwise.teaching.assignments.sheets import sheet_for
from rungwise.teaching.assignments.sittings import still_sat
from rungwise.teaching.grades.grading import SHEETS

AT_A_TIME = 10  # since checks wait meanwhile

_ATTEMPT, _CLOSING, _COURSE = table_of(Attempt), table_of(Closing), table_of(Course)
_SEAT, _TASK, _ASSIGNMENT = table_of(Seat), table_of(Task), table_of(Assignment)
# Such a quiz tells nothing, even of a sheet that is handed in, until nobody can still sit it.
_HOLDS_BACK = (_ASSIGNMENT.c.kind == QUIZ) & ~_ASSIGNMENT.c.feedback
_LEFT_OPEN = (
    select(*_ATTEMPT.c["id", "person", "task", "version", "touched"], _COURSE.c.zone)
    .add_columns(CLOSES.label("closes"), _TASK.c.assignment, _HOLDS_BACK.label("holds_back"))
    .select_from(SHEETS.join(_COURSE, _COURSE.c.id == _ASSIGNMENT.c.course))
    .where(
        _ATTEMPT.c.handed_in.is_(None) | _HOLDS_BACK,
        _TASK.c.position.is_not(None),
        ~_SEAT.c.removed,
    )
    .where(or_(_CLOSING.c.version.is_(None), _CLOSING.c.version != _ATTEMPT.c.version))
    .where(bindparam("now", type_=DateTime) > CLOSES)
)


def unsettled(
    connection: Connection, now: datetime, person: int | None = None, course: int | None = None
) -> list[int]:
    """The attempts: everyone's, or one person's, or one class's."""
    whose = [_SEAT.c.person == person] if person else []
    whose += [_SEAT.c.course == course] if course else []
    closed = connection.execute(_LEFT_OPEN.where(*whose), {"now": now}).all()
    return [row.id for row in _able_to_tell(connection, closed, now)]


def _able_to_tell(
    connection: Connection, closed: Sequence[Row[Any]], now: datetime
) -> list[Row[Any]]:
    held = still_sat(connection, list({row.assignment for row in closed if row.holds_back}), now)
    return [row for row in closed if row.assignment not in held]


def settle(connection: Connection, library: Library, attempts: list[int], now: datetime) -> None:
    """Any that has since been settled or extended is passed over."""
    still = _LEFT_OPEN.where(_ATTEMPT.c.id.in_(attempts))
    found = _able_to_tell(connection, connection.execute(still, {"now": now}).all(), now)
    for row in found:
        # A sheet that cannot be marked must not hold up the others, again and again.
        with suppress(FormulaError, TooCostlyError, MissingError):
            _keep_findings(connection, library, row, now)
        rows.put(connection, Closing, {"attempt": row.id}, version=row.version, saw_solution=False)
    for person in {row.person for row in found}:
        standings.recount(connection, person)


def _keep_findings(connection: Connection, library: Library, row: Row[Any], now: datetime) -> None:
    """Dated when it closed, so that an old slip does not undo what has been mastered since."""
    sheet = sheet_for(connection, library, row.person, row.task, Moment.where(now, row.zone))
    practice = sheet.practice._replace(now=Moment.where(max(row.closes, row.touched), row.zone))
    with library.capped(practice.name):
        practice.keep_findings(practice.open(sheet.seed))
