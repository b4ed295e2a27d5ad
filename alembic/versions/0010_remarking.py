"""Corrections of a task, queries, and the history of grades, which starts with past overrides."""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

_PAST_OVERRIDES = """
INSERT INTO gradechange (course, seat, assignment, what, reason, "by", at, stays_with_the_place)
SELECT a.course, o.seat, a.title,
    CASE WHEN o.percent IS NULL THEN 'Took back the override of ' || t.exercise
    ELSE 'Set ' || t.exercise || ' to ' || CAST(o.percent AS TEXT) || ' out of 100' END,
    o.reason, o."by", o.at, o.stays_with_the_place
FROM override o JOIN task t ON t.id = o.task JOIN assignment a ON a.id = t.assignment
ORDER BY o.id
"""


def _owner(name: str, table: str = "", nullable: bool = False) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table or name}.id", ondelete="CASCADE")
    return sa.Column(name, sa.Integer, owner, nullable=nullable)


def _texts(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.String, nullable=False) for name in names]


def upgrade() -> None:
    op.create_table(
        "correction",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("task"),
        *_texts("remedy", "reason", "by"),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("position", sa.Integer),
        sa.Column("is_undone", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "corrected",
        _owner("correction"),
        _owner("attempt"),
        *_texts("before"),
        sa.Column("put_back", sa.Boolean, nullable=False),
        sa.PrimaryKeyConstraint("correction", "attempt"),
    )
    op.create_table(
        "gradechange",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("course"),
        _owner("seat", nullable=True),
        _owner("part_of", "gradechange", nullable=True),
        *_texts("assignment", "what", "reason", "by"),
        sa.Column("at", sa.DateTime, nullable=False),
        sa.Column("before", sa.Float),
        sa.Column("after", sa.Float),
        sa.Column("stays_with_the_place", sa.Boolean, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "query",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("attempt"),
        *_texts("field", "label", "entry", "text"),
        sa.Column("at", sa.DateTime, nullable=False),
        *_texts("answer", "by"),
        sqlite_autoincrement=True,
    )
    for table, columns in {
        "correction": ["task"],
        "corrected": ["attempt"],
        "gradechange": ["course", "seat", "part_of"],
        "query": ["attempt"],
    }.items():
        for column in columns:
            op.create_index(f"ix_{table}_{column}", table, [column])
    op.execute(_PAST_OVERRIDES)
