"""A lecture hall makes its accounts at one moment, and later signs in at one, on one worker."""

import uvloop

from tests.benchmarks.crowd import Browser, all_at_once
from tests.benchmarks.sites import site
from tests.benchmarks.timing import ms
from tests.server import Server

STUDENTS = 300


async def hall(server, address):
    scripts = {}
    for number in range(STUDENTS):
        browser = await Browser(server.port).connect()
        form = await browser.form_at(address)
        form |= {"name": f"Newcomer {number}", "password": "correct horse"}
        scripts[browser] = [browser.request(address, form, by_script=False)]
        browser.writer.close()
    return await all_at_once(server.process, scripts)


def measure():
    with site("fresh") as place, Server(place) as server:
        for address in ["/sign-up", "/sign-in"]:
            load = uvloop.run(hall(server, address))
            figure = f"all in {STUDENTS / load.rate:.1f} s, {ms(load.work)} of processor each"
            yield f"{STUDENTS} at once: {address}", figure
