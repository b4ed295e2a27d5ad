"""A class's ladders, its total, and the small things on the way to them."""

import re

import pytest

from rungwise.teaching.reports.storyless import storyless
from tests.helpers import BANK
from tests.web.forms import solve
from tests.web.school import School, Someone

LINE = [each.id for each in BANK.ladders["line"].exercises]


def arrange(school, *shown, **places):
    """Shows only these ladders, unless none is named."""
    hidden = {f"show:{name}": "" for name in BANK.ladders if shown and name not in shown}
    return school.page("/settings/ladders").submit(hidden | places)


def rungs(student):
    return [each.attrs["href"].removeprefix("/learn/") for each in student.at("/").all(".rung a")]


def continues_to(student):
    return student.at("/").one(".next-step a").attrs["href"].removeprefix("/learn/")


def rungs_of(*ladders):
    return [each.id for name in ladders for each in BANK.ladders[name].exercises]


def test_the_home_page_and_continue_follow_the_class(school, client):
    ada, guest = school.student(), Someone(client)
    whole = rungs(guest)
    arrange(school, "line", "inference", **{"place:inference": "1"})
    assert rungs(ada) == rungs_of("inference", "line")
    assert continues_to(ada) == rungs(ada)[0]

    arrange(school, "line", **{f"show:{LINE[0]}": "", f"place:{LINE[-1]}": "2"})
    assert rungs(ada) == [LINE[-1], *LINE[1:-1]]
    assert continues_to(ada) == LINE[-1]
    assert ada.at(f"/learn/{LINE[0]}").status == 200
    assert rungs(guest) == whole
    school.about(ada).form('[action$="/removal"]').submit()
    assert rungs(ada) == whole


def test_a_solved_rung_leads_to_the_next_in_the_class(school):
    ada, at = school.student(), LINE.index("line/predict")
    arrange(school, "line", **{f"show:{LINE[at + 1]}": ""})
    page = solve(ada, "line/predict", 3)
    reply = ada.post(page.path, data=page.fields, headers={"HX-Request": "true"})
    for html in (page.response.text, reply.text):
        assert re.findall(r'href="/learn/([^"]+)">Next', html) == [LINE[at + 2]]


def test_a_student_in_two_classes_sees_what_either_shows(school, client, clock):
    ada, other = school.student(), School(client, clock, "Another Teacher")
    arrange(school, "inference")
    ada.at(other.join).submit()
    assert rungs(ada)[0] == rungs_of("inference")[0]
    assert set(rungs(ada)) == set(BANK.exercises)
    arrange(other, "line")
    assert rungs(ada) == rungs_of("line", "inference")


def test_a_ladder_that_the_class_shows_later_is_ticked(school):
    ada = school.student()
    arrange(school, "line")
    ada.at("/progress").submit()
    school.page("/settings/ladders").submit(do="reset")
    assert ada.at("/progress").fields["ladder-inference"] == "on"
    arrange(school, "none of them")
    assert "Your class has no ladders" in ada.at("/").text


def test_a_bad_place_loses_nothing_and_no_change_stores_nothing(school, query):
    page = arrange(school, "line", **{"place:line": "first"})
    assert "must be a whole number" in page.texts(".alarm")[0]
    assert (page.fields["place:line"], "show:inference" in page.fields) == ("first", False)
    arrange(school)
    assert query("SELECT ladders FROM course") == [(None,)]


@pytest.fixture
def graded(school):
    """Ada has 90, 40 and 70 for homework and 50 for an exam. A fifth assignment is still open."""
    school.student()
    for task, percent in enumerate([90, 40, 70, 50, 10], 1):
        school.assign(
            title=f"Week {task}", due=f"2027-03-{task + (20 if task == 5 else 1):02}T12:00"
        )
        school.teacher.send(
            f"{school.home}/students/1/override", task=task, percent=percent, reason="x"
        )
    school.wait(days=7)
    return school


def test_the_total_is_weighted_and_drops_the_lowest(graded):
    def total(**changes):
        page = graded.page("/gradebook/total").submit(changes)
        excel, moodle, canvas = [
            graded.table(f"/gradebook/{kind}.csv") for kind in ("excel", "moodle", "canvas")
        ]
        assert excel[0][-1] == moodle[0][-1] == canvas[0][-1] == "Course total"
        assert f"{excel[1][-1]}%" == f"{moodle[1][-1]}%" == canvas[2][-1] == page.texts("td")[-1]
        return float(excel[1][-1])

    assert graded.table("/gradebook/excel.csv")[0][-1] == "Week 5"
    assert total() == (90 + 40 + 70 + 50) / 4
    weights = {"weight:1": "10", "weight:2": "20", "weight:3": "30", "weight:4": "40", "drop:4": ""}
    assert total(**weights) == 9 + 8 + 21 + 20
    assert total(drop_lowest="1") == 0.6 * (90 + 3 * 70) / 4 + 20
    assert total(drop_lowest="9") == 0.6 * 90 + 20
    assert total(**{"weight:4": "0"}) == 90
    graded.page("/gradebook/total").submit(do="remove")
    assert graded.table("/gradebook/excel.csv")[0][-1] == "Week 5"


@pytest.mark.parametrize("weight", ["nan", "-1"])
def test_a_bad_weight_saves_none(school, query, weight):
    school.assign()
    school.assign(title="Exam")
    page = school.page("/gradebook/total").submit({"weight:1": "2,5", "weight:2": weight})
    assert "The weight of “Exam” must be a number" in page.texts(".alarm")[0]
    assert (page.fields["weight:1"], query("SELECT * FROM weighting")) == ("2,5", [])


def test_a_wrong_code_can_be_tried_again(school, client):
    guest = Someone(client)
    for wrong in ("WRONG", "???"):
        page = guest.at(f"/join?code={wrong}")
        assert (page.status, page.fields) == (404, {"code": wrong})
        assert "No class has that code" in page.text
    assert guest.at(f"/join?code=http://testserver{school.join}").path == school.join


def test_a_student_who_joined_by_code_has_no_place_to_free(school):
    ada = school.student()
    assert "Free this place" not in school.about(ada).text
    assert school.teacher.send(f"{school.home}/students/1/unclaim").status == 400
    assert school.page("/students").texts("tbody th") == [ada.name]


def test_the_heat_map_names_no_story(school):
    solve(school.student(), "line/predict", 3, prediction="-1")
    assert "1 Predicted y" in school.page().texts(".spots li")
    for exercise in BANK.exercises.values():
        words = {each for story in exercise.stories[:1] for each in story.values()}
        words &= {each for each in words if isinstance(each, str) and len(each) > 8}
        words -= {
            each for story in exercise.stories[1:] or exercise.stories for each in story.values()
        }
        variant = storyless(exercise)
        names = " ".join(map(variant.name_of, exercise.quantities)).lower()
        assert not [each for each in words if each.lower() in names], exercise.id
