"""Whatever is sent to any route, the answer is a page and never a crash."""

import random
import re
from urllib.parse import quote

from tests.web.routes import ACCESS, STUDENT, TEACHER, Furnished

ODD = [
    *["", " ", "0", "-1", "1.5", "nan", "1e999", "²", "٣", "2147483648", "9" * 30, "9" * 5000],
    *["\0", "a\0b", "\ud7ff\U0010ffff", "\u202e", "%", "'\"<b>{{7}}", "../..", "\r\nX: y"],
    *["[]", "{}", "[[1]]", '{"a": 1}', '{"a": "\\ud800"}', "[" * 3000, "show:", "show:hint:"],
    *["9999-12-31T23:59", "0001-01-01T00:00", "2027-02-30T00:00", "x" * 20_000, "ﷺ" * 80],
]
SOUND = {
    **dict.fromkeys(["name", "title", "reason", "comment", "pasted", "typed", "session"], "Words"),
    **dict.fromkeys(["tries", "hand_ins", "hint_cost", "late_cost", "written_share"], "5"),
    **dict.fromkeys(["_variant", "variant", "attempt", "draft", "x_mean", "prediction"], "1"),
    **dict.fromkeys(["_key", "_revision", "_do", "_about", "_drafts", "_editions", "copy"], ""),
    **dict.fromkeys(["due", "until", "closes"], "2027-04-01T12:00"),
    **{"opens": "", "zone": "UTC", "_seen": "{}", "entries": "[]", "exercise:line/predict": "on"},
    **{"password": "", "current": "", "late": "no", "joining": "open", "percent": "5"},
}
ASKED = "variant page about exercise search text do code next versions x y at degree sheet mark"
BODIES = [
    ("application/x-www-form-urlencoded", b"\xff\xfe=%ff%zz&&=&" + b"a=1&" * 6000),
    ("application/json", b'{"_csrf": [1]}'),
    ("multipart/form-data", b"--"),
    ("multipart/form-data; boundary=b", b"--b\r\nContent-Disposition: x\r\n\r\n\xff\r\n--b--"),
    ("multipart/form-data; boundary=b; charset=no", b"--b\r\n\0 nonsense"),
]
# These come last, since they put an end to what the others need.
ENDINGS = ("/delete", "/sign-out", "/match", "/unclaim", "/dismiss", "/code")


def odd_requests(dice, method, path, sound, rounds):
    def odd_in_an_address():
        return quote(dice.choice(ODD[1:])[:2000], safe="")

    for kind, body in BODIES if method == "POST" else []:
        yield path, {"content": body, "headers": {"content-type": kind}}
    for _ in range(rounds):
        query = "".join(f"&{name}={odd_in_an_address()}" for name in dice.sample(ASKED.split(), 2))
        spoilt = {
            name: dice.choice(ODD) for name in dice.sample(sorted(sound.keys() - {"_csrf"}), 6)
        }
        options = {"headers": dice.choice([{}, {"hx-request": "true"}])}
        options |= {"data": sound | spoilt} if method == "POST" else {}
        yield f"{path}?y=y&x=x{query}", options
        if (parts := list(re.finditer("[^/]+", path))) and dice.random() < 0.5:
            start, end = dice.choice(parts).span()
            yield path[:start] + odd_in_an_address() + path[end:], options


def test_no_route_crashes(client, clock, request):
    site, dice = Furnished(client, clock), random.Random(1)
    rounds = request.config.getoption("rounds")
    for method, route in sorted(ACCESS, key=lambda each: each[1].endswith(ENDINGS)):
        person = site.people[STUDENT if STUDENT in ACCESS[method, route] else TEACHER]
        sound = SOUND | site.form | {"_csrf": person.csrf}
        path = site.address(route).partition("?")[0]
        for address, options in odd_requests(dice, method, path, sound, rounds):
            reply = person.request(method, address, follow_redirects=False, **options)
            assert reply.status_code < 500, (address[:200], reply.text[-500:])
