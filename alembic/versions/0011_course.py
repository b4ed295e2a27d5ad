"""Owners and assistants, a class's ladders, and its total. Those who teach a class now own it."""

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    _add_roles()
    op.add_column("course", sa.Column("ladders", sa.String))
    op.add_column("course", sa.Column("drop_lowest", sa.Integer))
    op.create_table(
        "weighting",
        _key_of("assignment"),
        sa.Column("weight", sa.Float, nullable=False),
        sa.Column("may_be_dropped", sa.Boolean, nullable=False),
    )


def _add_roles() -> None:
    owns = sa.Column("is_owner", sa.Boolean, nullable=False, server_default=sa.false())
    op.add_column("teacher", owns)
    op.execute("UPDATE teacher SET is_owner = TRUE")
    role = sa.Column("role", sa.String, nullable=False, server_default="instructor")
    op.add_column("invitation", role)
    op.add_column("invitation", sa.Column("sections", sa.String))
    op.create_table(
        "assistant", _key_of("person"), _key_of("course"), sa.Column("sections", sa.String)
    )


def _key_of(table: str) -> sa.Column[int]:
    owner = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(table, sa.Integer, owner, primary_key=True)
