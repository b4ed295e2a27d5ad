"""When work opens, is due and closes, for one student. These rules are written nowhere else.

A section's times replace the assignment's, and an extension can only make them later. Once a
student starts a quiz, their own clock replaces them all.
"""

from datetime import datetime, timedelta
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    DateTime,
    FromClause,
    bindparam,
    case,
    exists,
    func,
    or_,
)

from rungwise.store.class_tables import Assignment, Extension, Seat, SectionTimes, Sitting
from rungwise.store.tables import table_of

GRACE = timedelta(seconds=30)  # after a quiz's clock runs out, for entries that are on their way

_ASSIGNMENT, _SEAT, _EXTENSION = table_of(Assignment), table_of(Seat), table_of(Extension)
_SECTION, _SITTING = table_of(SectionTimes), table_of(Sitting)
EXCEPTIONS = (_EXTENSION, _SECTION, _SITTING)  # with a row in none, a student has the usual times


def with_deadlines(joined: FromClause) -> FromClause:
    """A join of assignments and seats, with all else that the columns below read."""
    theirs = (
        _EXTENSION.c.seat == _SEAT.c.id,
        _SECTION.c.section == _SEAT.c.section,
        _SITTING.c.person == _SEAT.c.person,
    )
    for table, is_theirs in zip(EXCEPTIONS, theirs, strict=True):
        joined = joined.outerjoin(table, (table.c.assignment == _ASSIGNMENT.c.id) & is_theirs)
    return joined


def _of_their_section(name: str) -> ColumnElement[Any]:
    return func.coalesce(_SECTION.c[name], _ASSIGNMENT.c[name])


def _extended(time: ColumnElement[Any]) -> ColumnElement[Any]:
    """The later of this time and the extension's, which can only ever give more time."""
    return case((_EXTENSION.c.due > time, _EXTENSION.c.due), else_=time)


PLACES = with_deadlines(_ASSIGNMENT.join(_SEAT, _SEAT.c.course == _ASSIGNMENT.c.course))
UNEXTENDED = _of_their_section("due")
LAST_START = _extended(UNEXTENDED)  # of a quiz
DUE = func.coalesce(_SITTING.c.closes, LAST_START)
CLOSES = func.coalesce(_SITTING.c.closes, _extended(_of_their_section("closes")))
# The fields of a `Deadline`, in order.
DEADLINE = (
    DUE.label("due"),
    CLOSES.label("closes"),
    _of_their_section("opens").label("opens"),
    func.coalesce(_SITTING.c.until, case((_EXTENSION.c.due > UNEXTENDED, _EXTENSION.c.due))).label(
        "extension"
    ),
    _SITTING.c.started,
)


class Deadline(NamedTuple):
    """The times that hold for a student."""

    due: datetime
    closes: datetime
    opens: datetime | None = None
    extension: datetime | None = None
    started: datetime | None = None  # a quiz

    @classmethod
    def usual(cls, assignment: Assignment) -> "Deadline":
        return cls(assignment.due, assignment.closes, assignment.opens)

    @classmethod
    def of(cls, row: Any) -> "Deadline":
        """From a row that has the columns of `DEADLINE`."""
        return cls(row.due, row.closes, row.opens, row.extension, row.started)

    @property
    def ends(self) -> datetime:
        """The due time as it is announced, which is without a quiz's grace."""
        return self.due - GRACE if self.started else self.due

    @property
    def grace(self) -> int:
        return GRACE.seconds

    @property
    def takes_late_work(self) -> bool:
        return self.closes > self.due

    def has_opened(self, now: datetime) -> bool:
        return bool(self.started) or self.opens is None or self.opens <= now

    def is_past_due(self, now: datetime) -> bool:
        return now > self.due

    def has_closed(self, now: datetime) -> bool:
        return now > self.closes


def extra(minutes: int, percent: int) -> timedelta:
    return timedelta(minutes=minutes) * percent / 100


def sitting_closes(
    started: datetime, last_start: datetime, minutes: int, percent: int, until: datetime | None
) -> datetime:
    """Extra time runs on past the due time, or a quiz sat in one hour's class would allow none."""
    ends = min(started + timedelta(minutes=minutes), last_start) + extra(minutes, percent)
    return max(ends, until or ends) + GRACE


def _is_still_sat() -> ColumnElement[bool]:
    now, number = bindparam("now", type_=DateTime), _ASSIGNMENT.c.id
    seat, extension, section, sitting = (each.alias() for each in (_SEAT, *EXCEPTIONS))
    in_class = (seat.c.course == _ASSIGNMENT.c.course) & ~seat.c.removed
    theirs = (sitting.c.assignment == number) & (sitting.c.person == seat.c.person)
    yet_to_start = exists().where(
        extension.c.assignment == number,
        extension.c.seat == seat.c.id,
        extension.c.due >= now,
        in_class,
        ~exists().where(theirs).correlate_except(sitting),
    )
    return or_(
        _ASSIGNMENT.c.due >= now,
        exists().where(section.c.assignment == number, section.c.due >= now),
        exists().where(theirs, sitting.c.closes >= now, in_class),
        yet_to_start,
    )


# Whether anyone in the class is sitting a quiz, or may yet start it, at the parameter `now`.
IS_STILL_SAT = _is_still_sat()
