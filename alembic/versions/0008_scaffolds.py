"""How much help an assignment's sheets give. Earlier ones keep their tables and their formulas."""

import sqlalchemy as sa
from alembic import op

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    scaffold = sa.Column("scaffold", sa.String, nullable=False, server_default="table")
    formulas = sa.Column("formulas", sa.Boolean, nullable=False, server_default=sa.true())
    op.add_column("assignment", scaffold)
    op.add_column("assignment", formulas)
