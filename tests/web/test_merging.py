"""Signing in with a guest's work. `test_two_devices.py` tries it in every order."""

import pytest

from rungwise.learning.mastery import standings
from tests.helpers import BANK
from tests.web.forms import solve
from tests.web.school import Someone

THREE = "line/fit-three-points"
MASTERED = "Reading and using a line ✓ mastered"


@pytest.fixture
def ada(client):
    return Someone(client, "Ada")


@pytest.fixture
def guest(client):
    return Someone(client)


@pytest.fixture(params=["the account", "the guest"])
def better_and_worse(request, ada, guest):
    return (ada, guest) if request.param == "the account" else (guest, ada)


def sign_in(guest):
    guest.at("/sign-in").submit(name="Ada", password="correct horse")


@pytest.mark.parametrize("slipped_on", [0, 7])
def test_a_slip_on_the_other_side_does_not_end_mastery(client, better_and_worse, guest, slipped_on):
    better, worse = better_and_worse
    for number in range(3):
        solve(better, "line/predict", number)
    solve(worse, "line/predict", slipped_on, prediction="-777")
    sign_in(guest)
    assert MASTERED in guest.at("/progress").text
    client.app.state.site.database.write_now(standings.recount, 1)
    assert MASTERED in guest.at("/progress").text
    solve(guest, "line/predict", 8, prediction="-777")
    assert MASTERED not in guest.at("/progress").text


def test_the_fuller_sheet_opens_and_the_other_is_a_copy_of_it(better_and_worse, guest):
    better, worse = better_and_worse
    full = solve(better, THREE, 0)
    worse.at(f"/learn/{THREE}").submit(x_mean="-777")
    sign_in(guest)
    page = guest.at(f"/learn/{THREE}")
    assert (page.fields["_variant"], page.verdicts) == ("0", full.verdicts)
    copy = page.follow("your second copy of the original numbers")
    assert (copy.fields["x_mean"], "999999999" in page.text + copy.text) == ("-777", False)


def test_the_same_numbers_count_once_though_both_sheets_are_finished_later(ada, guest):
    for someone in (ada, guest):
        someone.at("/learn/line/predict").submit(prediction="(")
    sign_in(guest)
    page = guest.at("/learn/line/predict").submit(prediction="27")
    assert page.follow("second copy").submit(prediction="27").verdicts == {"prediction": "right"}
    assert "Reading and using a line 1 of 3 in a row" in guest.at("/progress").text


def test_one_mistake_on_the_same_numbers_is_not_a_habit(ada, guest, query):
    upside_down = str(1 / BANK.exercises[THREE].draw(1).values["slope"])
    for someone in (ada, guest):
        solve(someone, THREE, 1, slope=upside_down)
    assert query("SELECT count(*) FROM slip WHERE skill = 'slope'") == [(2,)]
    sign_in(guest)
    assert "2 times" not in guest.at("/progress").text


def test_a_guests_test_and_revision_set_come_along(ada, guest):
    sheet = guest.at("/").form('[action="/test-out/line"]').submit()
    solve(guest, sheet.path.removeprefix("/learn/"), int(sheet.fields["_variant"]))
    revision = guest.at("/revise").response.url
    sign_in(guest)
    assert ("6 skipped" in ada.at("/").text, ada.at("/revise").response.url) == (True, revision)
