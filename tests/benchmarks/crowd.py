"""Many browsers at once, with the least HTTP that will do, so as to leave the server a core."""

import asyncio
import gzip
import re
import time
from pathlib import Path
from statistics import quantiles
from typing import NamedTuple
from urllib.parse import urlencode


class Browser:
    def __init__(self, port, token=""):
        self.port, self.cookie = port, f"rungwise={token}"

    async def connect(self):
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", self.port)
        return self

    def request(self, address, form=None, by_script=True):
        body, script = urlencode(form or {}), "HX-Request: true\r\n" * by_script
        return (
            f"{'POST' if form else 'GET'} {address} HTTP/1.1\r\nHost: localhost\r\n{script}"
            f"Cookie: {self.cookie}\r\nAccept-Encoding: gzip\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )

    async def send(self, request):
        """Goes on to the next page, if the reply names one."""
        self.writer.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        assert head[9:12] in (b"200", b"303"), head
        content = await self.reader.readexactly(int(re.search(rb"content-length: (\d+)", head)[1]))
        if onward := re.search(rb"x-next-page: (\S+)", head):
            return await self.send(self.request(onward[1].decode()))
        return head, content

    async def form_at(self, address):
        head, content = await self.send(self.request(address))
        self.cookie = b"; ".join(re.findall(rb"set-cookie: ([^;]+)", head)).decode() or self.cookie
        page = gzip.decompress(content).decode()
        form = dict(re.findall(r'name="(_csrf|_variant|_revision|_key)" value="([^"]*)"', page))
        return form | {"_editions": " ".join(re.findall(r'data-edition="([^"]*)"', page))}


class Load(NamedTuple):
    rate: float  # requests a second
    slowest: float  # the 99th percentile of the wait
    work: float  # the server's processor time for each


def processor_time(process):
    """With its workers'. On Linux."""
    tasks = list(Path(f"/proc/{process}/task").iterdir())
    children = [child for each in tasks for child in (each / "children").read_text().split()]
    own = sum(int((each / "schedstat").read_text().split()[0]) for each in tasks) / 1e9
    return own + sum(map(processor_time, children))


async def all_at_once(process, scripts):
    """Each browser sends its requests, one straight after another."""

    async def work(browser, requests):
        waits = []
        for request in requests:
            start = time.perf_counter()
            await browser.send(request)
            waits.append(time.perf_counter() - start)
        return waits

    for browser in scripts:  # afresh, since the server closes idle connections
        await browser.connect()
    start, used = time.perf_counter(), processor_time(process.pid)
    waits = [
        wait
        for each in await asyncio.gather(*map(work, scripts, scripts.values()))
        for wait in each
    ]
    elapsed, used = time.perf_counter() - start, processor_time(process.pid) - used
    return Load(len(waits) / elapsed, quantiles(waits, n=100)[98], used / len(waits))
