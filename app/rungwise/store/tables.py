"""The tables. Times are UTC."""

from datetime import datetime

from sqlalchemy import DateTime, Index, Table, UniqueConstraint
from sqlmodel import Field, SQLModel

SQLModel.metadata.naming_convention = {
    "pk": "pk_%(table_name)s",
    "fk": "fk_%(table_name)s_%(column_0_name)s",
    "uq": "uq_%(table_name)s_%(column_0_N_name)s",
    "ix": "ix_%(table_name)s_%(column_0_N_name)s",
}


class Setting(SQLModel, table=True):
    name: str = Field(primary_key=True)
    value: str


class Person(SQLModel, table=True):
    """A guest is a person too."""

    id: int | None = Field(default=None, primary_key=True)
    joined: datetime = Field(sa_type=DateTime)


class Login(SQLModel, table=True):
    """A browser that belongs to a person. Only a hash of its cookie is kept."""

    token_hash: str = Field(primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE", index=True)


class Revision(SQLModel, table=True):
    """An exercise's files, as they once were. Never changed."""

    hash: str = Field(primary_key=True)
    exercise: str
    source: str


class Attempt(SQLModel, table=True):
    """One person's work on one variant."""

    __table_args__ = (UniqueConstraint("person", "exercise", "seed"),)

    id: int | None = Field(default=None, primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE")
    exercise: str
    seed: str
    revision: str = Field(foreign_key="revision.hash")
    given: str  # JSON: all that was drawn, the order of options included
    state: str  # JSON: the current entries and help
    score: float
    standing: str
    version: int  # how many events it has
    touched: datetime = Field(sa_type=DateTime)


class Event(SQLModel, table=True):
    """One thing that a student did, with its verdict as first given. Only ever appended."""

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


class Review(SQLModel, table=True):
    """A recall card revealed, known or missed. Only ever appended."""

    __table_args__ = (Index(None, "person", "card"),)

    id: int | None = Field(default=None, primary_key=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE")
    card: str
    outcome: str
    at: datetime = Field(sa_type=DateTime)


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
