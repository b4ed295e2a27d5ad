"""`rungwise move`."""

from pathlib import Path

from rungwise.commands.sites import faults_explained, folder_of
from rungwise.store.copying import move


def run(address: str, data: Path | None) -> int:
    folder = folder_of(data)
    with faults_explained():
        count = move(folder, address)
    print(f"Copied {count:,} rows. From now on serve with --database, and not from {folder}")
    return 0
