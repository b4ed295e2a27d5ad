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


def test_a_double_press_in_a_checklist_is_one_press(new_guest):
    """The second press comes after the reply, which has put another button in the same place."""
    page = new_guest("/recall/line")
    page.clock.install()
    first, second = page.locator(".card").nth(0), page.locator(".card").nth(1)
    first.get_by_role("button", name="Reveal").click()
    knew = first.get_by_role("button", name="I knew it")
    knew.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    second.get_by_role("button", name="Reveal").focus()
    page.clock.pause_at(time.time() + 60)
    page.keyboard.press("Enter")
    expect(second.get_by_role("button", name="I knew it")).to_be_focused()
    page.keyboard.press("Enter")
    page.clock.resume()
    page.reload()
    expect(page.locator("#known")).to_contain_text("0 of")
    knew.click()
    expect(page.locator("#known")).to_contain_text("1 of")
    first.get_by_role("button", name="Undo").click()
    expect(page.locator("#known")).to_contain_text("0 of")


def test_a_portals_page_is_not_taken_for_a_saved_card(new_guest):
    page = new_guest("/recall/line")
    page.route("**/recall/line/*", lambda route: route.fulfill(body="<p>Wi-Fi</p>"))
    card = page.locator(".card").first
    card.get_by_role("button", name="Reveal").click()
    expect(card).to_contain_text("Not saved")
    page.unroute_all()
    expect(card).to_contain_text("needs it")


def test_a_second_enter_does_not_skip_a_calculations_verdict(new_guest):
    page = new_guest(PREDICT)
    box(page, "prediction").focus()
    type_on(page, ["27"])
    sees(page, "prediction", "right")
    page.goto("/recall")
    for name in ["Reveal", "I knew it"]:
        with page.expect_navigation():
            page.get_by_role("button", name=name).click()
    page.locator("[name=typed]").fill("1000")
    with page.expect_navigation():
        page.keyboard.press("Enter")
    expect(page.locator("#answer")).to_be_focused()
    page.keyboard.press("Enter")
    assert_sound(page)
    expect(page.locator("#answer")).to_contain_text("is wrong")
    page.keyboard.press("n")
    expect(page.locator("[name=typed]")).to_be_visible()


@pytest.mark.parametrize("look", LOOKS)
def test_an_ended_session_and_a_deleted_account_are_announced(new_guest, look):
    first, second = new_guest("/", **LOOKS[look]), new_guest("/", **LOOKS[look])
    enter(first, "/sign-up", f"Cy {look}")
    enter(second, "/sign-in", f"Cy {look}")
    second.goto("/account")
    second.get_by_label("Your password").fill("correct horse")
    second.get_by_label("I understand").check()
    second.get_by_role("button", name="Delete my account").click()
    expect(second.locator("#notice")).to_contain_text("have been deleted")
    first.goto("/progress")
    expect(first.locator("#notice")).to_contain_text("You were signed out")
    assert_sound(first)
