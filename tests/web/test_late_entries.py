"""What the server does for the browser's outbox."""

import json

import pytest
from selectolax.lexbor import LexborHTMLParser

FOUR = "/learn/line/fit-four-points"


def post(client, over=None, **texts):
    who = LexborHTMLParser(client.get("/who").text).css_first("#who").attributes
    form = {"_csrf": who["data-csrf"], "_over": json.dumps(over or {}), **texts}
    return client.post(FOUR, data=form, headers={"HX-Request": "true", "X-Request": "r1"})


def held(client, field):
    return LexborHTMLParser(client.get(FOUR).text).css_first(f"[name={field}]").attributes["value"]


@pytest.mark.parametrize(
    ("stored", "over"), [("7", ["7"]), ("7", ["", "7"]), ("", ["7"]), ("1.5", [""])]
)
def test_a_late_entry_replaces_what_it_has_seen_or_a_blank(client, stored, over):
    post(client, x_mean=stored)
    reply = post(client, {"x_mean": over}, x_mean="1.5")
    assert (reply.status_code, reply.headers["x-receipt"]) == (200, "r1")
    assert held(client, "x_mean") == "1.5"


@pytest.mark.parametrize("drafts", ["", "x_mean"])
def test_it_never_replaces_what_it_has_not_seen(client, drafts):
    post(client, x_mean="7", _drafts=drafts)
    reply = post(client, {"x_mean": [""], "sxx": [""]}, x_mean="1.5", sxx="5")
    assert (reply.status_code, reply.json()) == (412, {"x_mean": "7"})
    assert (held(client, "x_mean"), held(client, "sxx") or "") == ("7", "")


def test_a_refusal_has_a_receipt_too(client):
    reply = post(client, {"x_mean": "not a list"}, x_mean="1.5")
    assert (reply.status_code, reply.headers["x-receipt"]) == (400, "r1")
