"""The gradebook and its files. A large one is slow, so each is made in a worker process."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache

from markupsafe import Markup
from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Course, Seat
from rungwise.teaching.classes import matching, seats
from rungwise.teaching.grades import exports, written
from rungwise.teaching.grades.grading import Grades
from rungwise.web.templating import render


def _grade_rows(
    everyone: list[Seat], grades: Grades, macro: Callable[[float | None, int], Markup]
) -> Iterator[tuple[Seat, Markup]]:
    """Most cells are like many others, so each is rendered once."""
    cell = cache(macro)
    for seat in everyone:
        yield seat, Markup("".join([cell(each.percent, each.unmarked) for each in grades.of(seat)]))


def as_html(connection: Connection, course: int, now: datetime) -> str:
    everyone = seats.seats_of(connection, course)
    return render(
        "teach/grades.html",
        course=rows.get(connection, Course, id=course),
        seats=everyone,
        grades=Grades(connection, course, everyone, now),
        grade_rows=_grade_rows,
        unmatched=matching.how_many(connection, course),
        without_id=sum(not seats.has_id(each) for each in everyone),
        moodle=exports.for_moodle(everyone),
        to_mark=written.count_waiting(connection, course, now),
    )


def as_file(connection: Connection, course: int, kind: str, now: datetime) -> bytes:
    everyone = seats.seats_of(connection, course)
    return exports.GRADEBOOKS[kind](everyone, Grades(connection, course, everyone, now))
