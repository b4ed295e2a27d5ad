from playwright.sync_api import expect

from tests.browser.hands import box, sees, type_on
from tests.browser.test_access import assert_sound


def test_the_output_appears_only_once_it_has_been_predicted(new_guest):
    page = new_guest("/learn/code/read-the-model")
    expect(page.locator("#part-reading pre.output")).to_have_text("3.00 12.00")
    box(page, "slope").focus()
    type_on(page, ["3", "12"])
    box(page, "prediction").focus()
    type_on(page, ["15"])
    sees(page, "prediction", "wrong")
    expect(page.locator("#part-using pre.output")).to_have_count(0)
    box(page, "prediction").fill("27")
    page.keyboard.press("Enter")
    expect(page.locator("#part-using pre.output")).to_have_text("27.00")


def test_mending_a_line_on_a_phone(new_guest):
    page = new_guest("/learn/code/mend-the-shape", phone=True)
    part = page.locator("#part-fitting")
    expect(part.locator("pre mark")).to_have_text("X = x")
    expect(part.locator("pre.output")).to_contain_text("Expected 2D array")
    for line, verdict, output in [
        ("X = x.reshape(1, -1)", "wrong", "inconsistent numbers of samples: [1, 5]"),
        ("X = x.reshape(-1, 1)", "right", "slope 7.50"),
    ]:
        part.get_by_label(line).tap()
        part.get_by_role("button", name="Check").tap()
        sees(page, "fitting", verdict)
        expect(part.locator(".note")).to_contain_text(output)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert_sound(page)


def test_editing_the_data_and_running_it_again(new_guest):
    page = new_guest("/learn/code/edit-and-rerun")
    page.get_by_role("button", name="Show solution").click()
    note = page.locator("#part-lower .note")
    expect(box(page, "lower")).to_have_attribute("placeholder", "1, 4, 9, 16, 25")
    for text, verdict, says in [
        ("1, 2", "unreadable", "it needs 5 numbers"),
        ("3, 3, 3, 3, 3", "wrong", "R2 1.000"),
        ("y = np.array([4, 1, 0, 1, 4])", "right", "R2 0.000"),
    ]:
        box(page, "lower").fill(text)
        page.keyboard.press("Enter")
        sees(page, "lower", verdict)
        expect(note).to_contain_text(says)
    assert_sound(page)
    page.reload()
    expect(note).to_contain_text("R2 0.000")


def test_running_it_again_without_javascript(new_guest):
    page = new_guest("/learn/code/zero-and-below", java_script_enabled=False)
    page.get_by_role("button", name="Show solution").click()
    box(page, "best").fill("7")
    page.get_by_role("button", name="Run it").click()
    sees(page, "best", "right")
    expect(page.locator("#part-best .note")).to_contain_text("0.00")
