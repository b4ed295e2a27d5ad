"""Kinds of assignment. Earlier ones are homework, with one attempt and equal weights."""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"

WORDS = [
    ("assignment", "kind", "homework"),
    ("assignment", "writing", "marked"),
    ("assignment", "access_code", ""),
    ("task", "pool", ""),
    ("task", "skills", ""),
]
NUMBERS = [
    ("assignment", "attempts", "1"),
    ("assignment", "minutes", "0"),
    ("assignment", "draws", "1"),
    ("task", "weight", "1"),
    ("seat", "extra_time", "0"),
]


def upgrade() -> None:
    for kind, columns in [(sa.String, WORDS), (sa.Integer, NUMBERS)]:
        for table, name, default in columns:
            op.add_column(table, sa.Column(name, kind, nullable=False, server_default=default))
    op.create_table(
        "sectiontimes",
        _key("assignment"),
        sa.Column("section", sa.String, primary_key=True),
        sa.Column("opens", sa.DateTime),
        sa.Column("due", sa.DateTime, nullable=False),
        sa.Column("closes", sa.DateTime, nullable=False),
    )
    op.create_table(
        "sitting",
        _key("assignment"),
        _key("person"),
        sa.Column("started", sa.DateTime, nullable=False),
        sa.Column("closes", sa.DateTime, nullable=False),
        sa.Column("until", sa.DateTime),
        sa.Column("undrawn", sa.String, nullable=False),
    )
    op.create_table(
        "retake", _key("task"), _key("person"), sa.Column("number", sa.Integer, nullable=False)
    )
    op.create_table(
        "trial", _key("assignment"), _key("person"), sa.Column("until", sa.DateTime, nullable=False)
    )
    for table in ("sitting", "retake"):
        op.create_index(f"ix_{table}_person", table, ["person"])


def _key(table: str) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(table, sa.Integer, owner, primary_key=True)
