import pytest
from playwright.sync_api import expect

from tests.browser.test_access import assert_sound
from tests.browser.test_teaching import first_instructor
from tests.server import Server


@pytest.fixture
def server(browser, tmp_path):
    """A new one each time, since only the first instructor is invited."""
    with Server(tmp_path) as server:
        yield server


@pytest.mark.parametrize("width", [1280, 360])
def test_a_roster_in_another_language_is_corrected_and_imported(new_guest, server, width):
    page = first_instructor(new_guest, server)
    page.set_viewport_size({"width": width, "height": 700})
    page.goto(f"{page.url}/students")
    page.get_by_label("Or paste it").fill("Kurs 12\nNavn;Nummer\nIda Berg;0123\nI alt;\n")
    page.get_by_role("button", name="Preview").click()
    assert_sound(page)
    page.get_by_label("Full name").select_option(label="1. Navn")
    page.get_by_label("Id number").select_option(label="2. Nummer")
    page.get_by_role("button", name="Read it again").click()
    page.locator(".to-check").get_by_label("Leave out line 4").click()
    assert_sound(page)
    page.get_by_role("button", name="Import").click()
    expect(page.locator("tbody tr")).to_have_text(["Ida Berg0123not yet"])
