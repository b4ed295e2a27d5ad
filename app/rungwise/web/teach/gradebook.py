"""The gradebook and its files. A large one is slow, so each is made in a worker process."""

from datetime import datetime

from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Course
from rungwise.teaching.classes import matching, seats
from rungwise.teaching.grades import exports, written
from rungwise.teaching.grades.grading import Grades
from rungwise.web.templating import render


def as_html(connection: Connection, course: int, now: datetime) -> str:
    everyone = seats.seats_of(connection, course)
    return render(
        "teach/grades.html",
        course=rows.get(connection, Course, id=course),
        seats=everyone,
        grades=Grades(connection, course, everyone, now),
        unmatched=matching.how_many(connection, course),
        without_id=sum(not seats.has_id(each) for each in everyone),
        moodle=exports.for_moodle(everyone),
        to_mark=written.count_waiting(connection, course, now),
    )


def as_file(connection: Connection, course: int, kind: str, now: datetime) -> bytes:
    everyone = seats.seats_of(connection, course)
    return exports.GRADEBOOKS[kind](everyone, Grades(connection, course, everyone, now))
