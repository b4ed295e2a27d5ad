"""Whole commands, from the shell's point of view."""

import json
import subprocess
import tempfile
import time
from statistics import median
from urllib.request import urlopen

from tests.benchmarks.timing import ms, seconds
from tests.server import RUNGWISE, Server


def run(*arguments, text=None):
    command = [RUNGWISE, *arguments]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def time_to_first_page():
    with tempfile.TemporaryDirectory() as data:
        start = time.perf_counter()
        with Server(data) as server, urlopen(server.address) as page:
            page.read()
            return time.perf_counter() - start


def measure():
    yield (
        "serve, from start to the first page, new data",
        ms(median(time_to_first_page() for _ in range(7))),
    )
    yield "list", ms(seconds(run, "list"))
    yield "check", ms(seconds(run, "check"))
    yield "solve, 1,000 whole fits", ms(seconds(run, "solve", "line/whole-fit", "--count", "1000"))
    solved = map(json.loads, run("solve", "line/whole-fit", "--count", "1000").splitlines())
    lines = [json.dumps(each | {"entries": each["answers"]}) + "\n" for each in solved]
    for sheets in (lines[:1], lines, lines * 10):
        yield f"mark, {len(sheets):,} whole fits", ms(seconds(run, "mark", text="".join(sheets)))
