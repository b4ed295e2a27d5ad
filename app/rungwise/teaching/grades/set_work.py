"""A student's classes, and the work that has been set for them."""

from datetime import datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection

from rungwise.learning.attempts.library import Library
from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Course, Publication, Seat
from rungwise.teaching.assignments import trials
from rungwise.teaching.assignments.catalogue import exercise_of, skill_name
from rungwise.teaching.assignments.deadlines import extra
from rungwise.teaching.classes.seats import held_by
from rungwise.teaching.grades.grading import Grade, Grades


class SetWork(NamedTuple):
    course: Course
    grade: Grade
    titles: dict[int, str]  # by task; none until the student may see the exercises
    has_writing: bool
    seat: Seat
    has_opened: bool
    skills: dict[str, str]  # the names of those that are to be held

    @property
    def is_trial(self) -> bool:
        return self.seat.id == trials.NO_SEAT

    @property
    def extra_minutes(self) -> float:
        return extra(self.grade.assignment.minutes, self.seat.extra_time) / timedelta(minutes=1)


class Membership(NamedTuple):
    course: Course
    seat: Seat
    grades: list[Grade]
    practice: list[Publication]


def set_work(
    connection: Connection, library: Library, person: int, number: int, now: datetime
) -> SetWork:
    assignment = rows.get(connection, Assignment, id=number)
    seat = trials.seat_at(connection, assignment, person)
    [grade] = Grades(connection, seat.course, [seat], now, number).of(seat)
    has_opened = seat.id == trials.NO_SEAT or grade.deadline.has_opened(now)
    exercises = {task.id: exercise_of(connection, library, task) for task, _ in grade.sheets}
    may_look = grade.deadline.started if grade.policy.is_timed else has_opened
    own = {
        each.id: each.file.title for each in exercises.values()
    }  # each a skill, if it names none
    return SetWork(
        rows.get(connection, Course, id=seat.course),
        grade,
        {task: each.file.title for task, each in exercises.items() if may_look},
        any(not part.is_marked for each in exercises.values() for part in each.parts),
        seat,
        has_opened,
        {each: own.get(each) or skill_name(library, each) for each in grade.skills if may_look},
    )


def memberships(connection: Connection, person: int | None, now: datetime) -> list[Membership]:
    def membership(seat: Seat) -> Membership:
        grades = Grades(connection, seat.course, [seat], now).of(seat)
        return Membership(
            rows.get(connection, Course, id=seat.course),
            seat,
            [each for each in grades if each.deadline.has_opened(now)],
            rows.matching(connection, Publication, course=seat.course, practice=True),
        )

    return [membership(seat) for seat in reversed(held_by(connection, person))]
