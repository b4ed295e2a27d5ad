from statistics import mean, median, pstdev, stdev

import pytest

from rungwise.datasets.errors import DataError
from rungwise.datasets.selection import select
from rungwise.datasets.table import read_table

X, Y = [2, 3, 5, 8, 13], [41, 47, 58, 66, 90]
CASES = [f"{name},{x},{y}" for name, x, y in zip("ABCDE", X, Y, strict=True)]


def read(*rows, header="name,x,y"):
    return select(read_table("\n".join([header, *rows]).encode()), ["x", "y"])


def row(label, statistic, cases=slice(None)):
    return f"{label},{round(statistic(X[cases]), 2)},{round(statistic(Y[cases]), 2)}"


@pytest.mark.parametrize(
    "rows",
    [
        *([row(label, sum)] for label in ["Σ", "∑x", "Total marks", "Sum =", "Grand Total", ""]),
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
    assert (chosen.columns, chosen.summaries) == ([X, Y], list(range(7, 7 + len(rows))))


def test_subtotals_are_dropped():
    north, south = slice(2), slice(2, 5)
    first = [*CASES[north], row("North total", sum, north), row("Mean", mean, north)]
    chosen = read(*first, *CASES[south], row("Subtotal", sum, south), row("Total", sum))
    assert (chosen.columns, chosen.summaries) == ([X, Y], [4, 5, 9, 10])


@pytest.mark.parametrize("label", ["Total", ""])
def test_a_total_includes_the_rows_that_lack_a_value(label):
    chosen = read(*CASES, "F,20,", f"{label},{sum(X) + 20},{sum(Y)}")
    assert (chosen.columns, chosen.incomplete, chosen.summaries) == ([X, Y], [7], [8])


@pytest.mark.parametrize("name", ["Total", "average", "Max", "SD"])
def test_a_case_with_such_a_name_is_kept(name):
    assert read(*CASES, f"{name},15,97").columns == [[*X, 15], [*Y, 97]]


def test_a_category_is_kept_where_it_happens_to_be_the_mean():
    rows = ["poor,1,1", "good,5,5", "average,3,3", "average,2,4", "average,4,2"]
    assert read(*rows).summaries == []


def test_an_average_is_dropped_below_a_category_of_the_same_name():
    rows = [f"average,{x},{y}" for x, y in zip(X, Y, strict=True)] * 3
    assert read(*rows, row("Average", mean)).summaries == [17]


@pytest.mark.parametrize("first", [0, 1])
def test_counting_up_to_three_is_not_a_total(first):
    assert read(*(f"{x},{2 * x}" for x in range(first, 4)), header="x,y").summaries == []


@pytest.mark.parametrize("total", ["Total,31,75", "Total,30,299", "Total,45,410"])
def test_a_total_that_does_not_quite_add_up_is_refused(total):
    with pytest.raises(DataError, match="Line 7 is labelled as a total"):
        read(*CASES, total)
