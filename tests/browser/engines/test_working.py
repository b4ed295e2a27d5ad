"""The sheet, the proof and the lab, by real keys and a real pointer."""

import pytest
from selenium.webdriver import Keys

from tests.browser.engines.window import ENTER, TAB, box, eventually
from tests.browser.test_lab import FOUR as LAB
from tests.browser.test_sheet import DXDY, DY, FOUR, WRONG_MEAN

PROOF, LINE = "/learn/line/mean-point", "#part-proof .expression"
SHUFFLE = 'button[value="show:lines:proof"]'


def test_a_guest_slips_mends_solves_and_takes_new_numbers(window):
    window.open(FOUR)
    window.answer("x_mean", *WRONG_MEAN)
    window.sees("intercept", "carried")
    assert window.count("[data-verdict=wrong]") == 1
    window.click('.cause a[href="#f-y_mean"]')
    window.press("3.5", ENTER)
    window.sees("dy.1", "redo")
    window.answer("dy.1", *DY, *DXDY, *[""] * 7, "1.1")
    window.shows("#outcome", "Solved.")
    with window.leaving():
        window.click('button[value="new"]')
    window.holds("x_mean", "")
    assert "variant=" in window.driver.current_url


def test_a_reply_moves_nothing_and_overwrites_nothing(window):
    window.open(FOUR)
    window.wait_for_fonts()
    place = "getBoundingClientRect().y + scrollY"
    before = window.read(box("intercept"), place)
    with window.link.failing("stalled"):
        window.answer("x_mean", "(9")
        window.press("3.")
    window.sees("x_mean", "unreadable")
    assert window.is_in(box("y_mean"))
    assert window.read(box("y_mean"), "value") == "3."
    assert window.read(box("intercept"), place) == pytest.approx(before, abs=0.1)


def test_choices_writing_and_ticks_are_kept(window):
    window.open("/learn/line/nudge-a-point")
    window.click(box("direction"))
    window.click("#part-direction button[value=check]")
    window.sees("direction", "sealed")
    window.click('button[value="show:solution"]')
    eventually(lambda: window.is_in("#solution"))
    window.type_in("textarea", "It is a see-saw.", TAB)
    window.click(".inset [type=checkbox]")
    eventually(window.outbox, [])
    window.open("/learn/line/nudge-a-point")
    assert window.read("textarea", "value") == "It is a see-saw."
    assert window.count(".inset [type=checkbox]:checked") == 1


def test_writing_a_proof(window):
    window.open(PROOF)
    window.click('[data-insert="ybar"]')
    window.press(" - b1 xbar + b1 xbar")
    eventually(lambda: window.count("#part-proof .preview mover"), 3)
    window.press(ENTER)
    assert window.is_in(box("proof-by.1"))
    window.press("the intercept")
    window.click(SHUFFLE)
    window.click('[data-line="ybar"]')
    window.press("algebra", ENTER)
    window.shows("#part-proof", "That completes the proof")


def test_a_previews_reply_is_no_receipt_for_the_line(window):
    window.open(PROOF)
    with window.link.failing("stalled", only="POST"):
        window.type_in(LINE, "ybar", TAB)
        window.type_in(LINE, "xbar")
        window.shows("#part-proof .preview", "x")
        assert window.outbox() == ["xbar"]
    eventually(window.outbox, [])
    window.open(PROOF)
    assert window.read(LINE, "value") == "xbar"


@pytest.mark.parametrize("stranger", ["portal", "bad gateway"])
def test_a_strangers_page_is_no_preview(window, stranger):
    window.open(PROOF)
    window.type_in(LINE, "ybar")
    window.shows("#part-proof .preview", "y")
    with window.link.failing(stranger, only="/preview/"):
        window.press(" + 1")
        eventually(lambda: window.text("#part-proof .preview"), "")


def test_a_proofs_hint_leaves_the_focus_in_the_line_being_typed(window):
    window.open(PROOF)
    with window.link.failing("stalled", only="POST"):
        window.click(SHUFFLE)
        window.type_in(LINE, "yb")
    window.find(".jumbled")
    eventually(lambda: window.count("[aria-busy]"), 0)
    window.press("ar")
    assert window.is_in(LINE)
    assert window.read(LINE, "value") == "ybar"


def test_the_lab_follows_the_pointer_the_keys_and_the_table(window):
    window.open(LAB)
    slope, first, last = "[data-figure=slope]", *(f'[aria-label^="Point {n}:"]' for n in (1, 4))
    window.shows(slope, "1.6")
    top, foot = (window.place(each)["y"] for each in (last, first))
    window.drag(last, 0, round(foot - top))
    window.shows(slope, "0.1")
    eventually(lambda: window.driver.current_url.endswith("x=3&y=1"))
    window.type_in('[aria-label="y of point 4"]', "20/2", TAB)
    window.shows(slope, "2.8")
    window.type_in(last, Keys.DELETE)
    window.shows(slope, "1.5")


def test_placing_a_line_in_an_exercise(window):
    window.open("/learn/line/read-the-line")
    window.answer("slope", "3", "12", "3")
    window.sees("slope", "right")
    window.drag('[aria-label^="Left end"]', 0, 20)
    window.click("#part-draw button")
    window.sees("draw-left", "wrong")
    steps = int(window.read(box("draw-left"), "value")) - 12
    window.type_in('[aria-label^="Left end"]', Keys.DOWN * steps)
    window.click("#part-draw button")
    window.shows("#outcome", "Solved.")
