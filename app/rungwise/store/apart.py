"""A long read in a process of its own, where it cannot keep the interpreter from a check."""

from importlib import import_module
from pathlib import Path
from typing import Any

from rungwise.store.database import backend_at, transaction


def read(job: str, place: Path | str, *arguments: Any) -> Any:
    """The job is a function of a connection, named as module:function."""
    module, _, name = job.partition(":")
    backend = backend_at(place)
    try:
        with transaction(backend, backend.to_read) as connection:
            return getattr(import_module(module), name)(connection, *arguments)
    finally:
        backend.close()
