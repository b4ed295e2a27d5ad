"""What a merge, a test, a revision set, a session and a card's last answer need to be kept."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("person", sa.Column("revision_set", sa.String))
    op.add_column("login", sa.Column("device", sa.String))
    op.add_column("attempt", sa.Column("copy_of", sa.String))
    op.add_column("attempt", sa.Column("skips", sa.String))
    op.add_column("evidence", sa.Column("set_aside", sa.Boolean))
    op.add_column("review", sa.Column("typed", sa.String))
    op.add_column("recall", sa.Column("answer", sa.String))
    op.add_column("recall", sa.Column("day", sa.Date))
    op.execute(
        """
        UPDATE recall SET
            day = (SELECT review.day FROM review WHERE review.id = recall.review),
            answer = (
                SELECT review.outcome FROM review
                WHERE review.person = recall.person AND review.card = recall.card
                    AND review.outcome != 'revealed'
                ORDER BY review.at DESC, review.id DESC LIMIT 1
            )
        """
    )
    # An empty choice used to mean every ladder, and now means none.
    op.execute("UPDATE person SET ladders = NULL WHERE ladders = ''")
