"""No axe violations at WCAG 2.2 AA, and nothing wider than a phone."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.hands import box, sees, type_on
from tests.helpers import BANK

RULES = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
    "resultTypes": ["violations"],  # describing every node that passes is slow
}
LOOKS = {"light desktop": {}, "dark phone": {"phone": True, "color_scheme": "dark"}}


def assert_sound(page):
    page.evaluate("document.fonts.ready")
    found = Axe().run(page, options=RULES).response["violations"]
    if page.locator("fieldset:disabled").count():  # whose scrollers do take the focus
        found = [each for each in found if each["id"] != "scrollable-region-focusable"]
    assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize(
    "address",
    [
        "/",
        "/recall",
        "/recall/line",
        "/account",
        "/sign-up",
        "/glossary",
        "/primer/line",
        "/nowhere",
    ],
)
def test_plain_pages(new_guest, look, address):
    assert_sound(new_guest(address, **LOOKS[look]))


@pytest.mark.parametrize("look", LOOKS)
def test_every_verdict(new_guest, look):
    page = new_guest("/learn/line/whole-fit", **LOOKS[look])
    box(page, "x_mean").focus()
    type_on(page, ["4", "64", "-3", "(", "-1.004", "7"])
    sees(page, "dx.4", "wrong")
    assert_sound(page)


@pytest.mark.parametrize(("position", "name"), list(enumerate(BANK.exercises)))
def test_every_exercise_with_its_solution(new_guest, position, name):
    page = new_guest(
        f"/learn/{name}?variant=2", phone=True, color_scheme=["light", "dark"][position % 2]
    )
    page.get_by_role("button", name="Show solution").click()
    expect(page.locator("#solution")).to_be_visible()
    assert_sound(page)
