"""Correcting a roster in its preview, and bringing back our own files."""

import pytest
from sqlalchemy import text

from tests.web.forms import Page

SEATS = "SELECT name, lms_id, number, email, username, section FROM seat ORDER BY name, number"
FINNISH = "Etunimi;Sukunimi;Opiskelijanumero;Sähköposti\nAino;Öberg;0042;aino@example.org\n"


def students(page):
    return page.texts("#students tbody th")


def paste(school, pasted):
    data = {"_csrf": school.teacher.csrf, "pasted": pasted}
    reply = school.teacher.post(f"{school.home}/roster", data=data, files={"file": ("", b"")})
    return Page(school.teacher, reply)


def test_unknown_headings_are_picked_in_the_preview(school, query):
    page = school.bring_roster(FINNISH.encode("utf-16"))
    assert ("Choose below" in page.text, "Import" in page.texts("button")) == (True, False)
    page = page.submit({"column:first": "0", "column:last": "1", "column:number": "2"}, do="read")
    assert (students(page), query(SEATS)) == (["Öberg, Aino"], [])
    page.submit()
    assert query(SEATS) == [("Öberg, Aino", "", "0042", "aino@example.org", "", "")]


def test_rows_are_left_out_and_put_back(school, query):
    page = school.bring_roster("Spring\nName,ID\nAda,1\nTest Student,2\nBo,3\n")
    assert [each.split(" Left")[0][:6] for each in page.texts(".to-check li")] == [
        "Line 1",
        "Line 4",
    ]
    page = page.submit(keep="4").submit(drop="3").submit(drop="5").submit(keep="5")
    assert (students(page), "You left it out" in page.text) == (["Test Student", "Bo"], True)
    page.submit()
    assert query("SELECT name FROM seat ORDER BY name") == [("Bo",), ("Test Student",)]


def test_the_separator_and_the_headings_can_be_changed(school):
    page = school.bring_roster("Ash, Ann;1,5\nBay, Bo;2,5\n")
    page = page.submit({"column:name": "0"}, separator="semicolon", heading="0", do="read")
    assert students(page) == ["Ash, Ann", "Bay, Bo"]
    assert students(page.submit(heading="1", do="read")) == ["Bay, Bo"]
    assert students(page.submit(separator="comma", do="read")) == ["Ash", "Bay"]


def test_the_largest_file_comes_back_from_its_preview(school, query):
    rows = "".join(f"Student {n},{n},{'x' * 1970}\n" for n in range(5000))
    school.bring_roster(f"Name,ID,Comment\n{rows}").submit()
    assert query("SELECT count(*) FROM seat") == [(5000,)]


def test_a_change_that_was_not_previewed_is_not_imported(school, query):
    page = school.bring_roster("Name,Nickname\nAda,Countess\n").submit({"column:name": "1"})
    assert (students(page), query(SEATS)) == (["Countess"], [])
    assert "Nothing is imported yet" in page.text


def test_a_faulty_row_is_mended_in_what_was_pasted_or_left_out(school):
    page = paste(school, "Name,ID\nAda,1\nBo,1\n")
    assert (page.status, "both have “1”" in page.text, students(page)) == (400, True, [])
    assert students(page.submit(drop="2")) == ["Bo"]
    assert students(page.submit(pasted="Name,ID\nAda,1\nBo,2\n", do="read")) == ["Ada", "Bo"]


@pytest.mark.parametrize(
    "damage", [{"file": "é"}, {"heading": "x"}, {"column:name": "-1"}, {"separator": "?"}]
)
def test_a_damaged_form_imports_nothing(school, query, damage):
    assert (school.bring_roster("Name\nAda").submit(damage).status, query(SEATS)) == (400, [])


@pytest.mark.parametrize(
    "file",
    [
        *[f"gradebook/{each}" for each in ("excel", "excel-semicolons", "moodle", "canvas")],
        "claim-links",
    ],
)
def test_our_own_files_import_unchanged(school, query, file):
    school.student("Student 7")
    school.bring_roster(
        "Name,ID number,LMS ID,Email,Section\n"
        "Li Wei,00007,31,a@example.org,3-12\n"
        "Li Wei,202700000417,32,b@example.org,-\n"
        '"=Ash, Ann",1.5,33,+c@example.org,01\n'
        "'t Hart,12,34,d@example.org,''01\n"
    ).submit()
    school.assign(title="Section 1")
    before = query(SEATS)
    preview = school.bring_roster(school.teacher.get(f"{school.home}/{file}.csv").content)
    assert "0 new, 0 with new details" in preview.text
    assert len(students(preview)) == (4 if file in ("gradebook/moodle", "claim-links") else 5)
    preview.submit()
    assert (query(SEATS), len(before)) == (before, 5)


@pytest.mark.parametrize(
    ("held", "brought", "kept"),
    [("#0140", "#0140", "0140"), ("'007", "'007", "007"), ("7", "007", "007"), ("007", "7", "007")],
)
def test_an_id_that_was_stored_in_another_form_is_the_same_student(
    school, client, query, held, brought, kept
):
    school.bring_roster("Name,ID number\nAda,1").submit()
    change = text("UPDATE seat SET number = :held")
    database = client.app.state.site.database
    client.portal.call(database.write, lambda c: c.execute(change, {"held": held}))
    school.bring_roster(f"Name,ID number\nAda,{brought}").submit()
    assert query("SELECT number FROM seat") == [(kept,)]
