from datetime import timedelta

from tests.helpers import BANK
from tests.web.forms import Page, solve


def advice(client):
    box = Page.at(client, "/").one(".next-step")
    return box.css_first("a").attrs["href"].partition("?")[0], box.css_first(".aside").text()


def test_the_next_rung_follows_the_students_work(client):
    assert advice(client)[0] == "/learn/line/read-the-line"
    page = Page.at(client, "/learn/line/predict").submit(prediction="20")
    assert advice(client) == ("/learn/line/predict", "You have begun this rung.")
    page.submit(prediction="27").submit(_do="new")
    assert advice(client) == ("/learn/line/spot-the-residual", "This is the next rung.")
    assert "1 of 21 climbed" in Page.at(client, "/").text


def test_copying_the_solution_does_not_climb_the_rung(client):
    Page.at(client, "/learn/line/predict").submit(_do="show:solution").submit(prediction="27")
    assert "solved it with help" in advice(client)[1]


def test_a_skill_is_mastered_fades_and_comes_back_for_one_problem(client, clock):
    for number in (1, 2, 2):
        solve(client, "line/predict", number)
    assert "Reading and using a line 2 of 3 in a row" in Page.at(client, "/progress").text
    solve(client, "line/predict", 3)
    assert Page.at(client, "/").one(".rung.mastered a").text() == "Make a prediction"
    clock.now += timedelta(days=9)
    assert advice(client) == (
        "/learn/line/predict",
        "“Reading and using a line” is fading. One problem will keep it.",
    )
    solve(client, "line/predict", 4)
    assert advice(client)[1] == "This is the next rung."


def test_a_repeated_mistake_is_listed_brings_its_card_and_can_stop(client):
    for number in (1, 2):
        values = BANK.exercises["line/fit-three-points"].draw(number).values
        solve(client, "line/fit-three-points", number, slope=str(1 / values["slope"]))
    assert "upside down" in (text := Page.at(client, "/progress").text)
    assert "2 times; still to watch for" in text
    assert "“The slope” has not come out right" in advice(client)[1]
    assert Page.at(client, "/recall").one("#card").attrs["action"] == "/recall/line/slope"
    for number in (3, 4):
        solve(client, "line/fit-three-points", number)
    assert "2 times; ✓ stopped" in Page.at(client, "/progress").text


def test_testing_out_skips_the_lower_rungs(client):
    link = Page.at(client, "/").one('a:lexbor-contains("Test out of L1 and L2")').attrs["href"]
    name, _, number = link.removeprefix("/learn/").partition("?variant=")
    solve(client, name, int(number))
    page = Page.at(client, "/")
    assert len(page.all(".rung.tested-out")) == 7
    assert BANK.exercises[advice(client)[0].removeprefix("/learn/")].file.level >= 3


def test_continue_keeps_to_the_chosen_ladders(client):
    last = list(BANK.ladders.values())[-1]
    token = Page.at(client, "/progress").fields["_csrf"]
    client.post("/progress", data={"_csrf": token, f"ladder-{last.file.id}": "on"})
    assert advice(client)[0] == f"/learn/{last.exercises[0].id}"


def test_revision_is_about_twenty_minutes_with_the_weakest_skill_first(client):
    for exercise in BANK.ladders["line"].exercises[:12]:
        solve(client, exercise.id, 1)
    solve(client, "line/r-squared", 2, r2="7")
    page = Page.at(client, "/revise")
    links = [
        each.attrs["href"].removeprefix("/learn/").split("?variant=")
        for each in page.all(".rows a")
    ]
    chosen = [BANK.exercises[name] for name, _ in links]
    assert "r-squared" in chosen[0].skills
    assert 17 <= sum(each.minutes for each in chosen) <= 22
    assert len(set(chosen)) == len(chosen) > 2
    solve(client, links[0][0], int(links[0][1]))
    assert "solved first time" in Page.at(client, str(page.response.url)).text


def test_past_attempts_can_be_reopened_a_page_at_a_time(client):
    for number in range(17):
        solve(client, "line/predict", number)
    links = Page.at(client, "/progress?page=1").all('.rows a[href^="/learn"]')
    assert [each.attrs["href"][-1] for each in links] == ["1", "0"]
