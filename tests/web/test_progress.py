from datetime import timedelta

import pytest

from tests.helpers import BANK
from tests.web.forms import Page, solve

UNFINISHED = "You have not finished this sheet."


def advice(client):
    box = Page.at(client, "/").one(".next-step")
    return box.css_first("a").attrs["href"].partition("?")[0], box.css_first(".aside").text()


def onward(client):
    return Page.at(client, "/").one(".next-step a").attrs["href"]


def place_of(address):
    name, _, number = str(address).partition("/learn/")[2].partition("?variant=")
    return name, int(number or 0)


def tick(client, *ladders):
    fields = {"_csrf": Page.at(client, "/progress").fields["_csrf"]}
    client.post("/progress", data=fields | {f"ladder-{name}": "on" for name in ladders})


def know_a_card(client):
    Page.at(client, "/recall").submit(outcome="revealed").submit(outcome="knew")


def begin_test(client, ladder="line"):
    return Page.at(client, "/").form(f'[action="/test-out/{ladder}"]').submit()


def test_the_next_rung_follows_the_students_work(client):
    assert advice(client)[0] == "/learn/line/read-the-line"
    page = Page.at(client, "/learn/line/predict").submit(prediction="20")
    assert advice(client) == ("/learn/line/predict", UNFINISHED)
    page.submit(prediction="27").submit(_do="new")
    assert advice(client) == ("/learn/line/spot-the-residual", "This is the next rung.")
    assert "1 of 22 climbed" in Page.at(client, "/").text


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
        solve(client, "line/fit-three-points", number)
    assert "upside down" in (text := Page.at(client, "/progress").text)
    assert "2 times; still to watch for" in text
    assert "“The slope” has not come out right" in advice(client)[1]
    assert Page.at(client, "/recall").one("#card").attrs["action"] == "/recall/line/slope"
    for number in (3, 4):
        solve(client, "line/fit-three-points", number)
    assert "2 times; ✓ stopped" in Page.at(client, "/progress").text


@pytest.mark.parametrize("name", ["line/identical-x", "line/whole-fit"])
def test_solving_a_hard_rung_skips_nothing_unless_it_was_chosen_as_a_test(client, name):
    solve(client, name, 0)
    page = Page.at(client, "/")
    assert (page.texts(".tally")[0], page.all(".rung.skipped")) == ("1 of 22 climbed", [])


def test_a_test_skips_the_rungs_whose_skills_it_covers_and_calls_them_skipped(client):
    sheet = begin_test(client)
    assert "This sheet is a test" in sheet.text
    solve(client, *place_of(sheet.response.url))
    page = Page.at(client, "/")
    assert page.texts(".tally")[0] == "1 of 22 climbed, 6 skipped"
    assert page.texts(".rung.skipped .standing") == ["skipped"] * 6
    skipped = [each.attrs["href"] for each in page.all(".rung.skipped a")]
    assert "/learn/line/raw-sums" not in skipped  # the one skill that the whole fit does not use
    assert all(title in sheet.texts("#test")[0] for title in page.texts(".rung.skipped a"))


@pytest.mark.parametrize("lapse", [{"slope": "-777"}, {"_do": "show:hint:x_mean"}])
def test_a_test_with_a_slip_or_a_hint_skips_nothing_and_can_be_sat_again(client, lapse):
    first = begin_test(client).submit(lapse).response.url
    solve(client, *place_of(first.copy_with(fragment=None)))
    assert Page.at(client, "/").texts(".tally")[0] == "1 of 22 climbed"
    solve(client, *place_of(begin_test(client).response.url))
    assert "6 skipped" in Page.at(client, "/").text


def test_continue_keeps_to_the_chosen_ladders(client):
    last = list(BANK.ladders.values())[-1]
    tick(client, last.file.id)
    assert advice(client)[0] == f"/learn/{last.exercises[0].id}"


def test_unticking_every_ladder_leaves_none_ticked(client):
    tick(client)
    page = Page.at(client, "/progress")
    assert (page.all("[checked]"), "You have ticked no ladders" in page.text) == ([], True)


def test_following_continue_masters_every_skill_before_it_says_so(client):
    """After testing out, which leaves skills that only a skipped rung shows."""
    tick(client, "line")
    solve(client, *place_of(begin_test(client).response.url))
    for _ in range(120):
        if (address := onward(client)) == "/revise":
            break
        know_a_card(client) if address == "/recall" else solve(client, *place_of(address))
    page = Page.at(client, "/progress")
    assert "In the ladders that you ticked, you have mastered every skill" in page.text
    skills = {skill for each in BANK.ladders["line"].exercises for skill in each.skills}
    assert page.text.count("✓ mastered") == len(skills)
    assert "That is all for today" in Page.at(client, "/recall").text


@pytest.mark.parametrize("before", [{}, {"slope": "-777"}, {"_do": "show:solution"}])
def test_continue_goes_back_to_a_half_done_sheet(client, before):
    """Of a rung that is already climbed, whose skill is weak, or that was solved with help."""
    sheet = "/learn/line/fit-three-points?variant="
    for number in (1, 2):
        Page.at(client, f"{sheet}{number}").submit(before)
        solve(client, "line/fit-three-points", number)
    Page.at(client, f"{sheet}3").submit(x_mean="-777")
    assert (onward(client), advice(client)[1]) == (f"{sheet}3", UNFINISHED)


def test_practice_for_a_weak_skill_finishes_its_sheet_before_beginning_another(client):
    for number in (1, 2):
        solve(client, "line/predict", number, prediction="-777")
    solve(client, "line/u-shaped-residuals", 0)
    assert onward(client) == "/learn/line/predict?variant=2"


def test_continue_offers_new_cards_once_there_are_a_few(client):
    solve(client, "line/fit-three-points", 0)
    count = Page.at(client, "/recall").texts(".aside")[0].split()[0]
    assert advice(client) == ("/recall", f"{count} cards are waiting to be learned.")


def test_a_wrong_answer_after_a_hint_ends_mastery(client):
    for number in (1, 2, 3):
        solve(client, "line/predict", number)
    page = Page.at(client, "/learn/line/predict?variant=4").submit(_do="show:hint:prediction")
    assert "Reading and using a line ✓ mastered" in Page.at(client, "/progress").text
    page.submit(prediction="-777")
    assert "Reading and using a line 0 of 3 in a row" in Page.at(client, "/progress").text


def test_a_revision_set_can_be_gone_back_to_until_it_is_finished(client):
    for name in ["line/predict", "line/fit-three-points"]:
        solve(client, name, 0)
    first = Page.at(client, "/revise")
    address = first.response.url
    for link in first.all(".rows a"):
        assert Page.at(client, "/").follow("Revise").response.url == address
        solved = solve(client, *place_of(link.attrs["href"]))
        assert solved.follow("Back to your revision set").response.url == address
    second = Page.at(client, "/revise")
    third = second.submit().response.url
    assert len({address, second.response.url, third}) == 3
    assert Page.at(client, "/revise").response.url == third


def test_every_attempt_at_an_exercise_can_be_reached_from_its_page(client):
    solve(client, "line/rescale-x", 0, **{"own-words": "My reasons."})
    for number in range(1, 17):
        Page.at(client, f"/learn/line/rescale-x?variant={number}").submit({"own-words": "More"})
    listed = Page.at(client, "/learn/line/rescale-x").follow("See all of your attempts")
    earlier = listed.one('a:lexbor-contains("Earlier ones")').attrs["href"]
    first = Page.at(client, listed.path + earlier).follow("The original numbers")
    assert first.fields["own-words"] == "My reasons."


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


def test_past_attempts_leave_out_an_exercise_since_kept_for_assignments(client, monkeypatch):
    solve(client, "line/predict", 0)
    monkeypatch.setattr(BANK, "for_assignments", {"line/predict": BANK.exercises["line/predict"]})
    assert Page.at(client, "/progress").all('.rows a[href^="/learn"]') == []
