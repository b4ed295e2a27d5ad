"""The history of grades: what each person has done to them, when, and why."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, or_, select

from rungwise.store import rows
from rungwise.store.class_tables import Assignment, Seat
from rungwise.store.grade_tables import GradeChange
from rungwise.store.tables import table_of
from rungwise.teaching import typed
from rungwise.teaching.grades.grading import Grades
from rungwise.teaching.typed import TeachingError

PAGE = 50

_CHANGE, _SEAT = table_of(GradeChange), table_of(Seat)
_PART = _CHANGE.alias()

Percents = dict[int, float | None]  # by seat


class Author(NamedTuple):
    """Who is making a change, when, and why."""

    by: str
    at: datetime
    reason: str = ""


class Move(NamedTuple):
    """Of one student's grade at an assignment."""

    seat: Seat
    before: float | None
    after: float | None


class Line(NamedTuple):
    change: GradeChange
    student: str | None
    moved: int  # how many grades, if it was for the whole class


def percents(
    connection: Connection, assignment: Assignment, seats: list[Seat], now: datetime
) -> Percents:
    grades = Grades(connection, assignment.course, seats, now, assignment.id)
    return {seat.id: grades.of(seat)[0].percent for seat in seats}


def moves(seats: list[Seat], before: Percents, after: Percents) -> list[Move]:
    def shown(percent: float | None) -> float | None:
        return percent and round(percent, 6)

    every = [Move(seat, before[seat.id], after[seat.id]) for seat in seats]
    return [each for each in every if shown(each.before) != shown(each.after)]


def note(
    connection: Connection, course: int, title: str, author: Author, what: str, **more: Any
) -> GradeChange:
    if len(author.reason) > typed.LONGEST_REMARK:
        raise TeachingError(f"A reason may have {typed.LONGEST_REMARK:,} characters at most.")
    told = author._replace(reason=author.reason.strip())._asdict()
    about = {"course": course, "assignment": title, "what": what, "stays_with_the_place": False}
    return rows.add(connection, GradeChange, **about, **told, **more)


def note_moves(connection: Connection, whole: GradeChange, moved: list[Move]) -> None:
    shared = whole.model_dump(exclude={"id"}) | {"part_of": whole.id}
    parts = [shared | each._asdict() | {"seat": each.seat.id} for each in moved]
    if parts:
        connection.execute(insert(_CHANGE), parts)


@contextmanager
def noting(
    connection: Connection, seat: Seat, number: int, author: Author, what: str
) -> Iterator[None]:
    """Records what is done inside it to one student's assignment, even if no grade moves yet."""
    assignment = rows.get(connection, Assignment, id=number, course=seat.course)
    before = percents(connection, assignment, [seat], author.at)[seat.id]
    yield
    after = percents(connection, assignment, [seat], author.at)[seat.id]
    moved = {"seat": seat.id, "before": before, "after": after}
    note(connection, seat.course, assignment.title, author, what, **moved)


@contextmanager
def noting_everywhere(
    connection: Connection, seat: Seat, author: Author, what: str
) -> Iterator[None]:
    """The same, for what bears on all their assignments. Only a grade that moves is recorded."""
    before = [each.percent for each in Grades(connection, seat.course, [seat], author.at).of(seat)]
    yield
    seat = rows.get(connection, Seat, id=seat.id)
    grades = Grades(connection, seat.course, [seat], author.at).of(seat)
    for old, grade in zip(before, grades, strict=True):
        if old != grade.percent:
            moved = {"seat": seat.id, "before": old, "after": grade.percent}
            note(connection, seat.course, grade.assignment.title, author, what, **moved)


def extension(until: str) -> str:
    """In words, from the time as it was typed."""
    time = until.strip().replace("T", " ")[:16]
    return f"Extended it until {time}" if time else "Took back the extension"


def for_student(connection: Connection, seat: Seat, now: datetime) -> list[dict[str, Any]]:
    """To take away. What was done, and why, can give away a mark that a quiz is withholding."""
    theirs = rows.matching(connection, GradeChange, seat=seat.id, stays_with_the_place=False)
    grades = Grades(connection, seat.course, [seat], now).of(seat) if theirs else []
    told = set() if any(each.is_withheld for each in grades) else {"what", "reason"}
    return [each.model_dump(include={"assignment", "by", "at", *told}) for each in theirs]


def history(
    connection: Connection,
    course: int,
    visible: ColumnElement[bool],
    page: int,
    seat: int = 0,
    part_of: int = 0,
) -> list[Line]:
    """A class's, a student's, or the parts of one change. `visible` is a condition on seats.

    The latest come first, with one more if another page follows.
    """
    seen = select(_SEAT.c.id).where(_SEAT.c.course == course, visible).correlate(None)
    moved = select(func.count()).where(_PART.c.part_of == _CHANGE.c.id, _PART.c.seat.in_(seen))
    which = _CHANGE.c.seat == seat if seat else _CHANGE.c.part_of == (part_of or None)
    found = connection.execute(
        select(_CHANGE, _SEAT.c.name, moved.scalar_subquery().label("moved"))
        .outerjoin(_SEAT)
        .where(_CHANGE.c.course == course, which)
        .where(or_(_CHANGE.c.seat.is_(None), _CHANGE.c.seat.in_(seen)))
        .order_by(_CHANGE.c.id.desc())
        .offset(page * PAGE)
        .limit(PAGE + 1)
    )
    return [Line(GradeChange(**row), row["name"], row["moved"]) for row in found.mappings()]
