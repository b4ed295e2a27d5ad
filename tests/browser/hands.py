"""What a student does at the keyboard, and what they see."""

from playwright.sync_api import expect

PATIENCE = 60_000  # ms. The server's slow jobs give way to whatever else the machine is running.

expect.set_options(timeout=PATIENCE)


def box(page, field):
    return page.locator(f'[name="{field}"]')


def sees(page, field, verdict):
    expect(page.locator(f'[id="v-{field}"]')).to_have_attribute("data-verdict", verdict)


def verdicts(page):
    spans = page.locator(".verdict").evaluate_all("all => all.map(s => [s.id, s.dataset.verdict])")
    return {name.removeprefix("v-"): verdict for name, verdict in spans}


def type_on(page, texts):
    """Each text, then Enter, from wherever the focus is."""
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Enter")


def tab_to(page, selector, key="Tab"):
    for _ in range(80):
        if page.locator(selector).evaluate_all("all => all.includes(document.activeElement)"):
            return
        page.keyboard.press(key)
    raise AssertionError(f"{selector} cannot be reached with {key}")
