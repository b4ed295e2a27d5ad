"""A PostgreSQL server of the tests' own, in a temporary folder, with no network."""

import os
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import psycopg


def find_programs():
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self, durable=False):
        self.folder, self.programs = Path(tempfile.mkdtemp(prefix="postgres")), find_programs()
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        if self.user:
            shutil.chown(self.folder, self.user)
        self.settings = f"-c listen_addresses= -k {self.folder} -c fsync={durable}"
        self.numbers = count()
        self._run("initdb", "-U", "rungwise", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd="/", check=True, stdout=subprocess.DEVNULL)

    def start(self):
        self._run("pg_ctl", "start", "-l", self.folder / "log", "-o", self.settings)

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    @contextmanager
    def down(self):
        self.crash()
        yield
        self.start()

    def close(self):
        self.crash()
        shutil.rmtree(self.folder)

    def address(self, name):
        return f"postgresql://rungwise@/{name}?host={self.folder}"

    def new_database(self, options=""):
        name = f"site{next(self.numbers)}"
        with psycopg.connect(self.address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.address(name)
