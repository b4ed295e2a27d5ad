"""A hall starts one quiz in the same ten seconds. Each should have their sheet within a second."""

import asyncio
import random
import re
import time
from contextlib import closing
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import uvloop

from rungwise.learning.attempts.library import Library
from rungwise.store import rows
from rungwise.store.class_tables import Course
from rungwise.store.database import Database, utc_now
from rungwise.teaching.assignments import planning
from tests.benchmarks.crowd import Browser
from tests.benchmarks.timing import ms
from tests.benchmarks.university import furnish, token_of
from tests.helpers import BANK, WHOLE_FIT
from tests.server import Server

STUDENTS, SECONDS = 300, 10
CODE = "blue moon"
POOL = [WHOLE_FIT.id, "line/fit-four-points", "line/predict"]


def set_the_quiz(connection):
    furnish(connection, STUDENTS, busy=0)
    [course] = rows.matching(connection, Course)
    form = planning.blank_form(course, utc_now(), "quiz")
    form |= {"title": "Quiz", "access_code": CODE, "draws": "2"}
    form |= {f"{field}:{name}": "A" for name in POOL for field in ("exercise", "pool")}
    return planning.save(connection, course, None, form, Library(connection, BANK), utc_now())


async def wait_for_the_sheet(browser, press, delay):
    """From the press of the button, on a new connection, to the last byte of the first sheet."""
    await asyncio.sleep(delay)
    start = time.perf_counter()
    await browser.connect()
    head, _ = await browser.send(press)
    await browser.send(browser.request(re.search(rb"location: (/work/\d+)", head)[1].decode()))
    return time.perf_counter() - start


async def sit(port, quiz):
    dice, presses = random.Random(1), {}
    for number in range(1, STUDENTS + 1):
        browser = await Browser(port, token_of(f"Student {number}")).connect()
        cookie, form = browser.cookie, await browser.form_at(f"/assignments/{quiz}")
        browser.cookie = cookie
        browser.writer.close()
        address = f"/assignments/{quiz}/start"
        presses[browser] = browser.request(address, form | {"code": CODE}, by_script=False)
    starts = [wait_for_the_sheet(*each, dice.uniform(0, SECONDS)) for each in presses.items()]
    return await asyncio.gather(*starts)


def measure():
    with TemporaryDirectory() as folder:
        with closing(Database(Path(folder))) as database:
            quiz = database.write_now(set_the_quiz)
        with Server(Path(folder)) as server:
            waits = uvloop.run(sit(server.port, quiz))
    what = f"{STUDENTS} students start a quiz in {SECONDS} s: median, slowest"
    yield what, f"{ms(median(waits))}, {ms(max(waits))}; {sum(e > 1 for e in waits)} over 1 s"
