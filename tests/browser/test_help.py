from playwright.sync_api import expect

from tests.browser.hands import box, sees, type_on
from tests.browser.test_access import assert_sound

FOUR = "/learn/line/fit-four-points"


def test_the_first_slip_leads_and_is_named(new_guest):
    page = new_guest(FOUR)
    box(page, "x_mean").focus()
    type_on(page, ["6", "3.5", "-6", "-5"])
    sees(page, "dx.2", "carried")
    expect(page.locator("#notes .note").first).to_contain_text("This is the total")
    expect(page.locator("#notes .note")).to_have_count(2)


def test_hints_for_the_cell_in_use_end_in_new_numbers(new_guest):
    page = new_guest(FOUR)
    box(page, "y_mean").fill("3")
    for rung in ["The idea", "The formula", "With your numbers", "The value"]:
        expect(page.locator("#hints")).not_to_contain_text(rung)
        page.keyboard.press("?")
        expect(page.locator(".hint:visible")).to_contain_text(rung)
    expect(box(page, "y_mean")).to_be_focused()
    sees(page, "y_mean", "draft")
    assert_sound(page)
    with page.expect_navigation():
        page.get_by_role("button", name="try again with new numbers").click()
    expect(page.locator(".hint")).to_have_count(0)


def test_a_hint_on_a_phone_and_one_without_javascript(new_guest):
    phone = new_guest(FOUR, phone=True)
    box(phone, "slope").tap()
    phone.get_by_role("button", name="Hint").tap()
    expect(phone.locator("#hints").get_by_text("move together")).to_be_in_viewport()
    plain = new_guest(FOUR, java_script_enabled=False)
    plain.get_by_label("Cell to get a hint for").select_option("slope")
    plain.get_by_role("button", name="Hint").click()
    expect(plain.locator("#hints").get_by_text("move together")).to_be_in_viewport()


def test_a_worked_example(new_guest):
    page = new_guest(FOUR)
    page.get_by_role("button", name="See a worked example").click()
    expect(page.locator(".example .steps")).to_be_visible()
    assert_sound(page)


def test_writing_a_proof(new_guest):
    page = new_guest("/learn/line/mean-point")
    proof = page.locator("#part-proof")
    proof.get_by_role("button", name="ybar").click()
    page.keyboard.type(" - b1 xbar + b1 xbar")
    expect(proof.locator(".preview mover")).to_have_count(3)
    page.keyboard.press("Enter")
    type_on(page, ["algebra"])
    sees(page, "proof-by.1", "wrong")
    expect(proof).to_contain_text("true, but it needs another reason")
    box(page, "proof-by.1").select_option("intercept")
    proof.get_by_role("button", name="lines to put in order").click()
    proof.get_by_role("button", name="Add ybar", exact=True).click()
    type_on(page, ["algebra"])
    expect(proof).to_contain_text("That completes the proof")
    assert_sound(page)


def test_the_hint_button_is_for_what_needs_work_in_the_part_in_use(new_guest):
    page = new_guest("/learn/inference/read-the-summary")
    button = page.locator("#ask")
    box(page, "read_s").focus()
    type_on(page, ["1.829"])
    sees(page, "read_s", "right")
    box(page, "read_s").focus()
    expect(button).to_contain_text("Hint for share of the variation")
    for offer in ["Hint for", "Show the value of", "No more hints"]:
        with page.expect_response(lambda reply: reply.request.method == "POST"):
            button.click()
        expect(button).to_contain_text(offer)
    box(page, "p-value-size").focus()
    expect(button).to_be_hidden()
    page.get_by_text("Hints that you have taken").click()
    expect(page.locator("#hints-taken .clue:visible")).to_have_count(3)
    assert_sound(page)
