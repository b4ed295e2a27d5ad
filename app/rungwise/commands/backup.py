"""`rungwise backup`."""

from pathlib import Path

from rungwise.commands.sites import faults_explained, folder_of
from rungwise.store.copying import back_up
from rungwise.store.sqlite_file import FILE_NAME


def run(file: Path, data: Path | None) -> int:
    with faults_explained():
        back_up(folder_of(data) / FILE_NAME, file)
    print(f"The whole site is in {file}. It holds students' work, so keep it private.")
    return 0
