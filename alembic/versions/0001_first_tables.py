"""People, with their attempts, skills, recall cards and uploads."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _columns(kind: Any, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def _key(name: str = "id", kind: Any = sa.Integer) -> sa.Column[Any]:
    return sa.Column(name, kind, primary_key=True)


def _owner(table: str, primary_key: bool = False, kind: Any = sa.Integer) -> sa.Column[Any]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(table, kind, link, nullable=False, primary_key=primary_key)


def _index(table: str, *columns: str) -> None:
    op.create_index("_".join(["ix", table, *columns]), table, list(columns))


def upgrade() -> None:
    op.create_table("setting", _key("name", sa.String), *_columns(sa.String, "value"))
    _add_people()
    _add_attempts()
    _add_skills()
    _add_cards()
    _add_uploads()


def _add_people() -> None:
    op.create_table(
        "person",
        _key(),
        *_columns(sa.DateTime, "joined"),
        *_columns(sa.String, "name", "name_key", "password", "ladders", nullable=True),
        sa.UniqueConstraint("name_key"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "login",
        _key("token_hash", sa.String),
        _owner("person"),
        *_columns(sa.DateTime, "began"),
        *_columns(sa.DateTime, "expires", nullable=True),
    )
    op.create_table(
        "reset", _key("token_hash", sa.String), _owner("person"), *_columns(sa.DateTime, "expires")
    )
    op.create_table(
        "guess", _key(), *_columns(sa.String, "name_key", "address"), *_columns(sa.DateTime, "at")
    )
    _index("login", "person")
    _index("reset", "person")
    for column in ("name_key", "address", "at"):
        _index("guess", column)


def _add_attempts() -> None:
    op.create_table("revision", _key("hash", sa.String), *_columns(sa.String, "exercise", "source"))
    op.create_table(
        "attempt",
        _key(),
        _owner("person"),
        *_columns(sa.String, "exercise", "seed", "standing"),
        sa.Column("revision", sa.String, sa.ForeignKey("revision.hash"), nullable=False),
        *_columns(sa.Float, "score"),
        *_columns(sa.Integer, "version"),
        *_columns(sa.DateTime, "touched"),
        *_columns(sa.String, "given", "state"),
        sa.UniqueConstraint("person", "exercise", "seed"),
    )
    op.create_table(
        "event",
        _owner("attempt", primary_key=True),
        _key("seq"),
        *_columns(sa.String, "request_key", "kind", "field", "text", "verdict", "mistake"),
        *_columns(sa.DateTime, "at"),
    )
    _index("attempt", "person", "touched", "exercise", "standing")
    _index("event", "attempt", "request_key")


def _memory() -> list[sa.Column[Any]]:
    return [
        _owner("person", primary_key=True),
        *_columns(sa.String, "state"),
        *_columns(sa.Date, "last", "due", nullable=True),
    ]


def _finding() -> list[sa.Column[Any]]:
    return [
        _key(),
        _owner("person"),
        _owner("attempt"),
        *_columns(sa.String, "skill"),
        *_columns(sa.DateTime, "at"),
    ]


def _add_skills() -> None:
    op.create_table(
        "skill", *_memory(), _key("skill", sa.String), *_columns(sa.Integer, "run", "slips")
    )
    op.create_table(
        "evidence", *_finding(), *_columns(sa.String, "showing"), *_columns(sa.Date, "day")
    )
    op.create_table("slip", *_finding(), *_columns(sa.String, "exercise", "mistake"))
    _index("evidence", "attempt")
    _index("evidence", "person", "skill", "at")
    _index("slip", "attempt")
    _index("slip", "person", "mistake")


def _add_cards() -> None:
    op.create_table(
        "review",
        _key(),
        _owner("person"),
        *_columns(sa.String, "card", "outcome"),
        *_columns(sa.DateTime, "at"),
        *_columns(sa.Date, "day"),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "recall",
        *_memory(),
        _key("card", sa.String),
        *_columns(sa.String, "outcome"),
        *_columns(sa.Integer, "review", "answered"),
    )
    _index("review", "person", "card")


def _add_uploads() -> None:
    op.create_table(
        "upload",
        _key("id", sa.String),
        _owner("person"),
        *_columns(sa.String, "name"),
        *_columns(sa.Integer, "size"),
        *_columns(sa.DateTime, "at"),
    )
    op.create_table(
        "chunk",
        _owner("upload", primary_key=True, kind=sa.String),
        _key("seq"),
        *_columns(sa.LargeBinary, "content"),
    )
    _index("upload", "person")
