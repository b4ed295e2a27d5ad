"""Instructors, classes, assignments and exercises written in the browser."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def _columns(kind: Any, *names: str, nullable: bool = False) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=nullable) for name in names]


def _link(name: str, table: str = "", **more: Any) -> sa.Column[Any]:
    link = sa.ForeignKey(f"{table or name}.id", ondelete=more.pop("ondelete", "CASCADE"))
    return sa.Column(name, sa.Integer, link, nullable=more.pop("nullable", False), **more)


def _revision(nullable: bool = False) -> sa.Column[Any]:
    return sa.Column("revision", sa.String, sa.ForeignKey("revision.hash"), nullable=nullable)


def _numbered(table: str, *columns: Any) -> None:
    key = sa.Column("id", sa.Integer, primary_key=True)
    op.create_table(table, key, *columns, sqlite_autoincrement=table != "override")


def upgrade() -> None:
    _add_classes()
    _add_assignments()
    _add_grades()
    _add_drafts()
    _widen_attempts()


def _add_classes() -> None:
    op.add_column("person", sa.Column("instructor_since", sa.DateTime))
    _numbered(
        "course", *_columns(sa.String, "title", "zone"), sa.Column("code", sa.String, unique=True)
    )
    op.create_table("teacher", _link("person", primary_key=True), _link("course", primary_key=True))
    op.create_table(
        "invitation",
        sa.Column("token_hash", sa.String, primary_key=True),
        _link("course", nullable=True),
        *_columns(sa.DateTime, "expires"),
    )
    _numbered(
        "seat",
        _link("course", index=True),
        _link("person", ondelete="SET NULL", nullable=True),
        sa.Column("claim", sa.String, unique=True),
        *_columns(sa.Boolean, "removed"),
        *_columns(sa.String, "name", "email", "number", "lms_id", "username", "section"),
        sa.UniqueConstraint("person", "course"),
    )


def _add_assignments() -> None:
    _numbered(
        "assignment",
        _link("course", index=True),
        *_columns(sa.String, "title"),
        *_columns(sa.DateTime, "opens", nullable=True),
        *_columns(sa.DateTime, "due", "closes"),
        *_columns(sa.Boolean, "feedback", "hints"),
        *_columns(sa.Integer, "tries", nullable=True),
        *_columns(sa.Integer, "hand_ins", "hint_cost", "late_cost", "written_share"),
    )
    _numbered(
        "task",
        _link("assignment"),
        *_columns(sa.String, "exercise"),
        _revision(),
        *_columns(sa.Integer, "position", nullable=True),
        sa.UniqueConstraint("assignment", "exercise"),
    )
    op.create_table(
        "extension",
        _link("seat", primary_key=True),
        _link("assignment", primary_key=True),
        *_columns(sa.DateTime, "due"),
    )


def _add_grades() -> None:
    _numbered(
        "override",
        _link("seat", index=True),
        _link("task", index=True),
        *_columns(sa.Float, "percent", nullable=True),
        *_columns(sa.String, "reason", "by"),
        *_columns(sa.DateTime, "at"),
    )
    op.create_table(
        "written",
        _link("attempt", primary_key=True),
        sa.Column("part", sa.String, primary_key=True),
        *_columns(sa.String, "text", "comment"),
        *_columns(sa.DateTime, "at"),
        *_columns(sa.Float, "percent", nullable=True),
    )


def _add_drafts() -> None:
    _numbered(
        "draft",
        _link("author", "person", index=True),
        *_columns(sa.String, "title"),
        sa.Column("exercise", sa.String, unique=True),
    )
    op.create_table(
        "edit",
        _link("draft", primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        *_columns(sa.String, "text"),
        *_columns(sa.DateTime, "at", "since"),
        _revision(nullable=True),
    )
    op.create_table(
        "publication",
        _link("course", primary_key=True),
        sa.Column("exercise", sa.String, primary_key=True),
        _revision(),
        *_columns(sa.String, "title"),
        *_columns(sa.Boolean, "practice"),
    )


def _widen_attempts() -> None:
    op.drop_index("ix_attempt_person_touched_exercise_standing")
    with op.batch_alter_table("attempt") as attempt:
        attempt.add_column(sa.Column("task", sa.Integer))
        attempt.add_column(sa.Column("handed_in", sa.DateTime))
        attempt.add_column(sa.Column("first_error", sa.String))
        attempt.add_column(sa.Column("tries", sa.Integer))
        attempt.create_foreign_key("fk_attempt_task", "task", ["task"], ["id"], ondelete="CASCADE")
    overview = ["person", "touched", "exercise", "standing", "task", "first_error", "tries"]
    op.create_index("ix_attempt_overview", "attempt", overview)
    op.create_index("ix_attempt_task_person", "attempt", ["task", "person"])
    op.add_column("event", sa.Column("score", sa.Float))
    for column in [
        sa.Column("task", sa.Integer),
        *_columns(sa.String, "field", "text", nullable=True),
        sa.Column("withheld", sa.Boolean),
    ]:
        op.add_column("slip", column)
