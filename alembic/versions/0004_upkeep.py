"""What each person has stored and been shown, and the forms that have just been sent."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.create_table(
        "usage",
        sa.Column(
            "person", sa.Integer, sa.ForeignKey("person.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("size", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "posting",
        sa.Column("page", sa.String, primary_key=True),
        sa.Column("form", sa.String, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False, index=True),
        sa.Column("reply", sa.LargeBinary),
    )
    op.create_table(
        "shown",
        sa.Column("points", sa.String, primary_key=True),
        *[
            sa.Column(
                name,
                sa.Integer,
                sa.ForeignKey(f"{name}.id", ondelete="CASCADE"),
                primary_key=True,
                index=True,
            )
            for name in ("task", "person")
        ],
    )
