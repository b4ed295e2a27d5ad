import io
import json
import time
import zipfile
from datetime import timedelta

import pytest
from argon2 import PasswordHasher, Type, extract_parameters
from sqlmodel import SQLModel

from rungwise.accounts import guessing, people
from rungwise.accounts.devices import device_named
from rungwise.cli import main
from rungwise.store.database import utc_now
from tests.places import options_for
from tests.web.forms import Page, solve
from tests.web.school import Someone

PASSWORD = "correct horse"
PREDICT = "/learn/line/predict"
REAL_HASHER = people._hasher  # which a fixture replaces with a quick one
FIREFOX = "Mozilla/5.0 (Windows NT 10.0; Win64; x64; rv:128.0) Gecko/20100101 Firefox/128.0"
WEBKIT = "Mozilla/5.0 ({}) AppleWebKit/537.36 (KHTML, like Gecko) {} Safari/537.36"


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
    assert (response.headers["location"], dict(client.cookies)) == ("/#signed-out", {})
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
        "not your current password"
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
    assert "not your password, so nothing was deleted" in page.submit(sure="on", current="no").text
    page.submit(sure="on", current=PASSWORD)
    left = [name for name in SQLModel.metadata.tables if query(f"SELECT * FROM {name}")]
    assert sorted(left) == ["posting", "revision", "setting", "tally"]  # two hold brief hashes


def notice(someone, address="/"):
    return "".join(someone.at(address).texts("#notice"))


def signed_in_again(client, name="Ada"):
    someone = Someone(client)
    sign_in(someone, name)
    return someone


@pytest.mark.parametrize("how", ["time", "new password", "row cleared", "account deleted"])
def test_an_ended_session_says_so_until_that_is_answered(client, clock, query, how):
    elsewhere, ada = Someone(client, "Ada"), signed_in_again(client)
    assert notice(ada) == ""
    if how == "time":
        clock.now += timedelta(hours=13)
    elif how == "new password":
        elsewhere.send("/account/password", current=PASSWORD, password="a new password")
    elif how == "row cleared":
        query("DELETE FROM login")
    else:
        elsewhere.send("/account/delete", current=PASSWORD, sure="on")
    for address in [PREDICT, "/", "/glossary", "/sign-in"]:
        assert "You were signed out" in notice(ada, address)
    page = ada.at(PREDICT).follow("Go on as a guest")
    assert (page.path, page.texts("#notice")) == (PREDICT, [])


def test_work_sent_after_a_session_ends_says_so_and_signing_in_leads_back(client, clock):
    Someone(client, "Ada")
    sheet = signed_in_again(client).at(PREDICT)
    clock.now += timedelta(hours=13)
    refused = sheet.submit(prediction="27")
    assert "You were signed out" in refused.text
    back = refused.follow("Sign in").submit(name="Ada", password=PASSWORD)
    assert (back.path, back.texts("#notice")) == (PREDICT, [])


def test_a_form_sent_after_a_session_ends_says_so(client, clock):
    page = sign_up(client)
    clock.now += timedelta(hours=13)
    refused = page.form('[action="/account/password"]').submit(current=PASSWORD, password="x" * 8)
    assert (refused.status, "you were signed out" in refused.text) == (403, True)


def test_whoever_signs_out_is_not_told_that_they_were_signed_out(client):
    ada = Someone(client, "Ada")
    assert (ada.send("/sign-out").texts("#notice"), notice(ada)) == ([], "")


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("Ada", "Your account and all your work have been deleted."),
        (None, "All your work has been deleted."),
    ],
)
def test_deleting_is_confirmed_once(client, name, said):
    solve(someone := Someone(client, name), "line/predict", 0)
    page = someone.send("/account/delete", current=PASSWORD, sure="on")
    assert (page.texts("#notice"), notice(someone)) == ([said], "")


@pytest.mark.parametrize(("choice", "lasts"), [({}, False), ({"own_device": "on"}, True)])
@pytest.mark.parametrize("way", ["changed", "reset"])
def test_a_new_password_keeps_them_signed_in_as_they_chose(client, clock, way, choice, lasts):
    page = Page.at(client, "/sign-up").submit(choice, name="Ada", password=PASSWORD)
    if way == "changed":
        page.form('[action="/account/password"]').submit(current=PASSWORD, password="x" * 8)
    else:
        token = client.app.state.site.database.write_now(people.issue_reset, 1, clock.now)
        Page.at(client, f"/reset/{token}").submit(choice, password="x" * 8)
    clock.now += timedelta(days=30)
    assert is_signed_in(client) == lasts


def test_a_refused_sign_in_keeps_the_tick(client):
    assert sign_in(client, own_device="on").fields["own_device"] == "on"


def test_sessions_are_told_apart_by_device_and_local_time(client):
    client.headers["user-agent"] = FIREFOX
    Someone(client, "Ada")
    client.headers["user-agent"] = WEBKIT.format("Linux; Android 10; K", "Chrome/130.0 Mobile")
    phone = signed_in_again(client)
    phone.cookies["zone"] = "Asia/Kolkata"
    assert phone.at("/account").texts(".rows li") == [
        "Firefox on Windows since 1 March 2027, 14:30; until 28 August 2027, 14:30 End it",
        "Chrome on Android since 1 March 2027, 14:30; until 2 March 2027, 02:30 this browser",
    ]


@pytest.mark.parametrize(
    ("agent", "named"),
    [
        (WEBKIT.format("Windows NT 10.0", "Chrome/130.0") + " Edg/130.0", "Edge on Windows"),
        (WEBKIT.format("iPhone; CPU iPhone OS 17_0", "Version/17.0"), "Safari on an iPhone"),
        (WEBKIT.format("X11; CrOS x86_64", "Chrome/130.0"), "Chrome on a Chromebook"),
        ("<b>curl</b>", "A browser"),
    ],
)
def test_a_device_is_named_in_our_own_words(agent, named):
    assert device_named(agent) == named


@pytest.mark.parametrize(
    ("typed", "shown", "also"),
    [
        ("علی\u200cرضا", "علی\u200cرضا", "علیرضا"),
        ("ශ්\u200dරී", "ශ්\u200dරී", "ශ්රී"),
        ("\u200fדנה\u200e", "דנה", "דנה"),
    ],
)
def test_a_name_may_hold_what_its_script_is_spelled_with(client, typed, shown, also):
    assert sign_up(client, typed).texts("main strong") == [shown]
    assert "is taken" in sign_up(Someone(client), also).text
    assert is_signed_in(signed_in_again(client, also))


@pytest.mark.parametrize("name", ["\u200c \u200d", "Ada\u202eecalevoL", "A\x07da"])
def test_a_name_may_not_be_unseen_or_control_the_page(client, name):
    assert "A name needs" in sign_up(client, name).text


def test_passwords_are_hashed_at_owasps_setting_and_older_hashes_still_verify(
    client, query, monkeypatch
):
    monkeypatch.setattr(people, "_hasher", REAL_HASHER)
    Someone(client, "Ada")
    used = extract_parameters(query("SELECT password FROM person")[0][0])
    assert (used.type, used.memory_cost, used.time_cost, used.parallelism) == (Type.ID, 19456, 2, 1)
    older = PasswordHasher(time_cost=3, memory_cost=65536, parallelism=4).hash(PASSWORD)
    query(f"UPDATE person SET password = '{older}'")
    assert is_signed_in(signed_in_again(client))
