"""Writing on a blank page."""

from selenium.webdriver import Keys

from tests.browser.engines.window import ENTER


def test_lines_are_marked_as_they_are_left(window):
    window.open("/learn/line/blank-page")
    window.type_in(".pad input", "Sxy = 52", ENTER, "b = 52/10 = 5.3", ENTER)
    window.shows(".pad .written:nth-child(2) .mark", "wrong")
    window.press(Keys.UP, Keys.BACKSPACE, "2", ENTER, "x")
    window.shows(".pad .written:nth-child(2) .mark", "right")
    window.click('[data-types="²"]')
    window.holds("page", "Sxy = 52\nb = 52/10 = 5.2\nx²")
    assert window.is_in(".pad input")
