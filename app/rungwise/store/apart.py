"""A long read in a process of its own, where it cannot keep the interpreter from a check."""

from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from rungwise.store.database import backend_at, transaction


def read(job: str, place: Path | str, *arguments: Any) -> Any:
    """The job is a function of a connection, named as module:function."""
    backend = backend_at(place)
    try:
        with transaction(backend, backend.to_read) as connection:
            return resolve_name(job)(connection, *arguments)
    finally:
        backend.close()
