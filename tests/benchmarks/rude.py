"""A class checks cells without a pause, while one visitor keeps asking for too much at once."""

import asyncio
from itertools import count

import uvloop

from tests.benchmarks.crowd import Browser, all_at_once
from tests.benchmarks.lecture import STUDENTS, Student
from tests.benchmarks.sites import site
from tests.benchmarks.timing import ms
from tests.benchmarks.university import token_of
from tests.faults.hall import browser
from tests.helpers import WHOLE_FIT
from tests.server import Server

SLOWEST_TO_DRAW = "/learn/beyond/more-features-than-rows"
HOARDER = "Student 1000"
# Who asks, for what, and how many times at once.
RUDENESS = {
    "nobody": (HOARDER, "/", 0),
    "300 new numbers": (HOARDER, SLOWEST_TO_DRAW, 300),
    "12 downloads of 40 MB": (HOARDER, "/account/rungwise.zip", 12),
    "5 gradebook exports": ("Teacher", "/teach/classes/1/gradebook/excel.csv", 5),
    "5 gradebooks": ("Teacher", "/teach/classes/1/gradebook", 5),
    "5 class pages": ("Teacher", "/teach/classes/1", 5),
}


def hoard(server):
    client = browser(server.address, cookies={"rungwise": token_of(HOARDER)})
    form = {"_csrf": client.get("/data").text.split('name="_csrf" value="')[1].split('"')[0]}
    rows = "".join(f"{row},{row * row % 999_983}\n" for row in range(2_800_000))
    client.post("/data", data=form, files={"file": ("hoard.csv", rows)}, follow_redirects=False)


async def keep_asking(one, address, form, keys):
    """A refusal is followed by a moment's pause, so that this client leaves the server a core."""
    while True:
        await one.connect()
        one.writer.write(one.request(address, form and form | {"_do": "new", "_key": next(keys)}))
        is_refused = b" 429 " in await one.reader.readline()
        one.writer.close()
        await asyncio.sleep(0.5 * is_refused)


async def beside(server, place, round_, who, address, times):
    scripts = {}
    for number in range(1, STUDENTS + 1):
        own = await Browser(server.port, token_of(f"Student {number}")).connect()
        student = Student(number, own, WHOLE_FIT, place)
        sheets = (await student.new_sheets(round_ * 10**6, 2)).items()
        scripts[own] = [
            r for s, form in sheets for r in student.cell_by_cell(student.sheet, form, s)
        ]
    form, keys = None, count(round_ * 10**6)
    if address == SLOWEST_TO_DRAW:
        form = await (await Browser(server.port, token_of(who)).connect()).form_at(address)
    rude = [
        asyncio.create_task(keep_asking(Browser(server.port, token_of(who)), address, form, keys))
        for _ in range(times)
    ]
    load = await all_at_once(server.process, scripts)
    for each in rude:
        assert not each.done(), each.exception()
        each.cancel()
    return load


def measure():
    with site("a million") as place, Server(place) as server:
        hoard(server)
        for round_, (name, rudeness) in enumerate(RUDENESS.items(), 1):
            load = uvloop.run(beside(server, place, round_, *rudeness))
            yield f"checks beside {name}", f"{load.rate:,.0f} a second, p99 {ms(load.slowest)}"
