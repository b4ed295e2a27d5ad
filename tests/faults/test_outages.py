"""Each fault strikes a real server while students are working."""

import random
import sys
import time
from contextlib import closing

import pytest

from tests import places
from tests.faults.hall import SHEET, Hall, browser
from tests.helpers import sample
from tests.postgres import Postgres
from tests.server import Server
from tests.web.forms import Page


def test_being_killed_again_and_again(place, kind):
    dice = random.Random(1)
    with Server(place) as server:
        hall = Hall(server, place)
        kills = sample(20, 4) if kind == "sqlite" else 2  # PostgreSQL keeps its own files safe
        for _ in range(kills):
            time.sleep(dice.random() / 20)
            server.kill()
            server.start()
            hall.wait_for_more()
        hall.assert_nothing_lost_or_doubled()


def live_through(fault, server, place):
    """With one more student, who has no JavaScript."""
    hall = Hall(server, place)
    page = Page.at(browser(server.address), SHEET)
    with fault:
        refused = page.submit(x_mean="1.5")
        hall.wait_for_refusals()
    assert (refused.status, "Not saved" in refused.text) == (503, True)
    assert set(refused.verdicts.values()) <= {"unsaved"}
    hall.wait_for_more()
    assert refused.submit().verdicts == {"x_mean": "right"}
    hall.assert_nothing_lost_or_doubled()


@pytest.mark.skipif(sys.platform != "linux", reason="limits another process")
def test_a_full_disk(tmp_path):
    with Server(tmp_path) as server:
        live_through(server.disk_full(), server, tmp_path)
    assert places.query(tmp_path, "PRAGMA integrity_check") == [("ok",)]


def test_a_locked_database(place):
    with Server(place) as server:
        live_through(places.locked(place), server, place)


@pytest.mark.usefixtures("postgres")  # which knows whether it is installed
def test_postgresql_crashing_and_coming_back():
    with closing(Postgres()) as postgres:
        place = postgres.new_database()
        with Server(place, "--workers", "2") as server:
            live_through(postgres.down(), server, place)
