"""A few words for a browser, by which a person can tell their sessions apart."""

from rungwise.words import Words, say

_UNKNOWN = "A browser"

# By what its User-Agent holds. Each also claims to be some of those after it, so order matters.
_BROWSERS = {
    "Edg": "Edge",
    "OPR/": "Opera",
    "SamsungBrowser/": "Samsung Internet",
    "Firefox/": "Firefox",
    "FxiOS/": "Firefox",
    "Chrome/": "Chrome",
    "CriOS/": "Chrome",
    "Safari/": "Safari",
}
_SYSTEMS = {
    "iPhone": "an iPhone",
    "iPad": "an iPad",
    "Android": "Android",
    "Windows": "Windows",
    "CrOS": "a Chromebook",
    "Macintosh": "a Mac or iPad",  # an iPad asks for pages as a Mac
    "Linux": "Linux",
}


def device_named(user_agent: str) -> str:
    """The name that is stored with a session. It is an id, which `device_in_words` reads."""
    browser = next((name for mark, name in _BROWSERS.items() if mark in user_agent), _UNKNOWN)
    system = next((name for mark, name in _SYSTEMS.items() if mark in user_agent), None)
    return f"{browser} on {system}" if system else browser


def device_in_words(device: str | None) -> Words:
    name, _, system = (device or _UNKNOWN).partition(" on ")
    browser = say("A browser") if name == _UNKNOWN else name
    wordings: dict[str, Words] = {
        "": browser,
        "an iPhone": say("%(browser)s on an iPhone", browser=browser),
        "an iPad": say("%(browser)s on an iPad", browser=browser),
        "a Chromebook": say("%(browser)s on a Chromebook", browser=browser),
        "a Mac or iPad": say("%(browser)s on a Mac or iPad", browser=browser),
    }
    return wordings.get(system) or say("%(browser)s on %(system)s", browser=browser, system=system)
