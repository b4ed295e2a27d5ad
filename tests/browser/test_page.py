"""Free working on a blank page, and the choice of how much help a sheet gives."""

import pytest
from playwright.sync_api import expect

from tests.browser.hands import box, sees, tab_to, type_on
from tests.browser.test_access import LOOKS, assert_sound

BLANK = "/learn/line/blank-page"
WHOLE = "/learn/line/whole-fit"
SLIPPED = ["xbar = 15/5 = 3", "ybar = 63", "Sxy = 52", "Sxx = 10", "b = Sxx/Sxy = 10/52 = 0.1923"]
CARRIED = "a = 63 - 0.1923*3 = 62.42"
PASTE = """(box, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  box.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def line(page, number):
    return page.get_by_label(f"Line {number}", exact=True)


def row(page, number):
    return page.locator(".pad .written").filter(has=line(page, number))


def is_marked(page, number, verdict):
    expect(row(page, number).locator(".mark")).to_have_attribute("data-verdict", verdict)


def holds(page, *lines):
    expect(box(page, "page")).to_have_value("\n".join(lines))


def write(page, lines):
    line(page, 1).focus()
    type_on(page, lines)


def is_a_check(address):
    return BLANK in address and "/preview/" not in address


def let_through(page, held):
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()


def retype(page, text):
    page.keyboard.press("Control+a")
    page.keyboard.type(text)


def test_solving_by_keyboard_with_a_slip_mended(new_guest):
    page = new_guest(BLANK)
    tab_to(page, ".pad input")
    type_on(page, [*SLIPPED, CARRIED])
    is_marked(page, 5, "wrong")
    is_marked(page, 6, "carried")
    expect(page.locator(".blank-page [role=status]")).to_contain_text("Line 6: right method.")
    expect(row(page, 5).locator(".at-fault")).to_have_count(1)
    expect(line(page, 7)).to_be_focused()

    tab_to(page, ".pad [data-mend]", "Shift+Tab")
    page.keyboard.press("Enter")
    expect(line(page, 5)).to_be_focused()
    retype(page, "b = Sxy/Sxx = 5.2")
    expect(row(page, 5).locator(".mark")).to_be_hidden()
    page.keyboard.press("ArrowDown")
    is_marked(page, 5, "right")
    is_marked(page, 6, "redo")
    retype(page, "a = 63 - 5.2*3 = 47.4")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_contain_text("Solved.")


def test_a_half_typed_line_is_typeset_and_kept_but_not_judged(new_guest):
    page = new_guest(BLANK)
    write(page, ["Sxy = 52"])
    is_marked(page, 1, "right")
    page.keyboard.type("Sxx = 1")
    expect(row(page, 2).locator("math").first).to_be_visible()
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".blank-page .clue")).to_have_count(1)
    sees(page, "page", "draft")
    expect(line(page, 2)).to_be_focused()
    expect(page.locator("#ask")).to_be_hidden()
    page.reload()
    expect(line(page, 2)).to_have_value("Sxx = 1")
    is_marked(page, 2, "draft")


def test_a_line_that_is_deleted_unfinished_costs_no_try(new_guest):
    page, sent = new_guest(BLANK), []
    page.on("request", lambda request: sent.append(request.post_data or ""))
    write(page, ["Sxy = 52"])
    page.keyboard.type("Sxx = 1")
    page.get_by_role("button", name="Delete").click()
    type_on(page, ["", "n = 5"])
    is_marked(page, 2, "right")
    assert [each for each in sent if "Sxx" in each and "_drafts=page" not in each] == []


def test_a_reply_leaves_the_line_in_use_where_it_is(new_guest):
    page, held = new_guest(BLANK, viewport={"width": 1280, "height": 600}), []
    page.route(is_a_check, lambda route: held.append(route))
    write(page, ["b = Sxx/Sxy"])
    page.keyboard.type("a = ")
    before = line(page, 2).bounding_box()["y"]
    let_through(page, held)
    expect(row(page, 1).locator(".note")).to_be_visible()
    assert line(page, 2).bounding_box()["y"] == pytest.approx(before, abs=1)
    expect(line(page, 2)).to_be_focused()
    expect(line(page, 2)).to_have_value("a = ")


def test_a_line_is_checked_though_the_next_was_begun_while_the_server_was_busy(new_guest):
    page, held = new_guest(BLANK), []
    page.route(is_a_check, lambda route: route.continue_() if held else held.append(route))
    write(page, ["Sxy = 52", "Sxx = 10"])
    page.keyboard.type("b = 5")
    let_through(page, held)
    is_marked(page, 2, "right")
    sees(page, "page", "draft")
    is_marked(page, 3, "draft")
    holds(page, "Sxy = 52", "Sxx = 10", "b = 5")


def test_lines_are_pasted_moved_deleted_and_brought_back(new_guest):
    page = new_guest(BLANK)
    line(page, 1).focus()
    line(page, 1).evaluate(PASTE, "n = 5\r\nSxy = 52\r\nSxx = 10\r\n")
    is_marked(page, 3, "right")
    page.keyboard.press("Backspace")
    page.keyboard.press("Alt+ArrowUp")
    holds(page, "n = 5", "Sxx = 10", "Sxy = 52")
    page.get_by_role("button", name="Delete").click()
    holds(page, "n = 5", "Sxy = 52")
    page.get_by_role("button", name="Undo").click()
    holds(page, "n = 5", "Sxx = 10", "Sxy = 52")
    page.get_by_role("button", name="Insert").click()
    holds(page, "n = 5", "", "Sxx = 10", "Sxy = 52")
    line(page, 2).evaluate(PASTE, "n = 5\n" * 200)
    expect(page.locator(".page-bar .alarm")).to_contain_text("200 lines")


@pytest.mark.parametrize("look", LOOKS)
def test_a_table_of_their_own(new_guest, look):
    page = new_guest(BLANK, **LOOKS[look])
    page.get_by_role("button", name="Add a table").click()
    type_on(page, ["xy", "52", "116", "190", "264", "370", "992"])
    cell = page.get_by_label("xy, row 3")
    expect(cell.locator("+ .mark")).to_have_text("wrong")
    expect(page.get_by_label("Sum of xy").locator("+ .mark")).to_have_text("right method")
    type_on(page, [*SLIPPED, "= (5*997 - 15*315)/(5*55 - 15^2) + (5*997 - 15*315)/(5*55 - 15^2)"])
    page.get_by_role("button", name="Add column").click()
    page.keyboard.type("x")
    page.get_by_role("button", name="squared").click()
    expect(page.get_by_label("Heading of column 4")).to_be_focused()
    type_on(page, ["", "1", "4"])
    expect(page.get_by_label("x², row 2").locator("+ .mark")).to_have_text("right")
    expect(page.locator(".tools .key").first).to_be_hidden()
    assert_sound(page)
    for key in ["Escape", "ArrowRight", "Enter"]:  # Remove column
        page.keyboard.press(key)
    expect(page.get_by_label("Heading of column 4")).to_have_count(0)
    page.reload()
    expect(cell).to_have_value("190")


def test_without_javascript(new_guest):
    page = new_guest(BLANK, phone=True, java_script_enabled=False)
    box(page, "page").fill("\n".join([*SLIPPED, CARRIED, "x | y", "1 | 52", "2 | 59"]))
    page.get_by_role("button", name="Check").click()
    expect(page.locator("#page-line-5 .mark")).to_have_text("wrong")
    expect(page.locator("#page-line-9 .mark").last).to_have_text("wrong")
    expect(page.get_by_role("link", name="Mend line 5")).to_be_visible()
    expect(page.locator(".remarks")).to_contain_text("slope", ignore_case=True)
    page.get_by_role("button", name="Hint").click()
    expect(page.locator(".clue")).to_contain_text("line 5")


def test_what_is_written_offline_survives_a_reload(new_guest):
    page = new_guest(BLANK)
    page.route("**/learn/**", lambda r: r.abort() if r.request.method == "POST" else r.continue_())
    page.on("dialog", lambda dialog: dialog.accept())
    write(page, ["Sxy = 52", "Sxx = 10"])
    expect(page.locator("#saving")).to_contain_text("Not saved")
    page.reload()
    expect(line(page, 2)).to_have_value("Sxx = 10")
    page.unroute("**/learn/**")
    is_marked(page, 2, "right")


def test_a_tab_takes_in_what_another_has_written(new_guest):
    page = new_guest(BLANK)
    write(page, ["Sxy = 52"])
    is_marked(page, 1, "right")
    line(page, 2).blur()
    other = page.context.new_page()
    other.goto(BLANK)
    line(other, 2).focus()
    type_on(other, ["Sxx = 10"])
    is_marked(other, 2, "right")
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(line(page, 2)).to_have_value("Sxx = 10")


def test_choosing_less_help(new_guest):
    page = new_guest(WHOLE)
    page.get_by_role("button", name="Results only").click()
    expect(box(page, "x_mean")).to_be_hidden()
    box(page, "slope").focus()
    expect(page.locator("#ask")).to_contain_text("slope")
    type_on(page, ["7.5", "41.5"])
    sees(page, "intercept", "right")
    expect(page.locator("#outcome")).to_contain_text("2 of 4 right")
    assert_sound(page)
    page.get_by_role("button", name="Blank page").click()
    expect(line(page, 1)).to_be_visible()
