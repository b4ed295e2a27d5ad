import re
import time

import pytest
from playwright.sync_api import expect

from rungwise.resources import STATIC
from tests.browser.hands import box, sees, tab_to, type_on, verdicts
from tests.browser.test_access import assert_sound

FOUR = "/learn/line/fit-four-points"
DX, DX2 = ["-1.5", "-0.5", "0.5", "1.5"], ["2.25", "0.25", "0.25", "2.25"]
WRONG_MEAN = [
    "1.5",
    "3",
    *DX,
    "-2",
    "0",
    "1",
    "3",
    "3",
    "0",
    "0.5",
    "4.5",
    *DX2,
    "8",
    "5",
    "1.6",
    "0.6",
]
DY, DXDY = ["-2.5", "-0.5", "0.5", "2.5"], ["3.75", "0.25", "0.25", "3.75"]


def test_a_guest_slips_mends_solves_and_loses_nothing_to_a_crash(new_guest, server):
    page = new_guest("/")
    tab_to(page, f'a[href="{FOUR}"]')
    with page.expect_navigation():
        page.keyboard.press("Enter")
    tab_to(page, '[name="x_mean"]')
    type_on(page, WRONG_MEAN)
    sees(page, "intercept", "carried")
    shown = verdicts(page)
    assert shown.pop("y_mean") == "wrong"
    assert set(shown.values()) == {"carried", "right"}

    tab_to(page, '.cause a[href="#f-y_mean"]', "Shift+Tab")
    page.keyboard.press("Enter")
    type_on(page, ["3.5"])
    sees(page, "dy.1", "redo")
    type_on(page, ["", "", "", "", *DY, *DXDY, *[""] * 7, "1.1"])
    expect(page.locator("#outcome")).to_contain_text("Solved.")

    tab_to(page, 'button[value="new"]')
    with page.expect_navigation():
        page.keyboard.press("Enter")
    numbers = page.locator("table.data").inner_text()
    assert set(verdicts(page).values()) == {"blank"}
    tab_to(page, '[name="x_mean"]')
    type_on(page, ["99"])
    sees(page, "x_mean", "wrong")

    server.kill()
    server.start()
    page.goto(FOUR)
    assert page.locator("table.data").inner_text() == numbers
    expect(box(page, "x_mean")).to_have_value("99")
    page.get_by_role("link", name="the original numbers").click()
    expect(box(page, "intercept")).to_have_value("1.1")
    assert set(verdicts(page).values()) == {"right"}
    page.goto("/")
    expect(page.locator(".rung.climbed")).to_contain_text("Fit a line to four points")


def test_a_reply_moves_nothing_and_overwrites_nothing(new_guest):
    page, held = new_guest(FOUR), []
    page.evaluate("document.fonts.ready")
    place = "cell => [cell.getBoundingClientRect().x, cell.getBoundingClientRect().y + scrollY]"
    before = box(page, "intercept").evaluate(place)
    page.route("**/learn/**", lambda route: held.append(route), times=1)
    box(page, "x_mean").focus()
    with page.expect_request("**/learn/**"):
        type_on(page, ["(9"])
    page.keyboard.type("3.", delay=50)
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    sees(page, "x_mean", "unreadable")
    expect(box(page, "y_mean")).to_be_focused()
    expect(box(page, "y_mean")).to_have_value("3.")
    assert box(page, "intercept").evaluate(place) == before
    expect(page.locator("#announcer")).to_contain_text(
        re.compile("Mean of x: unreadable.*not closed", re.S)
    )


def test_leaving_for_the_calculator_only_saves(new_guest):
    page = new_guest(FOUR)
    box(page, "x_mean").fill("1")
    box(page, "x_mean").blur()
    sees(page, "x_mean", "draft")
    page.reload()
    box(page, "x_mean").press("Tab")
    sees(page, "x_mean", "wrong")


def test_a_pasted_block_fills_cells(new_guest):
    page = new_guest(FOUR, permissions=["clipboard-read", "clipboard-write"])
    block = "".join(f"{dx}\t{dy}\r\n" for dx, dy in zip(DX, DY, strict=True))
    page.evaluate("text => navigator.clipboard.writeText(text)", block)
    box(page, "dx.1").press("Control+v")
    sees(page, "dy.4", "right")
    assert list(verdicts(page).values()).count("right") == 8


@pytest.mark.parametrize("fault", ["down", "disk_full"])
def test_work_typed_during_a_fault_is_saved_when_it_clears(new_guest, server, fault):
    page = new_guest(FOUR)
    with getattr(server, fault)():
        box(page, "x_mean").focus()
        type_on(page, ["1.5", "3.5"])
        expect(page.locator("#saving")).to_contain_text("Not saved")
        sees(page, "x_mean", "unsaved")
    sees(page, "y_mean", "right")
    expect(page.locator("#saving")).to_be_empty()


def test_an_expired_session_loses_nothing(new_guest):
    page = new_guest(FOUR)
    box(page, "x_mean").focus()
    type_on(page, ["1.5"])
    sees(page, "x_mean", "right")
    page.context.clear_cookies()
    type_on(page, ["3.5"])
    sees(page, "y_mean", "right")
    page.reload()
    sees(page, "x_mean", "right")


def refuse(route, status, words=""):
    """As the server itself would."""
    receipt = {"X-Receipt": route.request.headers["x-request"]}
    route.fulfill(status=status, headers=receipt, body=words)


def test_what_comes_too_late_for_a_closed_sheet_is_shown_and_not_sent_again(new_guest):
    page = new_guest(FOUR, phone=True)
    page.route("**/learn/**", lambda route: refuse(route, 409, "It has closed."), times=1)
    box(page, "x_mean").focus()
    type_on(page, ["1.5"])
    expect(page.locator("#leftovers")).to_contain_text("Not saved. It has closed.")
    assert_sound(page)
    page.get_by_role("link", name="Open it afresh").click()
    expect(box(page, "x_mean")).to_have_value("")
    expect(page.locator("#leftovers")).to_contain_text("Mean of x: 1.5")
    page.get_by_role("button", name="Discard").click()
    expect(page.locator("#leftovers")).to_be_empty()


def test_a_session_that_cannot_be_renewed_is_not_hammered(new_guest):
    page, posts = new_guest("/"), []
    page.clock.install()
    page.goto(FOUR)
    page.clock.pause_at(time.time() + 60)

    def refuse_posts(route):
        if route.request.method == "GET":
            return route.continue_()
        posts.append(route.request)
        return refuse(route, 403)

    page.route("**/learn/**", refuse_posts)
    box(page, "x_mean").focus()
    type_on(page, ["1.5"])
    sees(page, "x_mean", "unsaved")
    assert len(posts) == 2


def test_a_stale_tab_catches_up_and_blanks_nothing(new_guest):
    stale = new_guest(FOUR)
    other = stale.context.new_page()
    other.goto(FOUR)
    box(other, "sxx").focus()
    type_on(other, ["5"])
    other.get_by_role("button", name="Show solution").click()
    expect(other.locator("#solution")).to_be_focused()
    box(stale, "x_mean").focus()
    type_on(stale, ["1.5"])
    expect(box(stale, "sxx")).to_have_value("5")
    expect(stale.locator("#solution")).to_be_visible()


def test_predict_then_verify(new_guest):
    page = new_guest("/learn/line/nudge-a-point")
    tab_to(page, '[name="direction"]')
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    sees(page, "direction", "sealed")
    tab_to(page, '[name="y_mean"]')
    type_on(page, ["4.5", "-3.5", "-1.5", "-.5", "5.5", "5.25", ".75", "-.25", "8.25", "14", "2.8"])
    sees(page, "direction", "right")
    page.get_by_label("furthest from x").check()
    page.locator("#part-leverage button").click()
    page.locator("textarea").fill("It is a see-saw.")
    page.get_by_role("button", name="Reveal a model answer").click()
    with page.expect_response("**/learn/**"):
        page.get_by_label("grows with the distance").check()
    page.reload()
    expect(page.locator("textarea")).to_have_value("It is a see-saw.")
    expect(page.get_by_label("grows with the distance")).to_be_checked()


def test_a_phone_shows_the_working_column_and_has_a_minus_key(new_guest):
    page = new_guest(FOUR, phone=True)
    page.get_by_role("button", name="Product of deviations").tap()
    shown = page.locator("thead [data-column]:visible").evaluate_all(
        "a => a.map(h => h.dataset.column)"
    )
    assert shown == ["dx", "dy", "dxdy"]
    box(page, "dx.1").tap()
    page.get_by_role("button", name="minus").tap()
    page.keyboard.type("1.5")
    page.get_by_role("button", name="Next").tap()
    sees(page, "dx.1", "right")
    expect(box(page, "dx.2")).to_be_focused()


def test_the_minus_key_and_the_rest_need_no_scripting_query():
    """Browsers that run everything else, such as Safari 16, lack it."""
    assert [each.name for each in STATIC.glob("css/*") if "scripting:" in each.read_text()] == []


def test_with_storage_blocked_work_is_still_saved(new_guest):
    page = new_guest("/")
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked') }})"
    )
    page.goto(FOUR)
    page.context.set_offline(True)
    box(page, "x_mean").focus()
    type_on(page, ["1.5"])
    expect(page.locator("#saving")).to_contain_text("Keep this tab open")
    page.context.set_offline(False)
    sees(page, "x_mean", "right")


def test_what_is_typed_before_the_script_arrives_is_saved(new_guest):
    page, held = new_guest("/"), []
    page.route("**/saving.js*", lambda route: held.append(route))
    page.goto(FOUR, wait_until="commit")
    box(page, "x_mean").fill("1.5")
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()
    sees(page, "x_mean", "draft")


def test_an_outbox_is_emptied_after_thirty_days(new_guest):
    page = new_guest(FOUR)
    page.route("**/learn/**", lambda route: route.abort())
    box(page, "x_mean").focus()
    type_on(page, ["1.5"])
    later = page.context.new_page()
    page.close()
    later.route("**/who", lambda route: route.abort())
    for days, kept in [(29, 1), (31, 0)]:
        later.clock.set_fixed_time(time.time() + days * 24 * 3600)
        with later.expect_request("**/who"):
            later.goto("/glossary")
        assert later.evaluate("localStorage.length") == kept


def test_a_portals_page_is_not_taken_for_a_card(new_guest):
    page = new_guest("/recall/line")
    page.route("**/recall/line/*", lambda route: route.fulfill(body="<p>Welcome</p>"), times=1)
    page.locator(".card button").first.click()
    expect(page.locator(".card").first).to_contain_text("needs it")


def test_without_javascript(new_guest):
    page = new_guest(FOUR, java_script_enabled=False)
    box(page, "x_mean").fill("1.5")
    box(page, "slope").fill("2")
    box(page, "slope").press("Enter")
    sees(page, "x_mean", "right")
    sees(page, "slope", "wrong")
    expect(page.locator("#solution")).to_have_count(0)


def test_recall_by_keyboard(new_guest):
    page = new_guest("/recall/line")
    tab_to(page, ".card button")
    page.keyboard.press("Enter")
    expect(page.locator(".card").first).to_contain_text("needs it")
    page.context.clear_cookies()
    page.wait_for_timeout(500)  # or it would be a double press
    page.keyboard.press("Enter")
    expect(page.locator(".tally").first).to_contain_text("1 of")
