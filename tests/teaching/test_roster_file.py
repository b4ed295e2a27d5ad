import io

import openpyxl
import pytest

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.layout import Layout
from rungwise.teaching.classes.roster_file import AS_FOUND, Corrections, read_roster

MOODLE = "First name,Last name,ID number,Email address,Groups\nZoë,O'Neil,007,z@example.org,A\n"
ZOE = ("O'Neil, Zoë", "", "007", "z@example.org", "", "A")


def read(content, corrections=AS_FOUND):
    return read_roster(content.encode() if type(content) is str else content, corrections)


def entries(content, **columns):
    roster = read(content, Corrections(Layout(), columns))
    assert roster.problem == ""
    return [each[1:] for each in roster.entries]


def workbook(rows, change=lambda sheet: None):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    change(book.active)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        MOODLE,
        MOODLE.replace(",", ";").encode("cp1252"),
        MOODLE.replace(",", "\t").encode("utf-16"),
        "Statistics 101\nExported today\n\n" + MOODLE.replace("\n", "\r\n\r\n"),
        MOODLE.replace("Last name", " SURNAME ").replace("Email address", "E-mail"),
        MOODLE + MOODLE,
        MOODLE + ",,,,\nTotal: 1,,,,\n",
    ],
)
def test_one_list_however_it_was_saved(content):
    assert entries(content) == [ZOE]


def test_a_workbook_keeps_its_ids_whole():
    def pad(sheet):
        sheet["B5"].number_format = "00000"

    rows = [["Roster"], [], ["Student name", "Student ID"], ["Ada", 202700000417], ["Bo", 7]]
    assert [each[2] for each in entries(workbook(rows, pad))] == ["202700000417", "00007"]


@pytest.mark.parametrize(("cell", "cause"), [("=1+1", "formula"), ("#REF!", "#REF!")])
def test_a_cell_with_no_value_is_named_if_it_is_used(cell, cause):
    assert cause in read(workbook([["Name", "ID"], ["Ada", 1], ["Bo", cell]])).problem
    assert len(entries(workbook([["Name", "Quiz"], ["Ada", 1], ["Bo", cell]]))) == 2


def test_a_hidden_row_is_pointed_out():
    def hide(sheet):
        sheet.row_dimensions[3].hidden = True

    roster = read(workbook([["Name", "ID"], ["Ada", 1], ["Bo", 2]], hide))
    assert [row.line for row in roster.rows if "hidden" in row.remark] == [3]


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("Name\nAda Lovelace\nCarl Gauss\n", ["Ada Lovelace", "Carl Gauss"]),
        ("Name\nLovelace, Ada\nGauss, Carl\n", ["Lovelace, Ada", "Gauss, Carl"]),
        ("Name,Surname\nAda,Lovelace\nAnn,Anna\n", ["Lovelace, Ada", "Anna, Ann"]),
        ("LastName,FirstName,ID\nPoints Possible,,\nLi,Wei,5\n", ["Li, Wei"]),
        ("Name,Email\nLi Wei,a@example.org\nLi Wei,b@example.org\n", ["Li Wei", "Li Wei"]),
    ],
)
def test_names(content, expected):
    assert [each[0] for each in entries(content)] == expected


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("Ada,a@example.org\nBo,b@example.org\n", "No column of names"),
        ("Name,ID\n", "no students"),
        ("Name,ID\nAda,1\nBo,1\n", "Lines 2 and 3 both have “1”"),
        ("Name\nLi Wei\nLi Wei\n", "Lines 2 and 3 both have “Li Wei”"),
        ("Name,ID\nAda,2.027E+11\n", "shortened an id"),
        ("Name,ID\nAda,1\nGauss, Carl,2\nBo,3\n", "Line 3 has more cells"),
        ("Name,ID\nAda,1\nBo,#DIV/0!\n", "Line 3 has the error #DIV/0!"),
        ("First name,Nachname,ID\nAda,Ash,1\n", "No column of names"),
        ("Name,ID\nAda,1\n,2\n", "Line 3 has no name"),
    ],
    ids=lambda text: text[:20],
)
def test_a_list_that_cannot_be_trusted_says_why(content, cause):
    assert cause in read(content).problem


def test_a_class_has_a_limit():
    with pytest.raises(DataError, match="5,000 students at most"):
        read("Name,ID\n" + "".join(f"S,{n}\n" for n in range(5001)))


@pytest.mark.parametrize(
    ("content", "heading"),
    [
        ("Apellidos;Correo\nAda;a@example.org\nBo;b@example.org\n", 1),
        ("名簿\n\n氏名,学籍番号\nAda,1\nBo,2\n", 3),
        ("login_name,mail\nstudent1,a@example.org\nstudent2,b@example.org\n", 1),
        ("Ada,a@example.org,Student\nBo,b@example.org,Student\n", None),
        ("Kurs 12\nNavn;Nummer\nAda;1\nBo;\n", 2),
        ("Ada,17\nBo,18\n", None),
        ("Ada\nBo\n", None),
    ],
)
def test_with_unknown_headings_or_none_it_asks_and_loses_nobody(content, heading):
    roster = read(content)
    assert (roster.heading and roster.heading.line, roster.entries) == (heading, [])
    assert "Choose below" in roster.problem
    assert len(entries(content, name=0)) == 2


def test_every_row_is_a_student_or_has_a_reason():
    roster = read(
        "Name:,Statistics\nName,ID,Section\nPoints Possible,,\nAda,1,A\nAda,1,B\n"
        "Name,ID,Section\nStudent 7,,A\n,,A\nCount: 2,,\n"
    )
    assert [row.line for row in roster.rows if row.entry] == [4, 7]
    assert [row.line for row in roster.rows if row.left_out] == [1, 3, 5, 6, 8, 9]
    assert [row.line for row in roster.rows if row.remark] == [7]


def test_brightspaces_marks_are_not_part_of_an_id():
    text = "OrgDefinedId,Username,Last Name,First Name,End-of-Line Indicator\n#007,#wli,Li,Wei,#\n"
    assert entries(text) == [("Li, Wei", "", "007", "", "wli", "")]


def test_what_a_spreadsheet_adds_is_taken_off():
    text = 'Name,ID number\nAda,100234.0\nBo,"100,235"\nCy,007\nTotal,200476\n---,\n'
    found = [(each.name, each.number) for each in read(text).entries]
    assert found == [("Ada", "100234"), ("Bo", "100235"), ("Cy", "007")]
