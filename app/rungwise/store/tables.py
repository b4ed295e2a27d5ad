"""The tables. Times are UTC."""

from datetime import date, datetime

from sqlalchemy import DateTime, Index, Table, UniqueConstraint, column
from sqlmodel import Field, SQLModel


class Setting(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str


class Person(SQLModel, table=True):
    """A guest is a person too. An id is never used again, so nothing can pass to a stranger."""

    __table_args__ = ({"sqlite_autoincrement": True},)

    id: int = Field(default=None, primary_key=True)
    joined: datetime = Field(sa_type=DateTime)
    name: str | None = None
    name_key: str | None = Field(default=None, unique=True)
    password: str | None = None  # hashed
    ladders: str | None = None  # the ids of those that they chose, with spaces between
    instructor_since: datetime | None = Field(default=None, sa_type=DateTime)
    revision_set: str | None = None  # each exercise:variant, with spaces between


class Login(SQLModel, table=True):
    """A browser that belongs to a person. Only a hash of its cookie is kept."""

    token_hash: str = Field(primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE", index=True)
    began: datetime = Field(sa_type=DateTime)
    expires: datetime | None = Field(sa_type=DateTime)
    device: str | None  # such as "Firefox on Windows"


class Reset(SQLModel, table=True):
    """A one-time link to set a new password."""

    token_hash: str = Field(primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE", index=True)
    expires: datetime = Field(sa_type=DateTime)


class Tally(SQLModel, table=True):
    """Something recent that counts towards a limit on its rate."""

    __table_args__ = (Index(None, "subject", "at"),)

    id: int = Field(default=None, primary_key=True)
    subject: str  # a hash of what was done, and of who did it
    reason: str = Field(index=True)  # a hash, by which it can be forgiven
    at: datetime = Field(sa_type=DateTime, index=True)


class Revision(SQLModel, table=True):
    """An exercise's files, as they once were."""

    hash: str = Field(primary_key=True)
    exercise: str  # empty while it has only been tried out by its author
    source: str


_FOR_A_CLASS = ("task", "first_error", "tries")
_FOR_A_GRADE = ("task", "person", "touched", "score", "handed_in", "version")
_IS_SET = column("task").is_not(None)


class Attempt(SQLModel, table=True):
    """One person's work on one variant."""

    __table_args__ = (
        UniqueConstraint("person", "exercise", "seed"),
        # All that progress and the class page read, so that they need not fetch whole attempts.
        Index("ix_attempt_overview", "person", "touched", "exercise", "standing", *_FOR_A_CLASS),
        # Likewise for grades. Practice is left out, or each of its checks would write to this too.
        Index("ix_attempt_grade", *_FOR_A_GRADE, sqlite_where=_IS_SET, postgresql_where=_IS_SET),
    )

    id: int = Field(default=None, primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE")
    exercise: str
    seed: str
    revision: str = Field(foreign_key="revision.hash")
    given: str  # JSON: all that was drawn, the order of options included
    state: str  # JSON: the current entries and help
    score: float  # see `Hint` for what hints cost
    standing: str
    version: int  # how many events it has
    touched: datetime = Field(sa_type=DateTime)
    task: int | None = Field(foreign_key="task.id", ondelete="CASCADE")  # none in practice
    handed_in: datetime | None = Field(sa_type=DateTime)
    first_error: str | None  # the field
    tries: int | None
    copy_of: str | None  # the seed that it had, until a fuller sheet took that in a merge
    skips: str | None  # in a test, the rungs that passing it skips, with spaces between


class Event(SQLModel, table=True):
    """One thing that a student did, with its verdict as first given. A re-mark alters its score."""

    __table_args__ = (Index(None, "attempt", "request_key"),)

    attempt: int = Field(foreign_key="attempt.id", ondelete="CASCADE", primary_key=True)
    seq: int = Field(primary_key=True)
    request_key: str
    kind: str
    field: str
    text: str
    verdict: str
    mistake: str
    at: datetime = Field(sa_type=DateTime)
    score: float | None  # the attempt's, just after; a grade can then be found for any due time


class Review(SQLModel, table=True):
    """A recall card revealed, known or missed, or its tick cleared."""

    __table_args__ = (Index(None, "person", "card"), {"sqlite_autoincrement": True})

    id: int = Field(default=None, primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE")
    card: str
    outcome: str
    at: datetime = Field(sa_type=DateTime)
    day: date  # on the learner's calendar
    typed: str | None  # the answer to a calculation


class Remembered(SQLModel):
    """FSRS's state for something that a person has learned."""

    person: int = Field(foreign_key="person.id", ondelete="CASCADE", primary_key=True)
    state: str
    last: date | None
    due: date | None


class Recall(Remembered, table=True):
    """Where a card stands, from its reviews."""

    card: str = Field(primary_key=True)
    outcome: str
    review: int  # the latest
    answered: int  # how many times
    answer: str | None  # the latest that was known or missed
    day: date | None  # of the latest review


class Skill(Remembered, table=True):
    """Where a skill stands, from its evidence."""

    skill: str = Field(primary_key=True)
    run: int
    slips: int


class Finding(SQLModel):
    """Something that one attempt showed about a skill."""

    id: int = Field(default=None, primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE")
    attempt: int = Field(foreign_key="attempt.id", ondelete="CASCADE", index=True)
    skill: str
    at: datetime = Field(sa_type=DateTime)


class Evidence(Finding, table=True):
    __table_args__ = (Index(None, "person", "skill", "at"),)

    showing: str
    day: date
    set_aside: bool | None  # by a merge, so that it no longer counts


class Slip(Finding, table=True):
    """A named mistake, once for each attempt in which it was made."""

    __table_args__ = (Index(None, "person", "mistake"),)

    exercise: str
    mistake: str
    task: int | None
    field: str | None
    text: str | None
    withheld: bool | None  # from the student; only 0.1.0 noted a slip before its verdict


class Upload(SQLModel, table=True):
    """A file of a person's own data, kept for a few days."""

    id: str = Field(primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE", index=True)
    name: str
    size: int
    at: datetime = Field(sa_type=DateTime)


class Chunk(SQLModel, table=True):
    """An upload is written a little at a time, so that other people's checks get in between."""

    upload: str = Field(foreign_key="upload.id", ondelete="CASCADE", primary_key=True)
    seq: int = Field(primary_key=True)
    content: bytes


def table_of(model: type[SQLModel]) -> Table:
    """Statements are built once on the plain table: an ORM session is too slow for a check."""
    return SQLModel.metadata.tables[model.__name__.lower()]
