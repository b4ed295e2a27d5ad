"""People, with their attempts, recall reviews and uploads."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None


def _text(*names: str) -> list[sa.Column[str]]:
    return [sa.Column(name, sa.String, nullable=False) for name in names]


def _owner(table: str, primary_key: bool = False) -> sa.Column[int]:
    link = sa.ForeignKey(f"{table}.id", ondelete="CASCADE")
    return sa.Column(table, sa.Integer, link, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table("setting", sa.Column("name", sa.String, primary_key=True), *_text("value"))
    op.create_table(
        "person",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("joined", sa.DateTime, nullable=False),
    )
    op.create_table("login", sa.Column("token_hash", sa.String, primary_key=True), _owner("person"))
    op.create_index("ix_login_person", "login", ["person"])
    op.create_table(
        "revision", sa.Column("hash", sa.String, primary_key=True), *_text("exercise", "source")
    )
    op.create_table(
        "attempt",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("person"),
        *_text("exercise", "seed", "given", "state", "standing"),
        sa.Column("revision", sa.String, sa.ForeignKey("revision.hash"), nullable=False),
        sa.Column("score", sa.Float, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("touched", sa.DateTime, nullable=False),
        sa.UniqueConstraint("person", "exercise", "seed"),
    )
    op.create_table(
        "event",
        _owner("attempt", primary_key=True),
        sa.Column("seq", sa.Integer, primary_key=True),
        *_text("request_key", "kind", "field", "text", "verdict", "mistake"),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_event_attempt_request_key", "event", ["attempt", "request_key"])
    op.create_table(
        "review",
        sa.Column("id", sa.Integer, primary_key=True),
        _owner("person"),
        *_text("card", "outcome"),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_review_person_card", "review", ["person", "card"])
    _add_uploads()


def _add_uploads() -> None:
    op.create_table(
        "upload",
        sa.Column("id", sa.String, primary_key=True),
        _owner("person"),
        *_text("name"),
        sa.Column("size", sa.Integer, nullable=False),
        sa.Column("at", sa.DateTime, nullable=False),
    )
    op.create_index("ix_upload_person", "upload", ["person"])
    op.create_table(
        "chunk",
        sa.Column(
            "upload", sa.String, sa.ForeignKey("upload.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seq", sa.Integer, primary_key=True),
        sa.Column("content", sa.LargeBinary, nullable=False),
    )
