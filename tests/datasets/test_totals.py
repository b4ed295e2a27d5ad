import random
import re
from statistics import mean, median, pstdev, stdev

import pytest

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.layout import Layout
from rungwise.datasets.reading.selection import select
from rungwise.datasets.reading.table import read_table

X, Y = [2, 3, 5, 8, 13], [41, 47, 58, 66, 90]
CASES = [f"{name},{x},{y}" for name, x, y in zip("ABCDE", X, Y, strict=True)]


def read(*rows, header="name,x,y", **layout):
    return select(read_table("\n".join([header, *rows]).encode(), Layout(**layout)), ["x", "y"])


def row(label, statistic, cases=slice(None)):
    return f"{label},{round(statistic(X[cases]), 2)},{round(statistic(Y[cases]), 2)}"


@pytest.mark.parametrize(
    "rows",
    [
        *(
            [row(label, sum)]
            for label in ["Σ", "∑x", "Total marks", "Sum =", "Grand Total", "", "合計", "Итого"]
        ),
        [row("Avg", mean), row("SD", stdev), row("Std. dev.", pstdev), row("Median", median)],
        [row("Min", min), row("Max", max), row("Count", len)],
        [row("", sum), row("Class average", mean)],
        [f"Total,{mean(X)},{sum(Y)}"],
        [",Σx = 31,Σy = 302"],
        [",Total,302"],
        [row("", sum), row("", mean)],
    ],
    ids=str,
)
def test_summaries_below_the_table_are_dropped_and_named(rows):
    chosen = read(*CASES, *rows)
    assert (chosen.columns, sorted(chosen.left_out)) == ([X, Y], list(range(7, 7 + len(rows))))


def test_subtotals_are_dropped():
    north, south = slice(2), slice(2, 5)
    first = [*CASES[north], row("North total", sum, north), row("Mean", mean, north)]
    chosen = read(*first, *CASES[south], row("Subtotal", sum, south), row("Total", sum))
    assert (chosen.columns, sorted(chosen.left_out)) == ([X, Y], [4, 5, 9, 10])


@pytest.mark.parametrize("label", ["Total", ""])
def test_a_total_includes_the_rows_that_lack_a_value(label):
    chosen = read(*CASES, "F,20,", f"{label},{sum(X) + 20},{sum(Y)}")
    assert (chosen.columns, sorted(chosen.left_out)) == ([X, Y], [7, 8])


@pytest.mark.parametrize("name", ["Total", "average", "Max", "SD"])
def test_a_case_with_such_a_name_is_kept(name):
    assert read(*CASES, f"{name},15,97").columns == [[*X, 15], [*Y, 97]]


def test_a_category_is_kept_where_it_happens_to_be_the_mean():
    rows = ["poor,1,1", "good,5,5", "average,3,3", "average,2,4", "average,4,2"]
    assert read(*rows).left_out == {}


def test_an_average_is_dropped_below_a_category_of_the_same_name():
    rows = [f"average,{x},{y}" for x, y in zip(X, Y, strict=True)] * 3
    assert read(*rows, row("Average", mean)).left_out.keys() == {17}


@pytest.mark.parametrize("first", [0, 1])
def test_counting_up_to_three_is_not_a_total(first):
    assert read(*(f"{x},{2 * x}" for x in range(first, 4)), header="x,y").left_out == {}


@pytest.mark.parametrize("total", ["Total,31,75", "Total,30,299", "Total,45,410"])
def test_a_total_that_does_not_quite_add_up_is_asked_about(total):
    with pytest.raises(DataError, match="Line 7 could be a case"):
        read(*CASES, total)


POINTS = "2,52 3,58 5,65 7,74 9,83 10,90"
NAMED = "A,2,52 B,3,58 C,5,65 D,7,74 E,9,83 F,10,90"
WORKED = "2,52,104,4 3,58,174,9 5,65,325,25 7,74,518,49 9,83,747,81 10,90,900,100"


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        (f"x,y,xy,xx {WORKED} 36,422,2778,268", [8]),
        (f"x,y,xy,xx {WORKED} Σx,Σy,Σxy,Σxx 36,422,2768,268", [8, 9]),
        ("i,x,y 1,2,52 2,3,58 3,5,65 4,7,74 5,9,83 6,10,90 6,36,422", [8]),
        ("n,x,y B,15,44 C,19,52 S,34,96 A,12,31 S,12,31 D,22,61 E,27,70 S,49,131", [4, 6, 9]),
        (
            "n,x,y,r A,12,31,2.6 B,15,44,2.9 S,27,75,2.78 D,22,61,2.8 E,27,70,2.6 S,49,131,2.67",
            [4, 7],
        ),
        ("n,x,y T,95,258 N,46,127 A,12,31 B,15,44 C,19,52 S,49,131 D,22,61 E,27,70", [2, 3, 7]),
        ("n,year,x,y T,2020,36,422 " + re.sub("([A-F])", r"\1,2020", NAMED), [2]),
        (f"n,x,y {NAMED} Q1,3.5,59.75 Q3,8.5,80.75 SS,52,1077.33", [8, 9, 10]),
        ("n,x,y A,1,12 B,2,25 C,4,48 D,8,101 E,16,195", []),
    ],
    ids=range(9),
)
def test_homework_and_official_tables(text, left_out):
    header, *rows = text.split()
    assert sorted(read(*rows, header=header).left_out) == left_out


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (f"x,y {POINTS} 36,412", "Line 8 could be a case"),
        (f"n,x,y T,36,423 {NAMED}", "Line 2 could be a case"),
        (f"x,y £000,£000 {POINTS}", "part of the headings"),
        (f"n,x,y ,2019,2020 {NAMED}", "part of the headings"),
        (f"n,x,y {NAMED} Gus,11,9o", "Line 8 has “9o”"),
        (f"x,y {POINTS} 1O,95", "Line 8 has “1O”"),
    ],
    ids=range(6),
)
def test_what_could_be_either_is_asked_about(text, cause):
    header, *rows = text.split()
    with pytest.raises(DataError, match=cause):
        read(*rows, header=header)


def test_a_long_footer_under_four_cases():
    cases = ["A,1,2", "B,2,2", "C,3,5", "D,6,7"]
    chosen = read(*cases, "Total,12,16", "Mean,3,4", "St. Dev.,2.16,2.45", "N,4,4")
    assert chosen.columns == [[1, 2, 3, 6], [2, 2, 5, 7]]
    assert [str(why.what).split()[1] for why in chosen.left_out.values()] == [
        "sum",
        "mean",
        "standard",
        "count",
    ]
    assert read(*cases, "Mittelwert,3,4", "Summe,12,16").columns == chosen.columns


def test_a_last_point_that_could_be_a_sum_is_asked_about():
    rows = ["1,2", "2,3", "3,5", "6,10"]
    with pytest.raises(DataError, match="Line 5 could be a case, or it could be the sum"):
        read(*rows, header="x,y")
    assert read(*rows, header="x,y", keep=(5,)).lines == [2, 3, 4, 5]
    assert read(*rows, header="x,y", drop=(5,)).lines == [2, 3, 4]


def test_a_sure_total_can_be_put_back_and_still_counts_a_row_left_out():
    assert read(*CASES, row("Total", sum), keep=(7,)).lines == [2, 3, 4, 5, 6, 7]
    assert read(*CASES, row("Total", sum), drop=(3,)).lines == [2, 4, 5, 6]


def test_a_word_in_a_name_stops_nothing():
    rows = ["A,10,25", "B,20,45", "C,15,30", "Total Eclipse,70,260", "D,80,200", "E,40,90"]
    assert read(*rows).left_out == {}


@pytest.mark.parametrize("rows", [5, 8, 60])
@pytest.mark.parametrize("step", [1, 25, 100, 0.1])
def test_a_proportional_experiment_has_no_totals(rows, step):
    cases = [f"T{at},{at * step:g},{at * step * 2.5:g}" for at in range(1, rows + 1)]
    assert read(*cases).left_out == {}


def test_a_total_above_the_cases_or_numbered_with_them():
    assert read(row("World", sum), *CASES).columns == [X, Y]
    numbered = [f"{at},{case}" for at, case in enumerate([*CASES, row("All", sum)], 1)]
    assert read(*numbered, header="no,name,x,y").columns == [X, Y]


def test_an_unknown_statistic_among_known_ones_is_asked_about():
    with pytest.raises(DataError, match="Line 8 could be a case"):
        read(*CASES, row("Total", sum), "Skewness,0.83,0.71", row("SD", stdev))


@pytest.mark.parametrize("most", [5, 12])
def test_small_whole_numbers_are_seldom_taken_for_summaries(most):
    draw, asked = random.Random(most), 0
    for _ in range(150):
        cases = range(draw.choice([5, 8, 30]))
        rows = [f"p{at},{draw.randint(1, most)},{draw.randint(1, most)}" for at in cases]
        try:
            assert read(*rows).left_out == {}
        except DataError:
            asked += 1
    assert asked < 8
