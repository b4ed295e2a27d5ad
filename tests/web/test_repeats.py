"""A form that is sent twice counts once, and its second reply is as good as its first."""

import threading

from tests.faults.hall import browser
from tests.server import Server
from tests.web.forms import Page
from tests.web.school import DUE, FOUR, Someone

ACCOUNT = {"name": "Ada Lovelace", "password": "correct horse"}


def test_a_second_sign_up_is_signed_in_though_the_first_reply_was_lost(client, query):
    ada = Someone(client)
    ada.at("/learn/line/predict").submit(prediction="27")
    page, before = ada.at("/sign-up"), ada.cookies
    page.submit(ACCOUNT)
    ada.cookies = before
    assert "Ada Lovelace" in page.submit(ACCOUNT).text
    assert ada.at("/learn/line/predict").verdicts == {"prediction": "right"}
    assert query("SELECT count(*) FROM person") == [(1,)]
    assert b"rungwise=" not in bytes(query("SELECT reply FROM posting")[0][0])


def test_nobody_else_gets_that_reply(client):
    page = Someone(client).at("/sign-up")
    page.submit(ACCOUNT)
    other = Someone(client)
    other.at("/")
    assert other.post("/sign-up", data=page.fields | ACCOUNT).status_code == 403


def test_a_double_press_makes_one_class_and_one_assignment(school, query):
    page = school.teacher.at("/teach").form('form[action="/teach/classes"]')
    assert len({page.submit(title="Second", zone="Europe/London").path for _ in range(2)}) == 1
    page = school.page("/new-assignment")
    for _ in range(2):
        page.submit({f"exercise:{FOUR}": "on"}, title="Week 1", due=DUE)
    assert [query(f"SELECT count(*) FROM {name}") for name in ("course", "assignment")] == [
        [(2,)],
        [(1,)],
    ]


def test_going_back_to_an_earlier_value_is_no_repeat(school, query):
    page = school.page("/settings")
    for title in ["One", "Two", "One"]:
        page.submit(title=title)
    assert query("SELECT title FROM course") == [("One",)]


def test_nor_is_the_same_form_from_a_fresh_page_or_much_later(school, query):
    for wait in (0, 0, 2):
        if not wait:
            page = school.teacher.at("/teach").form('form[action="/teach/classes"]')
        school.wait(minutes=wait)
        page.submit(title="Second", zone="Europe/London")
    assert query("SELECT count(*) FROM course") == [(4,)]


def test_two_clicks_that_reach_two_servers_at_once(place, query):
    with Server(place) as one, Server(place) as two:
        clients, pages = [browser(one.address), browser(two.address)], []
        fields = Page.at(clients[0], "/sign-up").fields | ACCOUNT
        clients[1].cookies = clients[0].cookies

        def click(client):
            pages.append(client.post("/sign-up", data=fields))

        clicks = [threading.Thread(target=click, args=[client]) for client in clients]
        for each in clicks:
            each.start()
        for each in clicks:
            each.join()
    assert [(page.status_code, "Ada Lovelace" in page.text) for page in pages] == [(200, True)] * 2
    assert query("SELECT count(*) FROM person") == [(1,)]
