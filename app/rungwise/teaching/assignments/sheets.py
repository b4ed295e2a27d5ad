"""One student's sheet in an assignment: whether it is theirs, its rules, and its secret numbers."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from rungwise.accounts.logins import SECRET, signature
from rungwise.learning.attempts.assigned import Assigned
from rungwise.learning.attempts.library import Library
from rungwise.learning.memory import Moment
from rungwise.learning.practice import Practice
from rungwise.store.class_tables import Assignment, Extension, Seat, Task
from rungwise.store.prepared import Prepared
from rungwise.store.rows import MissingError
from rungwise.store.tables import table_of
from rungwise.teaching.assignments.catalogue import exercise_of
from rungwise.teaching.assignments.deadlines import CLOSES, DUE, EXTENDED, Deadline
from rungwise.teaching.assignments.policy import Policy
from rungwise.teaching.typed import TeachingError

_TASK, _ASSIGNMENT = table_of(Task), table_of(Assignment)
_SEAT, _EXTENSION = table_of(Seat), table_of(Extension)
_SET_FOR = Prepared(
    select(
        *_TASK.c["exercise", "revision", "assignment"],
        *_ASSIGNMENT.c[Policy._fields],
        DUE.label("due"),
        CLOSES.label("closes"),
        SECRET.scalar_subquery().label("secret"),
    )
    .join_from(_TASK, _ASSIGNMENT)
    .join(_SEAT, _SEAT.c.course == _ASSIGNMENT.c.course)
    .outerjoin(_EXTENSION, EXTENDED)
    .where(_TASK.c.id == bindparam("task"), _TASK.c.position.is_not(None))
    .where(_SEAT.c.person == bindparam("person"), ~_SEAT.c.removed)
)


class AssignedSheet(NamedTuple):
    """One student's sheet for a task, ready to be opened."""

    practice: Practice
    seed: str
    assignment: int


def secret_seed(secret: str, *whose: object) -> str:
    """A seed of 128 bits. Its letter keeps it apart from the variants' numbers."""
    return "s" + signature(secret, repr(("seed", *whose)))[:32]


def sheet_for(
    connection: Connection, library: Library, person: int | None, task: int, now: Moment
) -> AssignedSheet:
    row = _SET_FOR.first(connection, {"task": task, "person": person})
    if row is None or not (policy := Policy.of(row)).has_opened(now.at):
        raise MissingError
    rules = policy.rules(Deadline(row.due, row.closes), now.at)
    exercise = exercise_of(connection, library, row)
    practice = Practice(connection, library, person, exercise, now, row.exercise, task, rules)
    return AssignedSheet(practice, secret_seed(row.secret, task, person), row.assignment)


def reopen(sheet: AssignedSheet) -> None:
    """Reopens a sheet that was handed in by mistake, but only if there is work to do on it."""
    attempt = sheet.practice.open(sheet.seed)
    assert isinstance(attempt, Assigned)
    if attempt.solution_shown:
        raise TeachingError("This student has seen the solution. Override the grade instead.")
    if attempt.rules.closed:
        raise TeachingError("The assignment has closed for them. Give a later time to work until.")
    if attempt.state.handed_in:
        attempt.give_fresh_tries()
        if not attempt.has_a_box_to_mend:
            raise TeachingError("Nothing on this sheet can be changed. Override the grade instead.")
        sheet.practice.keep(attempt, attempt.reopen(), "")
