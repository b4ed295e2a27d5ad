"""The tables for mending grades, and for answering for them. Times are UTC."""

from datetime import datetime

from sqlalchemy import DateTime
from sqlmodel import Field, SQLModel

_NEW_IDS = {"sqlite_autoincrement": True}


class Correction(SQLModel, table=True):
    """A task has been re-marked, given full credit or dropped, for the whole class."""

    __table_args__ = (_NEW_IDS,)

    id: int = Field(default=None, primary_key=True)
    task: int = Field(foreign_key="task.id", ondelete="CASCADE", index=True)
    remedy: str
    reason: str
    by: str
    at: datetime = Field(sa_type=DateTime)
    position: int | None  # the task's then, to which it returns if a drop is undone
    is_undone: bool


class Corrected(SQLModel, table=True):
    """A sheet that a correction has changed."""

    correction: int = Field(foreign_key="correction.id", ondelete="CASCADE", primary_key=True)
    attempt: int = Field(foreign_key="attempt.id", ondelete="CASCADE", primary_key=True, index=True)
    before: str  # JSON: what undoing it needs
    put_back: bool  # an answer of theirs that the old key had turned down


class GradeChange(SQLModel, table=True):
    """Something that a person did to grades. It is in words, so it outlives its assignment."""

    __table_args__ = (_NEW_IDS,)

    id: int = Field(default=None, primary_key=True)
    course: int = Field(foreign_key="course.id", ondelete="CASCADE", index=True)
    # A change for the whole class has no seat. Each grade that it moved is a part of it.
    seat: int | None = Field(foreign_key="seat.id", ondelete="CASCADE", index=True)
    part_of: int | None = Field(foreign_key="gradechange.id", ondelete="CASCADE", index=True)
    assignment: str
    what: str
    reason: str
    by: str
    at: datetime = Field(sa_type=DateTime)
    before: float | None  # the student's grade at the assignment
    after: float | None
    stays_with_the_place: bool = False


class Query(SQLModel, table=True):
    """A student's question about a mark, with its answer."""

    __table_args__ = (_NEW_IDS,)

    id: int = Field(default=None, primary_key=True)
    attempt: int = Field(foreign_key="attempt.id", ondelete="CASCADE", index=True)
    field: str
    label: str  # these two say what was queried as it was then, since the sheet may change
    entry: str
    text: str
    at: datetime = Field(sa_type=DateTime)
    answer: str  # empty while it waits
    by: str
