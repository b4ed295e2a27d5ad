"""Fitting a user's file, by command and through the pages, and what that does to other checks."""

import os
import re
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import httpx2
import numpy as np

from tests.benchmarks.timing import ms, seconds
from tests.server import RUNGWISE, Server


def table(rows, separator=","):
    dice = np.random.default_rng(rows)
    x = dice.normal(50, 12, rows)
    pairs = zip(x.round(3).tolist(), dice.normal(3 * x, 20).round(2).tolist(), strict=True)
    text = "x;y\n" + "".join(f"{x};{y}\n" for x, y in pairs)
    return text.replace(";", ",") if separator == "," else text.replace(".", ",")


def grouped_table(rows):
    lines = table(rows).splitlines()[1:]
    return "x,y,g\n" + "".join(f"{line},{'abcde'[at % 5]}\n" for at, line in enumerate(lines))


def by_command(file, *options):
    start = time.perf_counter()
    command = [RUNGWISE, "fit", file, "--y", "y", "--x", "x", "--json", *options]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    assert status == 0
    return f"{ms(time.perf_counter() - start)}, {usage.ru_maxrss // 1000} MB"


def token(client, address):
    return re.search(r'name="_csrf" value="(\w+)"', client.get(address).text)[1]


def by_page(address, text):
    """With the longest that another student's check waited meanwhile."""
    waits, done = [], threading.Event()

    def check_away():
        with httpx2.Client(
            base_url=address, headers={"HX-Request": "true"}, trust_env=False
        ) as other:
            form = {"_csrf": token(other, "/learn/line/predict")}
            while not done.wait(0.02):
                entry = form | {"prediction": str(len(waits))}
                waits.append(seconds(other.post, "/learn/line/predict", data=entry))

    student = threading.Thread(target=check_away)
    with httpx2.Client(base_url=address, timeout=120, trust_env=False) as client:
        form = {"_csrf": token(client, "/data")}
        time.sleep(2)  # they choose a file
        student.start()
        time.sleep(0.5)
        start = time.perf_counter()
        place = client.post("/data", data=form, files={"file": ("big.csv", text)}).headers[
            "location"
        ]
        page = client.get(place, params={"x": "x", "y": "y"}).raise_for_status().text
        elapsed = time.perf_counter() - start
    done.set()
    student.join()
    plots = sum(map(len, re.findall(r"<svg class=.*?</svg></svg>", page))) // 1000
    return f"{ms(elapsed)}, plots {plots} KB, longest other check {ms(max(waits[5:]))}"


def measure():
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server:
        for rows, separator in [(20, ","), (10**5, ","), (10**5, ";"), (10**6, ",")]:
            file, text = Path(folder, "table.csv"), table(rows, separator)
            file.write_text(text)
            what = f"{rows:,} rows{', decimal commas' * (separator == ';')}"
            yield f"fit command, {what}", by_command(file)
            yield f"upload, fit and plot, {what}", by_page(server.address, text)
        file.write_text(grouped_table(10**6))
        what = "fit command, 1,000,000 rows, a slope for each of 5 categories"
        yield what, by_command(file, "--x", "g", "--interact", "x:g")
