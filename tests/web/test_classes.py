"""Instructors, joining, rosters, and the files that go back to an LMS."""

import pytest

from rungwise.cli import main
from rungwise.store.database import utc_now
from tests.places import options_for
from tests.web.school import School, Someone, by_hand, sheet

CANVAS = """Student,ID,SIS User ID,SIS Login ID,Section,Quiz (12)
    Points Possible,,,,,10
"Lovelace, Ada",501,00417,ada,Group A,9
"Gauß, Carl",502,00418,carl,Group B,
"Student, Test",999,,f00,Group A,
"""


def links(school):
    return {row[0]: row[-1] for row in school.table("/claim-links.csv")[1:]}


def test_an_invitation_works_once_and_only_for_a_week(school, client):
    def invitation(page):
        return page.form('[action$="/invitations"]').submit().texts("#link")[0]

    first, second = invitation(school.page("/settings")), invitation(school.teacher.at("/teach"))
    bo, cy = Someone(client, "Bo"), Someone(client, "Cy")
    assert bo.at("/teach").status == 403
    assert "Statistics 101" in bo.at(first).submit().text
    school.wait(days=8)
    assert (cy.at(first).status, cy.at(second).status, cy.at("/teach").status) == (404, 404, 403)


def test_an_instructor_is_made_from_the_command_line(client, clock, place, capsys):
    clock.now, site_options = utc_now(), options_for(place)
    bo, cy = Someone(client, "Bo"), Someone(client, "Cy")
    assert main(["instructor", "--url", "", *site_options]) == 0
    cy.at(capsys.readouterr().out.split()[0]).submit()
    assert [main(["instructor", name, *site_options]) for name in ("BO", "Di")] == [0, 2]
    assert (bo.at("/teach").status, cy.at("/teach").status) == (200, 200)


def test_a_guest_with_a_code_makes_an_account_and_comes_back_to_join(school, client):
    code = school.page("/students").texts(".code")[0]
    page = Someone(client).at(f"/join?code= {code.lower()} ").follow("Make an account")
    page = page.submit(name="Ada", password="correct horse").submit()
    assert "knows you as Ada" in page.text


@pytest.mark.parametrize("elsewhere", ["//example.org", "/%5Cexample.org", "https://example.org"])
def test_signing_in_never_leads_to_another_site(client, elsewhere):
    page = Someone(client).at(f"/sign-up?next={elsewhere}")
    assert page.submit(name="Ada", password="correct horse").path == "/account"


def test_an_old_code_and_a_removed_student_are_kept_out(school, client):
    ada = school.student()
    school.assign()
    sheet(ada).submit(by_hand(sheet(ada)))
    page = school.about(ada).form('[action$="/removal"]').submit()
    assert (ada.at(school.join).submit().status, ada.at("/work/1").status) == (400, 404)
    assert school.grades() == {}
    page.form('[action$="/removal"]').submit()
    assert school.grades() == {"Ada Lovelace": "100"}
    school.page("/students").submit(joining="open")
    assert Someone(client, "Bo").at(school.join).status == 404


def test_a_roster_is_previewed_and_importing_it_twice_changes_nothing(school, query):
    preview = school.bring_roster(CANVAS)
    assert ("2 students: 2 new" in preview.text, query("SELECT * FROM seat")) == (True, [])
    preview.submit()
    before = query("SELECT * FROM seat ORDER BY id")
    preview.submit()
    assert "0 new, 0 with new details" in school.bring_roster(CANVAS).text
    assert query("SELECT * FROM seat ORDER BY id") == before
    school.bring_roster("Name;ID number;Email\nAda King;00417;ada@example.org").submit()
    assert school.table("/gradebook/excel.csv")[1] == [
        *["Ada King", "'00417", "501", "ada", "ada@example.org", "Group A"]
    ]


def test_a_claim_link_works_once_and_keeps_work_done_before(school, client):
    ada = school.student("countess")
    school.assign()
    sheet(ada).submit(by_hand(sheet(ada), slope_inverted=True))
    school.bring_roster(CANVAS).submit()
    link, other = links(school)["Lovelace, Ada"], links(school)["Gauß, Carl"]
    assert "knows you as Lovelace, Ada" in ada.at(link).submit().text
    assert (Someone(client, "Bo").at(link).status, ada.at(other).submit().status) == (404, 400)
    assert school.grades() == {"Gauß, Carl": "", "Lovelace, Ada": "90"}
    assert list(links(school)) == ["Gauß, Carl"]


def test_students_who_joined_by_code_are_matched_by_name_or_by_hand(school):
    school.student("ada lovelace")
    carl = school.student("Prince")
    school.assign()
    preview = school.bring_roster(CANVAS)
    assert "updates ada lovelace, who has joined" in preview.text
    preview.submit()
    school.about(carl).form('[action$="/match"]').submit()
    assert (list(school.grades()), links(school)) == (["Gauß, Carl", "Lovelace, Ada"], {})


def test_each_gradebook_has_the_columns_that_its_program_reads(school):
    ada = school.student()
    school.student("=1+1")
    school.bring_roster(CANVAS).submit()
    school.assign()
    entries = by_hand(sheet(ada))
    sheet(ada).submit({field: entries[field] for field in ["x_mean", "dx.1"]})  # 1/10 + 1/40
    assert school.table("/gradebook/canvas.csv") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 1"],
        ["Points Possible", "", "", "", "", "100"],
        ["'=1+1", "", "", "", "", ""],
        ["Gauß, Carl", "502", "00418", "carl", "Group B", ""],
        ["Lovelace, Ada", "501", "00417", "ada", "Group A", "12.5%"],
    ]
    assert school.table("/gradebook/moodle.csv") == [
        ["Full name", "ID number", "Username", "LMS ID", "Week 1"],
        ["Gauß, Carl", "00418", "carl", "502", "-"],
        ["Lovelace, Ada", "00417", "ada", "501", "12.5"],
    ]
    assert school.table("/gradebook/excel-semicolons.csv", ";")[-1][-1] == "12,5"
    assert school.teacher.get(f"{school.home}/gradebook/excel.csv").content[:3] == b"\xef\xbb\xbf"
    assert "cannot place 1 student" in school.page("/gradebook").text


def test_a_password_link_is_only_for_an_account_that_is_in_no_other_class(school, client, clock):
    ada = school.student()

    def ask():
        return school.about(ada).form('[action$="/reset"]').submit()

    assert ada.at(ask().texts("#link")[0]).status == 200
    ada.at(School(client, clock, "Another Teacher").join).submit()
    assert "outside your classes" in ask().text


def test_a_class_is_never_left_without_an_instructor(school, query):
    def delete_account():
        page = school.teacher.at("/account").form('[action="/account/delete"]')
        return page.submit(sure="on", current="correct horse")

    ada = school.student()
    school.assign()
    sheet(ada).submit(x_mean="1")
    assert "would have no instructor" in delete_account().text
    page = school.page("/settings").form('[action$="/delete"]')
    assert page.submit(title="Another").status == 400
    page.submit(title="statistics 101")
    delete_account()
    assert (query("SELECT name FROM person"), query("SELECT * FROM attempt")) == (
        [("Ada Lovelace",)],
        [],
    )


def test_a_deleted_account_leaves_its_place_on_the_roster_free(school):
    students = [school.student(), school.student("Bo")]
    school.bring_roster(CANVAS).submit()
    for student in students:
        page = student.at("/account").form('[action="/account/delete"]')
        page.submit(sure="on", current="correct horse")
    assert list(links(school)) == ["Gauß, Carl", "Lovelace, Ada"]
    assert "0 of 2 students" in school.page().text


def test_a_place_that_is_freed_passes_on_nothing_of_its_holders(school, client):
    school.bring_roster("Name,ID\nCy,7").submit()
    school.assign()
    Someone(client, "Bo").at(links(school)["Cy"]).submit()
    page = school.page("/students").follow("Cy")
    page = page.form('[action$="/override"]').submit(percent="85", reason="In hospital")
    page.form('[action$="/unclaim"]').submit()
    cy = Someone(client, "Cy")
    cy.at(links(school)["Cy"]).submit()
    assert ("hospital" in sheet(cy).text, school.grades()) == (False, {"Bo": "85", "Cy": ""})


def test_graded_work_is_not_deleted_without_the_instructor(school, query):
    def delete_account():
        page = ada.at("/account").form('[action="/account/delete"]')
        return page.submit(sure="on", current="correct horse")

    ada = school.student()
    school.assign()
    sheet(ada).submit(x_mean="1")
    assert "graded work in “Statistics 101”" in delete_account().text
    school.about(ada).form('[action$="/removal"]').submit()
    delete_account()
    assert query("SELECT * FROM attempt") == []


def test_a_number_under_another_heading_is_the_same_student(school, query):
    school.bring_roster("Student,ID,SIS User ID\nAnn Ash,31,007").submit()
    school.bring_roster("Name,ID\nAnn Ash,007").submit()
    assert query("SELECT lms_id, number FROM seat") == [("31", "007")]
