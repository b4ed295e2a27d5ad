"""When work is due, and when it closes, for one student. The database alone works these out."""

from datetime import datetime
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, case

from rungwise.store.class_tables import Assignment, Extension, Seat
from rungwise.store.tables import table_of

_ASSIGNMENT, _SEAT, _EXTENSION = table_of(Assignment), table_of(Seat), table_of(Extension)


def _extended(time: ColumnElement[Any]) -> ColumnElement[Any]:
    """The later of this time and the extension's, which can only ever give more time."""
    return case((_EXTENSION.c.due > time, _EXTENSION.c.due), else_=time)


# A query that reads DUE or CLOSES joins the extension on EXTENDED.
EXTENDED = (_EXTENSION.c.seat == _SEAT.c.id) & (_EXTENSION.c.assignment == _ASSIGNMENT.c.id)
DUE, CLOSES = _extended(_ASSIGNMENT.c.due), _extended(_ASSIGNMENT.c.closes)


class Deadline(NamedTuple):
    """The two times that hold for a student, with any extension."""

    due: datetime
    closes: datetime

    @classmethod
    def usual(cls, assignment: Assignment) -> "Deadline":
        return cls(assignment.due, assignment.closes)

    @property
    def takes_late_work(self) -> bool:
        return self.closes > self.due

    def extends(self, assignment: Assignment) -> bool:
        return self.due > assignment.due

    def is_past_due(self, now: datetime) -> bool:
        return now > self.due

    def has_closed(self, now: datetime) -> bool:
        return now > self.closes
