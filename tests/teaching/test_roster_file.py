import io

import openpyxl
import pytest

from rungwise.datasets.errors import DataError
from rungwise.teaching.roster_file import read_roster

MOODLE = "First name,Last name,ID number,Email address,Groups\nZoë,O'Neil,007,z@example.org,A\n"
ZOE = ("O'Neil, Zoë", "", "007", "z@example.org", "", "A")


def entries(content):
    return [each[1:] for each in read_roster(content.encode() if type(content) is str else content)]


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
    book, file = openpyxl.Workbook(), io.BytesIO()
    for row in [["Roster"], [], ["Student name", "Student ID"], ["Ada", 202700000417]]:
        book.active.append(row)
    book.save(file)
    assert entries(file.getvalue()) == [("Ada", "", "202700000417", "", "", "")]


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
        ("Name,ID\nAda,1\n,2\n", "Line 3 has no name"),
        ("Name,ID\n" + "".join(f"S,{n}\n" for n in range(5001)), "5,000 students at most"),
    ],
    ids=lambda text: text[:20],
)
def test_a_list_that_cannot_be_trusted_says_why(content, cause):
    with pytest.raises(DataError, match=cause):
        entries(content)


def test_what_a_spreadsheet_adds_is_taken_off():
    text = 'Name,ID number\nAda,100234.0\nBo,"100,235"\nCy,007\nTotal,200476\n---,\n'
    found = [(each.name, each.number) for each in read_roster(text.encode())]
    assert found == [("Ada", "100234"), ("Bo", "100235"), ("Cy", "007")]
