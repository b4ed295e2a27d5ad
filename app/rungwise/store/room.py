"""How much more the store can hold."""

import shutil
import sys
from pathlib import Path

from sqlalchemy import Connection

MOST_RESERVED = 500_000_000  # bytes, or a tenth of a smaller disk


def has_room_for(connection: Connection, size: int) -> bool:
    """Whether that would still leave the reserve for students' work.

    PostgreSQL cannot be asked about its disk, so there only the stated limits apply.
    """
    if connection.dialect.name != "sqlite":
        return True
    file = Path(str(connection.engine.url.database))
    total, _, free = shutil.disk_usage(file.parent)
    if (largest := _largest_file()) < total:
        total, free = largest, min(free, largest - file.stat().st_size)
    pages, page_size = (
        connection.exec_driver_sql(f"PRAGMA {name}").scalar_one()
        for name in ("freelist_count", "page_size")
    )
    return bool(free + pages * page_size - size >= min(MOST_RESERVED, total // 10))


def _largest_file() -> int:
    if sys.platform == "win32":
        return sys.maxsize
    import resource

    limit = resource.getrlimit(resource.RLIMIT_FSIZE)[0]
    return sys.maxsize if limit == resource.RLIM_INFINITY else limit
