import io
import json
import time
import zipfile
from datetime import timedelta

import pytest
from sqlmodel import SQLModel

from rungwise.accounts import guessing
from rungwise.cli import main
from rungwise.store.database import utc_now
from tests.places import options_for
from tests.web.forms import Page, solve

PASSWORD = "correct horse"
PREDICT = "/learn/line/predict"


def sign_up(client, name="Ada Lovelace", password=PASSWORD):
    return Page.at(client, "/sign-up").submit(name=name, password=password)


def sign_in(client, name="ada  LOVELACE ", password=PASSWORD, **more):
    return Page.at(client, "/sign-in").submit(name=name, password=password, **more)


def another_device(client):
    cookies = dict(client.cookies)
    client.cookies.clear()
    return cookies


def use(client, cookies):
    client.cookies.clear()
    client.cookies.set("rungwise", cookies["rungwise"], "testserver.local")


def is_signed_in(client):
    return "You are signed in" in Page.at(client, "/account").text


def test_a_guest_adds_a_name_and_keeps_everything_on_a_new_token(client):
    solve(client, "line/predict", 0)
    as_guest = dict(client.cookies)
    assert "signed in as Ada Lovelace" in sign_up(client).text
    assert Page.at(client, PREDICT).verdicts == {"prediction": "right"}
    use(client, as_guest)
    assert (Page.at(client, PREDICT).verdicts, is_signed_in(client)) == ({}, False)


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("ADA LOVELACE", PASSWORD, "is taken"),
        (" ", PASSWORD, "A name needs"),
        ("Bo", "short", "from 8"),
    ],
)
def test_a_sign_up_that_fails_says_why_and_keeps_the_name(client, name, password, cause):
    sign_up(client)
    another_device(client)
    page = sign_up(client, name, password)
    assert (cause in page.text, page.fields["name"]) == (True, name)


def test_signing_in_merges_guest_work_and_counts_a_variant_once(client, query):
    solve(client, "line/predict", 0)
    sign_up(client)
    another_device(client)
    solve(client, "line/predict", 0, prediction="54/2")
    solve(client, "line/predict", 1)
    Page.at(client, "/recall/line").submit(outcome="revealed").submit(outcome="knew")
    sign_in(client)
    assert query("SELECT count(*), count(DISTINCT person) FROM attempt") == [(3, 1)]
    assert query("SELECT count(*) FROM person") == [(1,)]
    page = Page.at(client, "/progress")
    assert "2 of 3 in a row" in page.text
    attempts = [Page.at(client, each.attrs["href"]) for each in page.all('.rows a[href^="/learn"]')]
    assert {"27", "54/2"} < {each.fields["prediction"] for each in attempts}
    assert "1 of 19 known" in Page.at(client, "/recall/line").text


@pytest.mark.parametrize("as_guest", [{"prediction": "28"}, {"_do": "show:solution"}])
def test_signing_in_is_not_a_second_first_try(client, query, as_guest):
    sign_up(client)
    Page.at(client, PREDICT).submit(prediction="(")
    another_device(client)
    Page.at(client, PREDICT).submit(**as_guest)
    sign_in(client)
    solve(client, "line/predict", 0)
    [(standing,)] = query("SELECT standing FROM attempt WHERE seed = '0'")
    assert standing in ("solved", "helped")
    assert query("SELECT showing FROM evidence") in ([("slip",)], [("aided",)])


def test_a_form_opened_before_the_session_ended_still_signs_in(client, clock):
    sign_up(client)
    form = Page.at(client, "/sign-in")
    clock.now += timedelta(hours=13)
    form.submit(name="Ada Lovelace", password=PASSWORD)
    assert is_signed_in(client)


def test_a_page_that_arrives_late_does_not_undo_a_sign_in(client):
    sign_up(client)
    another_device(client)
    form = Page.at(client, "/sign-in")
    asked_earlier = client.build_request("GET", PREDICT)
    form.submit(name="Ada Lovelace", password=PASSWORD)
    client.send(asked_earlier)
    assert is_signed_in(client)


def test_a_guest_who_comes_back_another_day_has_their_cookie_renewed(client):
    first = client.get(PREDICT)
    lives = {each.name: each.expires - time.time() for each in first.cookies.jar}
    assert sorted(round(life / 86400) for life in lives.values()) == [1, 400]
    use(client, another_device(client))
    assert client.get(PREDICT).cookies["rungwise"] == first.cookies["rungwise"]


def test_signing_in_as_another_does_not_take_the_first_accounts_work(client, query):
    sign_up(client)
    another_device(client)
    sign_up(client, "Bo")
    solve(client, "line/predict", 0)
    sign_in(client)
    assert (Page.at(client, PREDICT).verdicts, query("SELECT count(*) FROM person")) == ({}, [(2,)])


def test_signing_out_ends_the_session_and_clears_the_browser(client):
    page = sign_up(client)
    cookies = dict(client.cookies)
    response = client.post("/sign-out", data=page.fields, follow_redirects=False)
    assert (response.headers["clear-site-data"], dict(client.cookies)) == ('"storage"', {})
    use(client, cookies)
    assert not is_signed_in(client)


def test_a_session_can_be_ended_from_another_and_its_posts_are_not_kept(client, query):
    sign_up(client)
    sheet = Page.at(client, PREDICT)
    first = another_device(client)
    sign_in(client)
    page = Page.at(client, "/account").form('[action="/account/sessions"]')
    page.submit(session=page.one("[name=session]").attrs["value"])
    use(client, first)
    refused = sheet.submit(prediction="27")
    assert (refused.verdicts, query("SELECT count(*) FROM attempt")) == (
        {"prediction": "unsaved"},
        [(0,)],
    )


@pytest.mark.parametrize(("choice", "lasts"), [({}, False), ({"own_device": "on"}, True)])
def test_a_session_on_a_shared_computer_ends_by_itself(client, clock, choice, lasts):
    sign_up(client)
    sign_in(client, **choice)
    clock.now += timedelta(hours=13)
    assert is_signed_in(client) == lasts


def test_guessing_is_slowed_without_locking_out_the_class(client, clock, query, monkeypatch):
    monkeypatch.setattr(guessing, "SPRAYING", guessing.SPRAYING._replace(most=12))
    for name in ["Ada Lovelace", "Bo"]:
        sign_up(client, name)
        another_device(client)
    statuses = [sign_in(client, password="guess").response.status_code for _ in range(9)]
    assert statuses == [400] * 8 + [429]
    assert sign_in(client).response.status_code == 429
    sprayed = [sign_in(client, f"name {count // 3}").response.status_code for count in range(9)]
    assert sprayed[-3:] == [400, 400, 429]
    sign_in(client, "Bo")
    assert is_signed_in(client)
    clock.now += timedelta(minutes=16)
    assert (sign_in(client).response.status_code, query("SELECT * FROM tally")) == (200, [])


def test_a_reset_link_works_once_and_ends_other_sessions(client, clock, place, capsys):
    sign_up(client)
    old = another_device(client)
    clock.now = utc_now()
    assert main(["reset-link", "ada lovelace", "--url", "", *options_for(place)]) == 0
    link = capsys.readouterr().out.split()[0]
    Page.at(client, link).submit(password="a new password")
    assert (is_signed_in(client), client.get(link).status_code) == (True, 404)
    use(client, old)
    assert not is_signed_in(client)
    assert "do not match" in sign_in(client).text
    assert main(["reset-link", "nobody", *options_for(place)]) == 2


def test_changing_a_password_needs_the_old_one(client):
    form = '[action="/account/password"]'
    assert (
        "do not match"
        in sign_up(client).form(form).submit(current="no", password="a new password").text
    )
    Page.at(client, "/account").form(form).submit(current=PASSWORD, password="a new password")
    another_device(client)
    sign_in(client, password="a new password")
    assert is_signed_in(client)


def test_all_their_data_can_be_downloaded_and_then_deleted(client, query):
    solve(client, "line/predict", 0, prediction="15")
    Page.at(client, "/recall/line").submit(outcome="revealed")
    client.post("/data", data=Page.at(client, "/data").fields | {"pasted": "x,y\n1,2\n"})
    page = sign_up(client)
    bundle = zipfile.ZipFile(io.BytesIO(client.get("/account/rungwise.zip").content))
    kept = json.loads(bundle.read("rungwise.json"))
    assert (kept["event"][0]["text"], kept["person"][0]["password"]) == ("15", None)
    assert all(kept.values())
    assert bundle.read(bundle.namelist()[1]) == b"x,y\n1,2\n"
    page.form('[action="/account/delete"]')
    assert "do not match" in page.submit(sure="on", current="no").text
    page.submit(sure="on", current=PASSWORD)
    left = [name for name in SQLModel.metadata.tables if query(f"SELECT * FROM {name}")]
    assert sorted(left) == ["revision", "setting", "tally"]  # of hashes, for 15 minutes
