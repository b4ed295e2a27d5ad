"""A plain form shows that it is waiting, and stops when there is nothing more to wait for."""

from tests.browser.engines.window import box, eventually

BUTTON = "main form button"
# WebDriver takes no commands while a page is loading, so the page presses and watches by itself.
PRESS_TWICE = """
    const button = document.querySelector(arguments[0]);
    const sent = [];
    addEventListener("submit", (event) => sent.push(!event.defaultPrevented));
    button.click();
    button.click();
    const isShown = getComputedStyle(button, "::after").content !== "none";
    sessionStorage.seen = JSON.stringify({ sent, isShown });
"""


def test_a_form_waits_sends_once_and_is_ready_again_after_back(window):
    window.open("/sign-in")
    window.type_in(box("name"), "nobody at all")
    window.type_in(box("password"), "not a password")
    with window.leaving():
        window.run(PRESS_TWICE, BUTTON)
    assert window.run("return JSON.parse(sessionStorage.seen)") == {
        "sent": [True, False],
        "isShown": True,
    }
    window.driver.back()
    eventually(lambda: (window.count(".alarm"), window.count("[aria-busy]")), (0, 0))


def test_a_download_is_told_to_the_page_and_ends_the_wait(window):
    window.open("/sign-in")
    window.run("""
        const form = document.querySelector("main form");
        form.dispatchEvent(new SubmitEvent("submit", { bubbles: true }));
        performance.now = () => 0; // so that the wait cannot just run out
    """)
    assert window.count("[aria-busy]") == 1
    window.run("fetch('/account/rungwise.zip')")
    eventually(lambda: window.count("[aria-busy]"), 0)
