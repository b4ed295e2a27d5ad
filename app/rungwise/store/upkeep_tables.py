"""The tables that keep the site itself in order. Times are UTC."""

from datetime import datetime

from sqlalchemy import BigInteger, DateTime
from sqlmodel import Field, SQLModel


class Usage(SQLModel, table=True):
    """Roughly how much a person's sheets take up."""

    person: int = Field(foreign_key="person.id", ondelete="CASCADE", primary_key=True)
    size: int = Field(sa_type=BigInteger)  # bytes


class Posting(SQLModel, table=True):
    """The form that a page has just sent, so that sending it again does nothing more."""

    page: str = Field(primary_key=True)  # these two are hashes
    form: str
    at: datetime = Field(sa_type=DateTime, index=True)
    reply: bytes | None  # sealed with a key that only its sender has; none while it is in hand


class Shown(SQLModel, table=True):
    """Points that a student has been shown in an assignment, by which to know them elsewhere."""

    points: str = Field(primary_key=True)  # a hash
    task: int = Field(foreign_key="task.id", ondelete="CASCADE", primary_key=True, index=True)
    person: int = Field(foreign_key="person.id", ondelete="CASCADE", primary_key=True, index=True)
