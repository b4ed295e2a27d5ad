"""Owners, instructors and assistants. Which routes admit each is in `test_access.py`."""

import pytest

from tests.web.routes import ACCESS, ASSISTANT, ELSEWHERE, STAFF, Furnished
from tests.web.school import School, Someone


@pytest.fixture
def site(client, clock):
    return Furnished(client, clock)


def test_no_page_shows_an_assistant_another_section_or_a_way_that_is_closed(site):
    pages = [path for (method, path), rule in ACCESS.items() if method == "GET" and rule <= STAFF]
    site.school.wait(days=8)
    for path in pages:
        if ELSEWHERE in ACCESS["GET", path]:
            assert "Ada" not in site.people[ELSEWHERE].get(site.address(path)).text, path
    assistant, tried = site.people[ASSISTANT], set()
    for path in [each for each in pages if ASSISTANT in ACCESS["GET", each]]:
        page = assistant.at(site.address(path))
        assert "/claim/" not in page.response.text
        assert site.parts["code"] not in page.response.text
        for address in {each.attrs["href"] for each in page.all('a[href^="/teach"]')} - tried:
            tried.add(address)
            assert assistant.get(address).status_code == 200, (path, address)
        for form in page.all('main form[method="post"][action^="/teach"]'):
            reply = assistant.post(form.attrs["action"], data={"_csrf": assistant.csrf})
            assert reply.status_code != 403, (path, form.attrs["action"])


def test_an_assistant_follows_their_sections_and_is_no_instructor(school):
    def seen():
        return al.at(f"{school.home}/students").texts("tbody th")

    ada, bo = school.student("Ada"), school.student("Bo")
    school.about(ada).form('[action$="/section"]').submit(section="Monday")
    al = school.assistant("Al", "Monday")
    assert (seen(), al.at("/teach").status) == (["Ada"], 403)
    assert al.at("/").follow("Assist in Statistics 101").path == school.home
    school.about(bo).form('[action$="/section"]').submit(section=" monday ")
    assert seen() == ["Ada", "Bo"]
    school.about(ada).form('[action$="/section"]').submit(section="")
    assert seen() == ["Bo"]
    sections = school.page("/settings").form('[action$="/assistants"]')
    assert "tick either" in sections.submit({"section:Monday": ""}).text
    sections.submit({"section:Monday": "", "whole": "on"})
    assert seen() == ["Ada", "Bo"]
    school.page("/settings").form('[action$="/dismiss"]').submit()
    assert al.at(school.home).status == 403


def test_a_section_that_was_set_by_hand_outlasts_a_match_and_a_freeing(school, query):
    school.about(school.student("Ada")).form('[action$="/section"]').submit(section="Monday")
    school.bring_roster("Name,ID\nAda Lovelace,7").submit()
    school.page("/matches").submit()
    for _twice in range(2):
        school.teacher.send(f"{school.home}/students/2/unclaim")
    assert query("SELECT name, section FROM seat WHERE person IS NOT NULL") == [("Ada", "Monday")]


def test_only_an_owner_removes_an_instructor_or_makes_an_owner(school, query):
    co, home = school.colleague("Co"), school.home
    [(owner,), (colleague,)] = query("SELECT person FROM teacher ORDER BY person")
    assert "Only an owner" in co.send(f"{home}/dismiss", person=owner).text
    assert co.send(f"{home}/invitations", role="owner").status == 403
    assert "Delete the class" not in co.at(f"{home}/settings").text
    assert "no owner" in school.teacher.send(f"{home}/dismiss", person=owner).text
    school.teacher.send(f"{home}/owners", person=colleague, owns="yes")
    co.send(f"{home}/dismiss", person=owner)
    assert school.page().status == 404


def test_an_invitation_takes_no_rights_away_and_lets_no_student_mark_themselves(school):
    link = school.teacher.send(f"{school.home}/invitations", role="assistant", whole="on")
    link = link.texts("#link")[0]
    assert "is a student in the class" in school.student().at(link).submit().text
    school.teacher.at(link).submit()
    assert "Delete the class" in school.page("/settings").text


def test_an_instructor_elsewhere_gains_nothing_by_assisting_or_by_a_reset(school, client, clock):
    other, al = School(client, clock, "Another Teacher"), school.assistant("Al")
    link = school.teacher.send(f"{school.home}/invitations", role="assistant", whole="on")
    other.teacher.at(link.texts("#link")[0]).submit()
    school.student()
    assert other.teacher.send(f"{school.home}/students/1/reset").status == 403
    al.at(other.join).submit()
    assert "outside your classes" in other.about(al).form('[action$="/reset"]').submit().text
    assert Someone(client).at(school.home).path == "/sign-in"
