import time

import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, sees, type_on
from tests.browser.test_access import LOOKS, assert_sound

PREDICT = "/learn/line/predict"


def enter(page, address, name):
    page.goto(address)
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill("correct horse")
    with page.expect_navigation():
        page.keyboard.press("Enter")


def test_signing_out_leaves_nothing_in_any_tab(new_guest):
    sheet = new_guest(PREDICT)
    box(sheet, "prediction").focus()
    type_on(sheet, ["27"])
    sees(sheet, "prediction", "right")
    account = sheet.context.new_page()
    enter(account, "/sign-up", "Ada")
    assert_sound(account)
    account.get_by_role("button", name="Sign out").click()
    sheet.wait_for_url("**/", wait_until="load")
    sheet.goto(PREDICT)
    expect(box(sheet, "prediction")).to_have_value("")


def test_an_accounts_work_waits_for_that_account_to_come_back(new_guest):
    sheet = new_guest("/")
    enter(sheet, "/sign-up", "Bo")
    sheet.clock.install()
    sheet.goto(PREDICT)
    sheet.clock.pause_at(time.time() + 60)  # so that only coming back to the tab sends it again
    sheet.context.clear_cookies()
    box(sheet, "prediction").focus()
    type_on(sheet, ["27"])
    expect(sheet.locator("#saving")).to_contain_text("you are signed out")
    enter(sheet.context.new_page(), "/sign-in", "Bo")
    sheet.evaluate("dispatchEvent(new Event('focus'))")
    sees(sheet, "prediction", "right")


@pytest.mark.parametrize("look", LOOKS)
def test_recall_by_key_with_undo_and_then_progress(new_guest, look):
    page = new_guest(PREDICT, timezone_id="Pacific/Auckland", **LOOKS[look])
    box(page, "prediction").focus()
    type_on(page, ["27"])
    sees(page, "prediction", "right")
    page.goto("/recall")
    for key, then in [("Space", "#answer"), ("1", "[name=typed]")]:
        expect(page.locator("[autofocus]")).to_be_focused()
        with page.expect_navigation():
            page.keyboard.press(key)
        expect(page.locator(then)).to_be_visible()
        assert_sound(page)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#answer")).to_be_visible()
    assert "Auckland" in str(page.context.cookies())
    for address in ["/progress", "/revise"]:
        page.goto(address)
        assert_sound(page)
