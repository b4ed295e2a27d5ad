"""Bringing a database up to this release's tables."""

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError

from rungwise.resources import MIGRATIONS
from rungwise.store.backend import Backend, StoreError


def migrate(backend: Backend) -> None:
    """Whole or not at all. Of several processes that start together, the first does the work."""
    try:
        with backend.engine.connect() as connection:
            backend.begin_migration(connection)
            config = Config(attributes={"connection": connection})
            config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
            command.upgrade(config, "head")
            backend.end_migration(connection)
    except CommandError as error:
        message = "the data was written by a newer release of Rungwise; upgrade to open it"
        raise StoreError(message) from error
    except DBAPIError as error:
        raise StoreError(f"{backend.place} cannot be opened: {error.orig}") from error
    finally:
        backend.engine.dispose()  # so that nothing reuses a connection with a migration's settings
