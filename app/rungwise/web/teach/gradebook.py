"""The gradebook and its files. A large one is slow, so each is made in a worker process."""

from collections.abc import Callable, Iterator
from datetime import datetime
from functools import cache

from markupsafe import Markup
from sqlalchemy import Connection

from rungwise.store import rows
from rungwise.store.class_tables import Course, Seat
from rungwise.teaching.classes import matching, seats
from rungwise.teaching.classes.staff import Sections
from rungwise.teaching.grades import exports, written
from rungwise.teaching.grades.exports import Book
from rungwise.teaching.grades.grading import Grades
from rungwise.teaching.grades.totals import total_of
from rungwise.web.templating import render


def _grade_rows(
    everyone: list[Seat], book: Book, macro: Callable[[float | None, int], Markup]
) -> Iterator[tuple[Seat, Markup]]:
    """Most cells are like many others, so each is rendered once."""
    cell = cache(macro)
    for seat in everyone:
        grades = book.grades.of(seat)
        cells = [cell(each.percent, each.unmarked) for each in grades]
        if book.total:
            cells.append(cell(book.total.of(grades), book.total.waits(grades)))
        yield seat, Markup("".join(cells))


def _book(connection: Connection, course: Course, everyone: list[Seat], now: datetime) -> Book:
    grades = Grades(connection, course.id, everyone, now)
    return Book(grades, total_of(connection, course, grades.assignments))


def as_html(
    connection: Connection,
    course: int,
    now: datetime,
    sections: Sections = None,
    assists: bool = False,
) -> str:
    everyone = seats.seats_of(connection, course, sections=sections)
    taught = rows.get(connection, Course, id=course)
    return render(
        "teach/grades.html",
        course=taught,
        assists=assists,
        seats=everyone,
        book=_book(connection, taught, everyone, now),
        grade_rows=_grade_rows,
        unmatched=matching.how_many(connection, course),
        without_id=sum(not seats.has_id(each) for each in everyone),
        moodle=exports.for_moodle(everyone),
        to_mark=written.count_waiting(connection, course, now, sections),
    )


def as_file(
    connection: Connection, course: int, kind: str, now: datetime, sections: Sections = None
) -> bytes:
    everyone = seats.seats_of(connection, course, sections=sections)
    book = _book(connection, rows.get(connection, Course, id=course), everyone, now)
    return exports.GRADEBOOKS[kind](everyone, book)
