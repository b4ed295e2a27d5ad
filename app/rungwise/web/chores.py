"""What the passing of time calls for. Each chore can be run again, by any worker, to no harm."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI

from rungwise.accounts import expiry
from rungwise.explore import uploads
from rungwise.learning.memory import Moment
from rungwise.store.backend import StoreError
from rungwise.teaching.grades import open_sheets
from rungwise.web.closing import settle_all
from rungwise.web.refusals import log_fault
from rungwise.web.site import Site
from rungwise.web.uploading import discard

MINUTE, HOUR, DAY = 60, 3600, 86_400

Chore = Callable[[Site], Awaitable[None]]


async def clear_uploads(site: Site) -> None:
    for upload in await site.database.read(uploads.expired, site.clock()):
        await discard(site.database, upload)


async def clear_people(site: Site) -> None:
    now = site.clock()
    await site.database.write(expiry.clear_tokens, now)
    guests = await site.database.read(expiry.lapsed_guests, now)
    for start in range(0, len(guests), expiry.AT_A_TIME):
        some = guests[start : start + expiry.AT_A_TIME]
        await site.database.write(expiry.clear_guests, some, now)


async def note_open_sheets(site: Site) -> None:
    database, now = site.database, Moment.where(site.clock(), "")
    for task, person in await database.read(open_sheets.never_noted, now):
        start = time.monotonic()
        points = await database.read(open_sheets.points_of, site.library, task, person, now)
        await database.write(open_sheets.note, points or {open_sheets.NO_POINTS}, task, person)
        await asyncio.sleep(time.monotonic() - start)  # thousands in a row would slow every check


async def look_for_damage(site: Site) -> None:
    await site.database.examine()


# With the seconds between one run and the next. Each is also run at the start.
CHORES: dict[Chore, int] = {
    settle_all: MINUTE,
    clear_uploads: MINUTE,
    clear_people: HOUR,
    look_for_damage: DAY,
    note_open_sheets: DAY,
}


@asynccontextmanager
async def doing_chores(app: FastAPI) -> AsyncIterator[None]:
    task = asyncio.create_task(_keep_up(app))
    yield
    task.cancel()
    with suppress(asyncio.CancelledError):
        await task


async def _keep_up(app: FastAPI) -> None:
    due = dict.fromkeys(CHORES, time.monotonic())
    while True:
        for chore in [each for each in CHORES if due[each] <= time.monotonic()]:
            try:
                await chore(app.state.site)
                due[chore] = time.monotonic() + CHORES[chore] - 1
            except StoreError as error:
                log_fault(error)
            except Exception:  # the other chores must still be done
                logging.getLogger("rungwise").exception("A chore failed")
        await asyncio.sleep(MINUTE)
