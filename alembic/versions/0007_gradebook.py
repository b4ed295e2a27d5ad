"""An index that holds all that a grade reads of an attempt."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    is_set = sa.text("task IS NOT NULL")
    columns = ["task", "person", "touched", "score", "handed_in", "version"]
    op.create_index(
        "ix_attempt_grade", "attempt", columns, sqlite_where=is_set, postgresql_where=is_set
    )
    op.drop_index("ix_attempt_task_person", "attempt")
