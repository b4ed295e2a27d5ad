"""Whole commands, from the shell's point of view."""

import json
import subprocess
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from urllib.request import urlopen

from tests.benchmarks.sites import SIZES, site
from tests.benchmarks.timing import ms, seconds
from tests.postgres import Postgres, find_programs
from tests.server import RUNGWISE, Server


def run(*arguments, text=None):
    command = [RUNGWISE, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def time_to_first_page(data):
    start = time.perf_counter()
    with Server(data) as server, urlopen(server.address) as page:
        page.read()
        return time.perf_counter() - start


def on_a_site(size):
    with site(size) as folder:
        data, backup = ["--data", folder], folder.with_name("backup")
        yield "serve, to the first page", ms(median(time_to_first_page(folder) for _ in range(5)))
        for command in [
            ["instructor"],
            ["reset-link", "Student 1"],
            ["backup", backup],
            ["restore", backup],
        ]:
            yield command[0], ms(seconds(run, *command, *data))
        if find_programs():
            with closing(Postgres(durable=True)) as postgres:
                yield "move", ms(seconds(run, "move", postgres.new_database(), *data))


def measure():
    for size in SIZES:
        yield from ((f"{size}: {what}", figure) for what, figure in on_a_site(size))
    with tempfile.TemporaryDirectory() as folder:
        bank, deck = Path(folder) / "mine", Path(folder) / "deck.apkg"
        for command in [["new", bank], ["schema", "exercise"], ["export", "anki", deck], ["list"]]:
            yield command[0], ms(seconds(run, *command))
        yield "check, one exercise", ms(seconds(run, "check", bank))
    yield "check", ms(seconds(run, "check"))
    yield "solve, 1,000 whole fits", ms(seconds(run, "solve", "line/whole-fit", "--count", "1000"))
    solved = map(json.loads, run("solve", "line/whole-fit", "--count", "1000").splitlines())
    lines = [json.dumps(each | {"entries": each["answers"]}) + "\n" for each in solved]
    for sheets in (lines[:1], lines, lines * 10):
        yield f"mark, {len(sheets):,} whole fits", ms(seconds(run, "mark", text="".join(sheets)))
