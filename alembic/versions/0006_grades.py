"""The cost of each hint, sheets that have closed, and which places came from a roster."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

# Only a roster makes a place that is empty, has details, or is not in its holder's own name.
MARK_THE_ROSTERED = """
UPDATE seat SET rostered = TRUE
WHERE person IS NULL OR email || number || lms_id || username || section != ''
   OR name != (SELECT name FROM person WHERE person.id = seat.person)
"""
# A place from a roster of names alone, claimed in that very name, looks like one made by a code.
MARK_THE_UNCERTAIN = """
UPDATE seat SET may_be_rostered = TRUE
WHERE NOT rostered AND course IN (
    SELECT course FROM seat WHERE rostered AND email || number || lms_id || username = ''
)
"""
FLAGS = [
    ("seat", "rostered"),
    ("seat", "may_be_rostered"),
    ("override", "stays_with_the_place"),
    ("extension", "stays_with_the_place"),
]


def upgrade() -> None:
    for table, name in FLAGS:
        op.add_column(table, sa.Column(name, sa.Boolean, nullable=False, server_default=sa.false()))
    op.execute(MARK_THE_ROSTERED)
    op.execute(MARK_THE_UNCERTAIN)
    op.create_table(
        "hint",
        sa.Column("attempt", sa.Integer, _of_an_attempt(), primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("cost", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_table(
        "closing",
        sa.Column("attempt", sa.Integer, _of_an_attempt(), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("saw_solution", sa.Boolean, nullable=False),
    )


def _of_an_attempt() -> sa.ForeignKey:
    return sa.ForeignKey("attempt.id", ondelete="CASCADE")
