"""Two servers on one database, and one student with a tab open on each."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from rungwise.store.database import utc_now
from tests.faults.hall import SHEET, browser
from tests.server import Server
from tests.web.forms import Page
from tests.web.school import School, by_hand

ROUNDS = 10
EVENTS = "SELECT field, text FROM event JOIN attempt ON id = attempt WHERE seed = '{}'"


@pytest.fixture
def servers(place):
    with Server(place) as one, Server(place) as other:
        yield one, other


def race(servers, page, *changes):
    """Each change is sent from the same page at the same moment, to the servers in turn."""
    action, start = page.one(page.which).attrs["action"], Barrier(len(changes))
    fields, cookies = page.fields, dict(page.client.cookies)

    def send(at):
        with browser(servers[at % 2].address, cookies=cookies) as tab:
            start.wait()
            return tab.post(action, data=fields | changes[at], follow_redirects=False)

    with ThreadPoolExecutor(len(changes)) as tabs:
        return [reply.status_code for reply in tabs.map(send, range(len(changes)))]


def race_on_one_attempt(servers, query):
    """Each round has a new guest, so the tabs also race to make the person and the attempt."""
    entries = {"x_mean": "1", "y_mean": "2", "sxy": "3", "sxx": "4"}
    hint = {"_do": "show:hint:slope"}
    for number in range(1, ROUNDS + 1):
        page = Page.at(browser(servers[0].address), f"{SHEET}?variant={number}")
        assert set(race(servers, page, *[dict([each]) for each in entries.items()])) == {303}
        assert set(race(servers, page, hint, hint)) == {303}
        assert Page.at(page.client, SHEET).fields.items() >= entries.items()
        assert sorted(query(EVENTS.format(number))) == sorted(
            [*entries.items(), ("hint:slope", "1")]
        )
    assert query("SELECT count(*) FROM person") == [(ROUNDS,)]


def race_on_one_card(servers, query):
    for _ in range(ROUNDS):
        page = Page.at(browser(servers[0].address), "/recall/line").submit(outcome="revealed")
        assert set(race(servers, page, {"outcome": "knew"}, {"outcome": "missed"})) == {303}
    assert query("SELECT count(*) FROM review GROUP BY person") == [(2,)] * ROUNDS
    assert query("SELECT answered FROM recall") == [(1,)] * ROUNDS


def race_on_one_hand_in(servers, query):
    school = School(browser(servers[0].address), invitation=servers[1].invitation())
    ada = school.student()
    for week in range(ROUNDS):
        address = school.assign(title=f"Set {week}", due=f"{utc_now().year + 2}-01-01T00:00").path
        page = ada.at(f"/work/{address.split('/')[-1]}")
        hand_in = {"_do": "hand-in", "x_mean": by_hand(page)["x_mean"]}
        tabs = hand_in | {"_key": "a"}, hand_in | {"_key": "b"}, {"y_mean": by_hand(page)["y_mean"]}
        *handed, entered = race(servers, page, *tabs)
        assert (handed, entered in (303, 409)) == ([303, 303], True)
        assert ada.at(page.path).texts(".score") == ["20%" if entered == 303 else "10%"]
    hand_ins = query("SELECT count(*) FROM event WHERE kind = 'hand-in' GROUP BY attempt")
    assert hand_ins == [(1,)] * ROUNDS


def test_races_count_once_and_guesses_count_together(servers, query):
    for each in (race_on_one_attempt, race_on_one_card, race_on_one_hand_in):
        each(servers, query)
    page = Page.at(browser(servers[0].address), "/sign-in")
    guesses = race(servers, page, *[{"name": "Nobody", "password": "a guess"}] * 12)
    assert sorted(guesses) == [400] * 8 + [429] * 4
