"""A class works `line/whole-fit` at once, each on their own numbers, against one real server."""

import asyncio
import gzip
import re
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urlencode

from tests.benchmarks.timing import ms
from tests.helpers import WHOLE_FIT
from tests.server import Server

STUDENTS = 32
SHEETS_EACH = 3


class Browser:
    """The least HTTP that will do, so that the client leaves the processor to the server."""

    cookie = ""

    async def connect(self, port):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)

    async def ask(self, address, form=None):
        body = urlencode(form or {})
        self.writer.write(
            f"{'POST' if form else 'GET'} {address} HTTP/1.1\r\nHost: localhost\r\n"
            f"Cookie: {self.cookie}\r\nAccept-Encoding: gzip\r\nHX-Request: true\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        assert head.startswith("HTTP/1.1 200"), head
        if cookie := re.search(r"set-cookie: ([^;]+)", head):
            self.cookie = cookie[1]
        content = await self.reader.readexactly(int(re.search(r"content-length: (\d+)", head)[1]))
        return gzip.decompress(content) if "gzip" in head and not form else content


async def timed(job):
    start = time.perf_counter()
    await job
    return time.perf_counter() - start


async def open_sheets(browser, student):
    """Every post that this student will make. One entry in twenty is wrong at first."""
    posts = []
    for number in range(student * 100 + 1, student * 100 + 1 + SHEETS_EACH):
        address = f"/learn/line/whole-fit?variant={number}"
        page = (await browser.ask(address)).decode()
        form = dict(re.findall(r'name="(_csrf|_variant|_revision|_key)" value="([^"]*)"', page))
        form["_editions"] = " ".join(re.findall(r'data-edition="([^"]*)"', page))
        variant = WHOLE_FIT.draw(number)
        for at, (field, text) in enumerate(WHOLE_FIT.solve(variant).items()):
            texts = ["12.34", text] if (at + student) % 20 == 0 else [text]
            posts += [(address, form | {field: each}) for each in texts]
    return posts


def processor_time(server):
    """On Linux."""
    tasks = Path(f"/proc/{server.process.pid}/task").glob("*/schedstat")
    return sum(int(each.read_text().split()[0]) for each in tasks) / 1e9


async def lecture(server):
    browsers = [Browser() for _ in range(STUDENTS)]
    sheets = []
    for student, browser in enumerate(browsers):
        await browser.connect(server.port)
        sheets.append(await open_sheets(browser, student))

    async def work(browser, posts):
        return [await timed(browser.ask(*post)) for post in posts]

    start, used = time.perf_counter(), processor_time(server)
    waits = [wait for each in await asyncio.gather(*map(work, browsers, sheets)) for wait in each]
    elapsed, used = time.perf_counter() - start, processor_time(server) - used
    figures = [
        (f"check a cell, {STUDENTS} students at once", f"{len(waits) / elapsed:,.0f} a second"),
        ("check a cell, 99th percentile wait", ms(quantiles(waits, n=100)[98])),
        ("check a cell, server processor time", ms(used / len(waits))),
    ]
    for address in ["/", "/recall", "/learn/line/whole-fit", "/learn/line/whole-fit?variant=9{}"]:
        times = [await timed(browsers[0].ask(address.format(count))) for count in range(100)]
        figures.append((f"page {address.replace('9{}', 'NEW')}", ms(median(times))))
    return figures


def measure():
    with tempfile.TemporaryDirectory() as data, Server(data) as server:
        yield from asyncio.run(lecture(server))
