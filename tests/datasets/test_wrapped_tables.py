"""Random tables, dressed as people dress them, give their own cases or a question."""

import csv
import io
import random
import statistics
from decimal import Decimal

import pytest

from rungwise.datasets.errors import DataError
from rungwise.datasets.reading.selection import select
from rungwise.datasets.reading.table import read_table

TITLES = ["Lab 3", "Survey, spring 2024", "Tabelle 2; Werte", "# made 2024-03-01", "n = 12", ""]
NOTES = ["Source: our survey, 2024", "Quelle: Amt", "* rounded", "Collected by group 4"]
NAMES = ["Ann", "Total Eclipse", "Lee, Bo", "Mean Street", "Plot 7", "Max", "Summe", "O'Neil"]
FOOTERS = {
    "Total": sum,
    "Moyenne": statistics.mean,
    "Отклонение": statistics.stdev,
    "中央値": statistics.median,
    "N": len,
    "Mín": min,
    "Max": max,
    "Varianz": statistics.pvariance,
}
LOCALES = [
    (",", "."),
    (";", ","),
    (";", "."),
    ("\t", "."),
    ("\t", ","),
    ("|", "."),
    (" ", "."),
    (" ", ","),
    (",", ","),
]


def random_columns(draw):
    rows, columns = draw.choice([4, 5, 6, 8, 12, 30, 90]), []
    for _ in range(draw.choice([2, 2, 3, 5])):
        size, places = draw.choice([20, 100, 900, 5000]), draw.choice([0, 0, 1, 2])
        low = draw.choice([0, 0, size // 2, -size]) * 10**places
        values = [draw.randint(low, size * 10**places) for _ in range(rows)]
        columns.append([Decimal(value).scaleb(-places) for value in values])
    return columns


def wrapped(draw, columns, footers):
    separator, mark = draw.choice(LOCALES)
    is_named = bool(footers) or draw.random() < 0.5
    headings = ["x", "y", *(f"z{at}" for at in range(len(columns) - 2))]

    def row(label, values):
        return [label] * is_named + [str(value).replace(".", mark) for value in values]

    file = io.StringIO()
    writer = csv.writer(file, delimiter=separator, lineterminator=draw.choice(["\n", "\r\n"]))
    file.writelines(f"{title}\n" for title in draw.sample(TITLES, draw.randint(0, 2)))
    writer.writerow(row("who", headings))
    for at, values in enumerate(zip(*columns, strict=True)):
        writer.writerow(row(f"{draw.choice(NAMES)} {at}", values))
    file.write("\n" * draw.randint(0, 1))
    for label in footers:
        writer.writerow(row(label, [round(FOOTERS[label](each), 2) for each in columns]))
    file.writelines(f"{note}\n" for note in draw.sample(NOTES, draw.randint(0, 1)))
    return file.getvalue().encode(draw.choice(["utf-8", "utf-8-sig", "utf-16"]))


def outcome(seed):
    draw = random.Random(seed)
    columns = random_columns(draw)
    footers = draw.sample(list(FOOTERS), draw.choice([0, 0, 1, 2, 4]))
    if footers in (["Mín"], ["Max"], ["中央値"]):  # alone, each may be a copy of a case
        footers.append("Total")
    content = wrapped(draw, columns, footers)
    try:
        found = select(read_table(content), ["x", "y"]).columns
    except DataError as error:
        return "asked", error, content
    return "right" if found == columns[:2] else "wrong", found, content


@pytest.mark.parametrize("start", range(0, 400, 100))
def test_no_wrapping_changes_the_cases_in_silence(start):
    outcomes = [outcome(seed) for seed in range(start, start + 100)]
    assert [each for each in outcomes if each[0] == "wrong"] == []
    assert sum(each[0] == "asked" for each in outcomes) < 10
