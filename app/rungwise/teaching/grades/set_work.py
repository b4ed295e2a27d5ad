"""A student's classes, and the work that has been set for them."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection

from rungwise.learning.attempts.library import Library
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Publication, Seat, Task
from rungwise.store.rows import MissingError
from rungwise.teaching.assignments.catalogue import exercise_of
from rungwise.teaching.assignments.policy import Policy
from rungwise.teaching.classes.seats import held_by
from rungwise.teaching.grades.grading import Grade, Grades


class SetWork(NamedTuple):
    course: Course
    grade: Grade
    titles: dict[int, str]  # by task
    has_writing: bool


class Membership(NamedTuple):
    course: Course
    seat: Seat
    grades: list[Grade]
    practice: list[Publication]


def set_work(
    connection: Connection, library: Library, person: int, number: int, now: datetime
) -> SetWork:
    assignment = rows.get(connection, Assignment, id=number)
    seat = rows.get(connection, Seat, person=person, course=assignment.course, removed=False)
    if not Policy.of(assignment).has_opened(now):
        raise MissingError
    [grade] = Grades(connection, seat.course, [seat], now, number).of(seat)
    tasks: list[Task] = [task for task, _ in grade.sheets]
    exercises = {task.id: exercise_of(connection, library, task) for task in tasks}
    return SetWork(
        rows.get(connection, Course, id=seat.course),
        grade,
        {task: each.file.title for task, each in exercises.items()},
        any(not part.is_marked for each in exercises.values() for part in each.parts),
    )


def memberships(connection: Connection, person: int | None, now: datetime) -> list[Membership]:
    def membership(seat: Seat) -> Membership:
        grades = Grades(connection, seat.course, [seat], now).of(seat)
        return Membership(
            rows.get(connection, Course, id=seat.course),
            seat,
            [each for each in grades if each.policy.has_opened(now)],
            rows.matching(connection, Publication, course=seat.course, practice=True),
        )

    return [membership(seat) for seat in reversed(held_by(connection, person))]
