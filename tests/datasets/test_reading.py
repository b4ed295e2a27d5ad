import io

import openpyxl
import pytest

from rungwise.datasets.analysis import Analysis
from rungwise.datasets.errors import DataError
from rungwise.datasets.models.model import Model
from rungwise.datasets.reading.layout import Layout
from rungwise.datasets.reading.reasons import NOTE, Cause, Reason
from rungwise.datasets.reading.rows import read_rows
from rungwise.datasets.reading.selection import select
from rungwise.datasets.reading.table import read_table

X, Y = [1.5, 2, 3, 4], [1200.5, -22, 122391, 0.25]
CLEAN = "x,y\n1.5,1200.5\n2,-22\n3,122391\n4,0.25\n"


def read(content, *wanted, **layout):
    table = read_table(content.encode() if isinstance(content, str) else content, Layout(**layout))
    return select(table, list(wanted or "xy"))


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
        'name,x,y\nO\'Ny,1.5,"₹1,200.50"\n"L, A",2,(₹22)\nC,3,"₹1,22,391"\nD,4,.25\n',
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
    for title in ("", "A title\n"):
        assert numbers(read(title + CLEAN[4:], "column 1", "column 2")) == [X, Y]


def test_rows_with_a_missing_value_are_dropped_whole_and_named():
    chosen = read("x,y,note\n1,,a\n2,5,\nNA,6,b\n\n4,7,c\n5\n")
    assert (numbers(chosen), sorted(chosen.left_out)) == ([[2, 4], [5, 7]], [2, 4, 7])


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
        ("x,y\n1,2\n2,3²\n3,inf\n4,7\n5,1\n", "Line 3"),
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


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize(
    ("content", "line"),
    [
        ('name,x,y\nA,1,2\n"B,2,4\nC,3,5\nD,4,9\n', 3),
        ('name,x,y\nA,1,2\nB,2,4\nC,3,5\n"D,4,9', 5),
        ('x,y,note\n1,2,a\n2,4,"late\n3,5,b\n4,9,"ill"\n5,9,c\n', 3),
        ('x,y,note\n1,2,a\n2,4,"late\n3,5,5\'10"\n4,9,c\n', 3),
        ('town,x,y\nPune,1,2\n",2,4\n",3,5\nGoa,4,9\n', 3),
        ('x,y,town\n1,2,Pune\n2,4,"\n3,5,"\n4,9,Goa\n', 3),
        ('a,b,x,y,z\nP,Q,1,2,3\nP,R,1,2,3\n",",2,4,6\nR,S,3,5,7\nR,T,3,5,7\n', 4),
    ],
    ids=range(7),
)
def test_a_stray_quotation_mark_is_refused_by_its_line(content, line, separator):
    with pytest.raises(DataError, match=f"Line {line} has a quotation mark"):
        read(content.replace(",", separator))


def test_cells_of_several_lines_and_inch_marks_are_read():
    chosen = read(
        'x,y,note\n1,2,"Flat 2,\n14, High St, Goa"\n2,4,5\'10"\n3,5,"a ""b""\n\nc"\n4,9,6"\n'
    )
    assert (numbers(chosen), chosen.lines) == ([[1, 2, 3, 4], [2, 4, 5, 9]], [2, 4, 5, 8])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("x;y\n1;1.200 €\n2;2.500 €\n", "Line 2 has “1.200 €”, and that point could mark"),
        ("x\ty\n1\t1.200 €\n2\t2.500 €\n", "that point could mark"),
        ("x\ty\n1\t1.200\n2\t950\n", "that point could mark"),
        ("x,y\n1,50%\n2,60\n3,70%\n", "line 3 has “60” without a percent sign"),
        ("x  y  z\n1  2  3\n2     5\n3  6  7\n4  8  9\n", "Line 3 has 2 values for 3 columns"),
        ("first name x y z\nA 1 2 3\nB 2 4 5\nC 3 6 7\n", "headings are 5 words"),
        ("x,1,2,3,4\ny,2,4,5,9\n", "Transpose"),
        ("year,2019,2020,2021\nx,1,2,3\ny,2,4,5\n", "“x” is a row.*Transpose"),
    ],
    ids=range(8),
)
def test_what_could_be_misread_is_refused(content, cause):
    with pytest.raises(DataError, match=cause):
        read(content)


def test_a_column_of_percentages_may_have_a_bare_zero():
    assert numbers(read("x,y\n1,0\n2,25%\n3,50 %\n"))[1] == [0, 0.25, 0.5]


@pytest.mark.parametrize(
    ("content", "mark", "typed"),
    [
        ("x;y\n1.000 €;2\n2.000 €;4\n4.000 €;8\n", "comma", "2.500"),
        ("x;y\n1000;2,0\n2000;4,0\n4000;8,0\n", None, "2.500"),
        ("x;y\n1,0;2\n2,0;4\n4,0;8\n", None, "2,500"),
        ("x;y\n1,0;2\n2,0;4\n4,0;8\n", None, "2.5"),
        ("x,y\n1.0,2\n2.0,4\n4.0,8\n", None, "2.500"),
    ],
)
def test_a_value_to_predict_at_has_the_decimal_mark_of_the_file(content, mark, typed):
    analysis = Analysis(read_table(content.encode(), Layout(mark=mark)), Model("y", ("x",)))
    assert analysis.predict([typed]).value == pytest.approx(5)


def test_a_hidden_sheet_is_read_only_if_asked_for():
    old, new = [["x", "y"], [7, 7], [8, 8]], [["x", "y"], [1, 2], [3, 5]]
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(old, new))), io.BytesIO()
    book["Sheet1"].sheet_state = "hidden"
    book.save(file)
    assert numbers(read(file.getvalue())) == [[1, 3], [2, 5]]
    assert numbers(read(file.getvalue(), sheet="Sheet1")) == [[7, 8], [7, 8]]


def test_years_are_headings_only_above_values_that_are_not_years():
    assert numbers(read("Sales\nname,2019,2020\nA,1,2\nB,3,5\n", "2019", "2020")) == [
        [1, 3],
        [2, 5],
    ]
    assert read("A,1950,2010\nB,1961,2020\n", "column 2", "column 3").lines == [1, 2]
    assert read("x,y\n2000,2010\n3000,3100\n4000,4500\n").lines == [2, 3, 4]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.replace("x,y\n", "x,y\ncm,kg\n"),
        CLEAN.replace("x,y\n", "x,y\n,m/s\n"),
        CLEAN + "Source: class survey, 2024\n",
        CLEAN + "\nNote: rounded, by hand, in 2024\n",
        CLEAN.replace(",", "  ").replace("\n", " \n") + "Source: class survey, 2024\n",
        "| x | y |\n|---|--:|\n| 1.5 | 1200.5 |\n| 2 | -22 |\n| 3 | 122391 |\n| 4 | 0.25 |\n",
        CLEAN.replace(",", " | ").replace("y\n", "y\n--- | ---\n"),
    ],
    ids=range(7),
)
def test_units_rules_and_footers_are_not_data(content):
    chosen = read(content)
    assert numbers(chosen) == [X, Y]
    assert set(chosen.left_out.values()) <= {NOTE}


def test_a_bare_unit_joins_its_heading():
    assert read("x,y\ncm,kg\n1,2\n3,5\n").names == ["x (cm)", "y (kg)"]
    assert read("A title\nm,s\n1,2\n3,5\n", "m", "s").names == ["m", "s"]


SMALL = [[1, 2, 3], [2, 2, 5]]


@pytest.mark.parametrize(
    "content",
    [
        '"x" "y"\n"1" 1 2\n"2" 2 2\n"3" 3 5\n',
        '"x","y"\n"1",1,2\n"2",2,2\n"3",3,5\n',
        "x\ty\nAnn\t1\t2\nBo\t2\t2\nCy\t3\t5\n",
        "# Taken in 2019 at 3 sites\n#\n# x   y\n  1   2\n  2   2\n  3   5\n",
        "# A note, 1, 2\n#x,y\n1,2\n2,2\n3,5\n",
        "# A note\n" * 100 + "x;y\n1;2\n# A pause\n2;2\n3;5\n",
        "#,x,y\n1,1,2\n2,2,2\n3,3,5\n",
        "name,x,y\n#1,1,2\n#2,2,2\n#3,3,5\n",
        *(f"x\ty\n1\t2\n4\t{blank}\n2\t2\n3\t5\n" for blank in ["*", ":", "..", "…", "_"]),
        'x y z\tcar\n1   2.0   7\t"red car"\n2   2.0   8\t"blue van"\n3   5.0   6\t"old bus"\n',
        "plot\tx\ty\nPlot 1\t1\t2\nPlot 2\t2\t2\nPlot 3\t3\t5\n",
        "x y\n1,0 2,0\n2,0 2,0\n3,0 5,0\n",
        "x,y\n1,2\n2,2\n3,5\nQuelle: eigene Erhebung, 2024\n",
        "who,x,y\nNorth\nA,1,2\nB,2,2\nSouth\nC,3,5\n",
        "who,x,y,2019,2020\nA,1,2,7,7\nB,2,2,8,1\nC,3,5,9,4\n",
        "x,y,,,,\n1,2,,,Coef,SE\n2,2,,Slope,4.5,0.15\n3,5,,,,\n",
        "\tC1\tC2\n\tx\ty\n1\t1\t2\n2\t2\t2\n3\t3\t5\n",
        "> d\n  x y\n1 1 2\n2 2 2\n3 3 5\n",
        "x,y\nsec,volts\n1,2\n2,2\n3,5\n",
        "who,x,y\nZed,absent,absent\nA,1,2\nB,2,2\nC,3,5\n",
        "x,y,\n1,2,\n2,2,odd\n3,5,\n",
    ],
    ids=range(25),
)
def test_the_layout_is_found_from_the_structure(content):
    assert numbers(read(content)) == SMALL


def test_commas_in_headings_and_decimals_do_not_separate():
    chosen = read("Mass, g;Size, mm\n1,5;6,2\n2,5;8,3\n", "Mass, g", "Size, mm")
    assert numbers(chosen) == [[1.5, 2.5], [6.2, 8.3]]


@pytest.mark.parametrize(
    ("headings", "names"),
    [
        (",Before,,After,\nid,x,y,x,y", ["id", "Before x", "Before y", "After x", "After y"]),
        ("id,Arm,,Leg,\n,L,R,L,R", ["id", "Arm L", "Arm R", "Leg L", "Leg R"]),
        ("id,a,b,c,d\n-,-,cm,-,kg", ["id", "a", "b (cm)", "c", "d (kg)"]),
        ("A title\nid,a,b,c,d", ["id", "a", "b", "c", "d"]),
        ("id,a,b,c,d\n,(€),cm,,", ["id", "a (€)", "b (cm)", "c", "d"]),
    ],
)
def test_headings_several_rows_deep(headings, names):
    assert read_table(f"{headings}\n7,1,2,3,4\n9,5,6,7,9\n".encode()).names == names


def test_the_user_has_the_last_word():
    assert numbers(read("7,8\n1,2\n2,2\n3,5\n", "7", "8", heading=1)) == SMALL
    assert numbers(read("x,y\na,b\n1,2\n2,2\n3,5\n", "x a", "y b", heading=1)) == SMALL
    assert numbers(read("1 2\n2 2\n3 5\n", "column 1", "column 2", separator=" ")) == SMALL
    assert numbers(read("x,y\n1,2\n9,oops,9\n2,2\n3,5\n", drop=(3,))) == SMALL
    with pytest.raises(DataError, match="Line 9 is not a row"):
        read(CLEAN, drop=(9,))


def test_a_second_table_is_not_joined_to_the_first():
    with pytest.raises(DataError, match="Line 6 has “a”"):
        read("x,y\n1,2\n2,2\n3,5\n\na,b\n7,1\n8,4\n")


def test_words_are_read_as_kinds():
    chosen = read("x,y\nnone,1\n drug ,2\nNA,3\nnone,4\n")
    assert (chosen.columns[0], list(chosen.left_out)) == (["none", "drug", "none"], [4])


def edited(rows, change):
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(rows))), io.BytesIO()
    change(book["Sheet1"])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("mark", [None, "comma"])
def test_a_workbooks_numbers_are_not_read_by_the_decimal_mark(mark):
    content = workbook([["x", "y"], [1, 2.125], [2, "3,5"], [3, 4.375]])
    assert numbers(read(content, mark=mark))[1] == [2.125, 3.5, 4.375]


def test_hidden_rows_and_merged_cells_are_named():
    def change(sheet):
        sheet.row_dimensions[2].hidden = True
        sheet.merge_cells("A3:A4")

    chosen = read(edited([["x", "y"], [1, 2], [2, 2], [None, 5]], change))
    assert numbers(chosen) == [[1, 2, 2], [2, 2, 5]]
    assert [note.split()[:2] for note in chosen.oddities.values()] == [
        ["hidden", "in"],
        *[["in", "merged"]] * 2,
    ]


def test_errors_and_formulas_without_a_value_are_named():
    rows = [["x", "y"], [1, 2], [2, "#DIV/0!"], [3, 5]]
    assert read(workbook(rows)).left_out == {3: Reason(Cause.ERROR, "#DIV/0!")}
    with pytest.raises(DataError, match="Line 2 has a formula with no stored value, “=A2\\*2”"):
        read(workbook([["x", "y"], [1, "=A2*2"], [2, "=A3*2"]]))


def test_a_number_is_shown_as_its_format_pads_it():
    def change(sheet):
        sheet["B3"].number_format = "00000"

    rows = read_rows(edited([[], [None, "id"], [None, 7], [None, 8]], change)).rows
    assert [cells[0].shown for line, cells in rows if line > 2] == ["00007", "8"]
