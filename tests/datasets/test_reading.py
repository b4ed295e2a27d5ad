import io

import openpyxl
import pytest

from rungwise.datasets.errors import DataError
from rungwise.datasets.selection import select
from rungwise.datasets.table import read_table

X, Y = [1.5, 2, 3, 4], [1200.5, -22, 122391, 0.25]
CLEAN = "x,y\n1.5,1200.5\n2,-22\n3,122391\n4,0.25\n"


def read(content, *wanted, mark=None):
    table = read_table(content.encode() if isinstance(content, str) else content)
    return select(table, list(wanted or "xy"), mark)


def numbers(chosen):
    return [[float(cell) for cell in column] for column in chosen.columns]


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace("-22", "22-") + "\0",
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", " | "),
        CLEAN.replace(",", "   "),
        CLEAN.replace(",", ", ").replace("x, y", '"X (cm)", "Y"'),
        CLEAN.replace("\n", ",,\n"),
        "Café survey, spring\nYear,2024\n\n,\n".encode("cp1252") + CLEAN.encode(),
        "sep=;\nx;y\n1,5;1.200,5\n\n2;−22\n3;122.391\n4;0,25\n",
        "x;y\n(m);(€)\n1,5;1 200,50 €\n2;-22 €\n3;122\u202f391 €\n4;0,25 €\n",
        'name,x,y\nO\'Ny,1.5,"₹1,200.50"\n"L, A",2,(₹22)\nC,3,"₹1,22,391"\nD,4,25%\nTotal,9,9\n',
        '"","x","y"\n"1",1.5,1.2005e3\n"2",2,-22\n"","x","y"\n"3",3,122391\n"4",4,.25\n',
        CLEAN + "\nSource: our own survey\n",
        workbook(
            [["Notes"]],
            [["A title"], [], [None, "x", "y"], *([None, *row] for row in zip(X, Y, strict=True))],
        ),
    ],
    ids=range(16),
)
def test_files_as_people_save_them(content):
    assert numbers(read(content)) == [X, Y]


def test_a_table_without_headings():
    assert numbers(read(CLEAN[4:], "column 1", "column 2")) == [X, Y]


def test_rows_with_a_missing_value_are_dropped_whole_and_named():
    chosen = read("x,y,note\n1,,a\n2,5,\nNA,6,b\n\n4,7,c\n5\n")
    assert (numbers(chosen), chosen.incomplete) == ([[2, 4], [5, 7]], [2, 4, 7])


def test_a_doubtful_comma_is_settled_by_the_rest_of_the_file_or_by_the_user():
    assert numbers(read("x;y\n1,5;1,500\n2;2,250\n"))[1] == [1.5, 2.25]
    assert numbers(read("x;y\n1.5;1,500\n2;2,250\n"))[1] == [1500, 2250]
    assert numbers(read("x;y\n1;1,500\n2;2,250\n", mark="comma"))[1] == [1.5, 2.25]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no data"),
        ("x,y\n", "No row has a value"),
        ("x;y\n1;1,500\n2;2,250\n", "Line 2 has “1,500”, and that comma could mark"),
        ("x;y\n1;1,5\n2;2.5\n", "Line 3 has “2.5”.*decimal mark"),
        (
            "x,y\n1,2\n2,absent\n3,4\n",
            "Line 3 has “absent” in the column “y”, which is not a number",
        ),
        ("x,y\n1,2\n2,3²\n3,inf\n", "Line 3"),
        ("x,y\n1,2\n2,1e999\n", "Line 3"),
        ("x,y\n2024-01-05,2\n2024-02-05,3\n", "turn the dates into a number"),
        ("x,y\n1,2\n2,3\n3,1,22,391\n", "Line 4 has 4 cells"),
        ("x,y\n1,2,5\n2,3,5\n", "Line 2 has 3 cells"),
        ("x,x,y\n1,2,3\n", "2 columns are called “x”"),
        ("a,b\n1,2\n", "The columns are “a” and “b”"),
        (b"PK\x03\x04 not a workbook", "cannot be opened"),
        (b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 4, "not a table"),
    ],
    ids=lambda each: each[:20] if isinstance(each, str) else "",
)
def test_what_cannot_be_read_is_told_why(content, cause):
    with pytest.raises(DataError, match=cause):
        read(content)
