"""The databases that are measured. Each is made once, and copied for whoever wants it."""

import os
import shutil
import subprocess
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rungwise.learning.memory import Moment
from rungwise.store.database import Database, utc_now
from rungwise.teaching.grades import open_sheets
from tests.benchmarks.university import furnish
from tests.postgres import Postgres, find_programs
from tests.server import RUNGWISE

_HOME = TemporaryDirectory()
# How many students there are, and how many of them have a term's work behind them.
SIZES = {"fresh": (32, 1), "a million": (1000, 1000)}


def _catch_up(connection):
    """Or the server would spend its first minutes on the chore that follows an upgrade."""
    for task, person in open_sheets.never_noted(connection, Moment.where(utc_now(), "")):
        open_sheets.note(connection, {open_sheets.NO_POINTS}, task, person)


@cache
def _original(size):
    with closing(Database(folder := Path(_HOME.name) / size)) as database:
        database.write_now(furnish, *SIZES[size])
        database.write_now(_catch_up)
    return folder


@contextmanager
def site(size):
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(_original(size), Path(folder) / "data")
        os.sync()  # or the first check would wait for the whole copy to reach the disk
        yield copy


def each_site(workers=(1, 2)):
    """Its name, its place, and the options to serve it with."""
    for size in SIZES:
        with site(size) as folder:
            yield size, folder, []
    for count in workers if find_programs() else []:
        with closing(Postgres(durable=True)) as postgres:
            move = [RUNGWISE, "move", address := postgres.new_database(), "--data", _original(size)]
            subprocess.run(move, check=True, capture_output=True)
            yield f"PostgreSQL, {count} at work", address, ["--workers", str(count)]
