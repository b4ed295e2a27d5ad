"""Querying a mark from its cell, and marking by keyboard."""

import httpx2
import pytest
from playwright.sync_api import expect

from tests.browser.test_access import assert_sound
from tests.server import Server
from tests.web.school import School, sheet
from tests.web.test_grades import EXPLAINED, publish


@pytest.fixture
def server(browser, tmp_path):
    with Server(tmp_path) as server:
        yield server


def test_a_query_and_the_queue_on_a_phone(new_guest, server):
    def opened_by(person, address):
        page = new_guest("/health", viewport={"width": 360, "height": 740})
        page.context.add_cookies(
            [{"name": n, "value": v, "url": server.address} for n, v in person.cookies.items()]
        )
        page.goto(address)
        return page

    with httpx2.Client(base_url=server.address, follow_redirects=True, timeout=60) as client:
        school = School(client, invitation=server.invitation())
        publish(school, EXPLAINED)
        school.assign("mine/doubling", due="2099-01-01T12:00")
        for name in ("Ada", "Bo"):
            student = school.student(name)
            sheet(student).submit(twice="1", why="It is.", _do="hand-in")
    page = opened_by(student, "/work/1")
    page.locator("[name=twice]").click(force=True)
    page.get_by_role("link", name="Query the mark for").click()
    expect(page.locator("#about")).to_have_value("twice")
    page.locator("#text").fill("Is it not 1?")
    assert_sound(page)
    page.get_by_role("button", name="Send the query").click()
    expect(page.locator(".query")).to_contain_text("Is it not 1?")
    page = opened_by(school.teacher, school.home + "/marking")
    page.locator("[name=percent]").first.focus()
    page.keyboard.type("50")
    page.keyboard.press("Tab")
    page.keyboard.type("Say more.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#to-mark")).to_have_text("1 answer to mark")
    page.keyboard.press("Alt+1")
    expect(page.locator("[name=percent]").last).to_have_value("50")
    page.keyboard.press("Enter")
    expect(page.locator("#to-mark")).to_have_text("0 answers to mark")
    assert_sound(page)
    for end in (
        "/students/2/attempts/2",
        "/tasks/1/remark",
        "/tasks/1/remark?action=credit",
        "/history",
    ):
        page.goto(school.home + end)
        assert_sound(page)
