"""A site that several workers or machines share."""

from typing import Any

from psycopg.abc import Buffer
from psycopg.types.string import StrDumperUnknown
from sqlalchemy import Connection, create_engine, event, func, make_url, select
from sqlalchemy.exc import ArgumentError

from rungwise.store.backend import WAIT_FOR_LOCK, Backend, StoreError

# The number of the site's lock. Any would do, since such locks belong to one database.
_SITE = 1
# Settings last one transaction, since a pooler may give each transaction another session.
_SETTINGS = {
    "lock_timeout": f"{round(1000 * WAIT_FOR_LOCK)}ms",
    # A machine that hangs or vanishes must not keep the others waiting for its locks.
    "idle_in_transaction_session_timeout": "10s",
    "jit": "off",  # compiling takes longer than any of these queries
}
_SET = ", ".join(f"set_config('{name}', '{value}', true)" for name, value in _SETTINGS.items())
_DAMAGE = ("XX001", "XX002")
_NETWORK = {"connect_timeout": "5", "tcp_user_timeout": "15000", "keepalives_idle": "10"}


class PostgreSQL(Backend):
    to_read = (
        "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ, READ ONLY; SET LOCAL jit = off; "
        f"SET LOCAL lock_timeout = '{_SETTINGS['lock_timeout']}'"
    )
    to_write = f"SELECT {_SET}, pg_advisory_xact_lock({_SITE})"
    to_write_own = f"SELECT {_SET}, pg_advisory_xact_lock_shared({_SITE})"

    def __init__(self, address: str) -> None:
        try:
            url = make_url(address)
        except (ArgumentError, ValueError):
            url = None
        if url is None or url.drivername not in ("postgresql", "postgres"):
            raise StoreError("a database's address looks like postgresql://USER@HOST/NAME")
        self.place = str(url.difference_update_query(["password", "sslpassword"]))
        url = url.set(drivername="postgresql+psycopg", query=_NETWORK | dict(url.query))
        # Each statement must see what was written while it waited for its lock.
        self.engine = create_engine(url, isolation_level="READ COMMITTED", pool_pre_ping=True)
        event.listen(self.engine, "connect", _configure, insert=True)

    def is_damage(self, error: BaseException | None) -> bool:
        return getattr(error, "sqlstate", "") in _DAMAGE

    def begin_migration(self, connection: Connection) -> None:
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_SITE})")

    def skip_ids(self, connection: Connection, table: str, highest: int) -> None:
        connection.execute(select(func.setval(func.pg_get_serial_sequence(table, "id"), highest)))


class _Text(StrDumperUnknown):
    """PostgreSQL cannot hold a NUL, and a form or a file can."""

    def dump(self, obj: str) -> Buffer | None:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


def _configure(connection: Any, _record: Any) -> None:
    if connection.info.parameter_status("server_encoding") != "UTF8":
        connection.close()
        raise StoreError("the database must be made with the encoding UTF8")
    connection.adapters.register_dumper(str, _Text)
    # A pooler answers under a process id of its own, and its sessions keep no prepared statement.
    if connection.execute("SELECT pg_backend_pid()").fetchone()[0] != connection.info.backend_pid:
        connection.prepare_threshold = None
    connection.commit()
